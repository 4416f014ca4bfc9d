#include "core/thread/wait_set.hpp"

namespace stillpoint {

void WaitSet::wait(Mutator& mutator, ThreadState state, Reason why, const Condition& condition,
                   Time deadline) {
    mutator.becomeSafe(state, why);
    waitWhileSafe(mutator, condition, deadline);
    mutator.leaveSafeState();
}

void WaitSet::waitWhileSafe(Mutator& mutator, const Condition& condition, Time deadline) {
    {
        const std::scoped_lock lock{mutex_};
        waiters_.push_back({&mutator, &condition, deadline != never});
        lookForDeadlock();
    }
    mutator.parkUntil(deadline, [&] {
        std::unique_lock lock{mutex_};
        const auto woken = [&]() -> bool& {
            return std::ranges::find(waiters_, &mutator, &Waiter::mutator)->woken;
        };
        // Another thread got there first, and would wake us again each time that it let go of a monitor.
        if (woken() && !condition()) {
            lock.unlock();
            mutator.backOff();
            lock.lock();
        }
        woken() = false;
        return condition();
    });
    const std::scoped_lock lock{mutex_};
    std::erase_if(waiters_, [&](const Waiter& waiter) { return waiter.mutator == &mutator; });
}

void WaitSet::wakeThoseWhoCan() {
    for (Waiter& waiter : waiters_) {
        if (!waiter.woken && (*waiter.condition)()) {
            waiter.woken = true;
            waiter.mutator->unpark();
        }
    }
}

void WaitSet::threadEnded() {
    const std::scoped_lock lock{mutex_};
    --running_;
    lookForDeadlock();
}

void WaitSet::lookForDeadlock() {
    if (running_ > 0 && waiters_.size() == running_ &&
        std::ranges::none_of(waiters_,
                             [](const Waiter& waiter) { return waiter.timed || (*waiter.condition)(); })) {
        onDeadlock_();
    }
}

} // namespace stillpoint
