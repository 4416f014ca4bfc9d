#include "core/platform/live_clock.hpp"

#include <linux/futex.h>
#include <sched.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/syscall.h>
#include <unistd.h>

#include <algorithm>
#include <climits>
#include <utility>

namespace stillpoint {
namespace {

/// A hint, which kernels before 6.12 ignore. The C library has no wrapper for this call.
void requestTimeSlice(Time slice) {
    struct {
        std::uint32_t size, policy;
        std::uint64_t flags;
        std::int32_t nice;
        std::uint32_t priority;
        std::uint64_t runtime, deadline, period;
    } attributes{};
    if (syscall(SYS_sched_getattr, 0, &attributes, sizeof attributes, 0) == 0) {
        attributes.runtime = slice;
        syscall(SYS_sched_setattr, 0, &attributes, 0);
    }
}

} // namespace

Time LiveClock::now() const {
    return std::chrono::nanoseconds{std::chrono::steady_clock::now() - origin_}.count();
}

Time LiveClock::duration(Ticks ticks) const {
    return nanosecondsOf(ticks, tick_);
}

void LiveClock::relax(Time waited) {
    // Unlike HotSpot, which sleeps between scans from the start, we only give way at first: most
    // waits are over before the shortest sleep would be.
    if (waited < millisecond) {
        sched_yield();
    } else {
        std::this_thread::sleep_for(std::chrono::nanoseconds{std::min(waited / 32, millisecond)});
    }
}

void LiveClock::wait(Word& word, std::uint32_t seen, Time deadline) {
    timespec timeout{};
    if (deadline != never) {
        const Time left = std::max<Time>(deadline - now(), 0);
        timeout = {.tv_sec = left / second, .tv_nsec = left % second};
    }
    syscall(SYS_futex, &word, FUTEX_WAIT_PRIVATE, seen, deadline == never ? nullptr : &timeout);
}

void LiveClock::wake(Word& word) {
    syscall(SYS_futex, &word, FUTEX_WAKE_PRIVATE, INT_MAX);
}

void LiveClock::join() {
    for (std::unique_lock lock{mutex_}; !threads_.empty(); lock.lock()) {
        std::vector<std::jthread> started = std::exchange(threads_, {});
        lock.unlock();
        started.clear();
    }
}

void LiveClock::start(Role role, std::function<void()> thread) {
    const std::scoped_lock lock{mutex_};
    started_ += role == Role::Mutator ? 1 : 0;
    const bool crowd = std::max(mutators_, started_) > std::size_t{8} * std::thread::hardware_concurrency();
    threads_.emplace_back([=, low = priority_ == Priority::Low, body = std::move(thread)] {
        if (low) {
            setpriority(PRIO_PROCESS, gettid(), PRIO_MAX / 2);
        }
        if (!crowd) {
            // With time slices shorter than its own tick, Linux reprograms a timer at every context
            // switch, and stopping a descheduled thread is little else.
            requestTimeSlice(role == Role::Mutator ? 10 * millisecond : 4 * millisecond);
        } else if (role == Role::Mutator) {
            // Or the VM thread and the window would each wait for every one of them to have its turn.
            setpriority(PRIO_PROCESS, gettid(), PRIO_MAX);
            const sched_param none{};
            sched_setscheduler(0, low ? SCHED_IDLE : SCHED_OTHER, &none);
        }
        // Linux would otherwise round each sleep up by 50 microseconds.
        prctl(PR_SET_TIMERSLACK, 1UL);
        body();
    });
}

} // namespace stillpoint
