#pragma once

#include "core/event/vocabulary.hpp"
#include "core/platform/clock.hpp"

namespace stillpoint {

/// What every mutator shares with the VM thread: a counter that is odd during a safepoint, which
/// stopped threads also sleep on, and the order to end the run.
class SafepointGate : Pinned {
public:
    explicit SafepointGate(Clock& clock) : clock_{clock} {}

    /// Whether that value of the counter, read just now, means that the thread must stop.
    [[nodiscard]] bool isClosed(std::uint32_t counter, ThreadId thread) const {
        const ThreadId target = target_.load();
        return counter % 2 == 1 && (target == everyThread || target == thread);
    }

    [[nodiscard]] std::uint32_t counter() const { return counter_.load(); }
    /// Closes it to every thread, or for a handshake to one. Returns the number of the safepoint that this begins.
    std::uint32_t close(ThreadId target) {
        target_ = target;
        return ++counter_;
    }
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
    std::atomic<ThreadId> target_{everyThread};
    std::atomic<bool> exiting_{false};
};

} // namespace stillpoint
