// Threads that wait for one another, and noticing when none of them can go on.
//
// A thread waits for a condition, which other threads make true through `change`. If every thread
// that has not ended is waiting for a false condition with no deadline, nobody is left to change anything: that is a
// deadlock, under either clock.
#pragma once

#include "core/thread/mutator.hpp"

#include <mutex>

namespace stillpoint {

class WaitSet : Pinned {
public:
    using Condition = std::function<bool()>;

    WaitSet(std::size_t threads, std::function<void()> onDeadlock)
        : running_{threads}, onDeadlock_{std::move(onDeadlock)} {}

    /// Keeps the thread in a safe state until the condition holds, or the deadline. The condition is
    /// evaluated under the lock, on any thread.
    void wait(Mutator& mutator, ThreadState state, Reason why, const Condition& condition,
              Time deadline = never);

    /// The same, for a thread that is safe already and stays so.
    void waitWhileSafe(Mutator& mutator, const Condition& condition, Time deadline = never);
    /// Runs `action` under the lock, and wakes the threads whose conditions now hold.
    template <class Action> void change(Action action) {
        const std::scoped_lock lock{mutex_};
        action();
        wakeThoseWhoCan();
    }
    void threadAdded() {
        look([this] { ++running_; });
    }
    void threadEnded();
    /// Like `change`, for an action that can make no condition true.
    template <class Action> std::invoke_result_t<Action> look(Action action) {
        const std::scoped_lock lock{mutex_};
        return action();
    }

private:
    struct Waiter {
        Mutator* mutator;
        const Condition* condition;
        bool timed;
        bool woken = false; ///< and has not looked since
    };

    void wakeThoseWhoCan();
    void lookForDeadlock();

    std::mutex mutex_;
    std::vector<Waiter> waiters_;
    std::size_t running_;
    std::function<void()> onDeadlock_;
};

} // namespace stillpoint
