#pragma once

#include "core/platform/clock.hpp"

#include <chrono>
#include <mutex>
#include <thread>
#include <vector>

namespace stillpoint {

/// OS threads, futexes and nanoseconds since construction. `now`, `wait` and `wake` are safe to
/// call from a signal handler, which is where a trapped thread parks.
class LiveClock final : public Clock {
public:
    LiveClock(Time tick, std::size_t mutators, Priority priority = Priority::Normal)
        : tick_{tick}, mutators_{mutators}, priority_{priority} {}

    [[nodiscard]] ClockKind kind() const override { return ClockKind::Live; }
    [[nodiscard]] Time now() const override;
    [[nodiscard]] Time duration(Ticks ticks) const override;
    void step() override {}
    void spend(Ticks /*ticks*/) override {}
    void relax(Time waited) override;
    void wait(Word& word, std::uint32_t seen, Time deadline) override;
    void wake(Word& word) override;
    void start(Role role, std::function<void()> thread) override;

    /// Waits for every started thread to return.
    void join();

private:
    Time tick_;
    std::size_t mutators_;
    Priority priority_;
    std::chrono::steady_clock::time_point origin_ = std::chrono::steady_clock::now();
    std::mutex mutex_; ///< since a thread may start another
    std::size_t started_ = 0;
    std::vector<std::jthread> threads_;
};

} // namespace stillpoint
