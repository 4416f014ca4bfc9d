#pragma once

#include "core/platform/clock.hpp"

namespace stillpoint {

/// What every mutator shares with the VM thread: a counter that is odd during a safepoint, which
/// stopped threads also sleep on, and the order to end the run.
class SafepointGate : Pinned {
public:
    explicit SafepointGate(Clock& clock) : clock_{clock} {}

    static bool isClosed(std::uint32_t counter) { return counter % 2 == 1; }

    [[nodiscard]] std::uint32_t counter() const { return counter_.load(); }
    /// Returns the number of the safepoint that this begins.
    std::uint32_t close() { return ++counter_; }
    void open() {
        ++counter_;
        clock_.wake(counter_);
    }
    void waitUntilOpened(std::uint32_t safepoint) {
        while (counter() == safepoint) {
            clock_.wait(counter_, safepoint, never);
        }
    }

    void orderExit() { exiting_ = true; }
    [[nodiscard]] bool exiting() const { return exiting_.load(); }

private:
    Clock& clock_;
    Word counter_{0};
    std::atomic<bool> exiting_{false};
};

} // namespace stillpoint
