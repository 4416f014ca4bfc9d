#include "core/platform/live_clock.hpp"

#include <linux/futex.h>
#include <sched.h>
#include <sys/prctl.h>
#include <sys/syscall.h>
#include <unistd.h>

#include <algorithm>
#include <climits>

namespace stillpoint {

Time LiveClock::now() const {
    return std::chrono::nanoseconds{std::chrono::steady_clock::now() - origin_}.count();
}

Time LiveClock::duration(Ticks ticks) const {
    // Some decades: long enough to mean "for ever", short enough to add to the time of day.
    constexpr Time longest = never / 8;
    return ticks > longest / tick_ ? longest : ticks * tick_;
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

void LiveClock::start(std::function<void()> thread) {
    threads_.emplace_back([body = std::move(thread)] {
        // Linux would otherwise round each sleep up by 50 microseconds.
        prctl(PR_SET_TIMERSLACK, 1UL);
        body();
    });
}

} // namespace stillpoint
