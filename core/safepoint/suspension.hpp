// Suspension modes: the ways to make a thread that is running compiled code stop.
//
// In every mode the coordinator arms each thread's poll word, which is all that the interpreter and
// the transitions need. A mode adds only what compiled code needs on top of that.
#pragma once

#include "core/safepoint/machine.hpp"

namespace stillpoint {

enum class SuspensionMode : std::uint8_t { PollPage, PollFlag, Preempt, PreemptAnywhere };

struct SuspensionOptions {
    SuspensionMode mode = SuspensionMode::PollPage;
    bool pagePerThread = false;
    /// Whether an operation on one thread stops only that thread. A global page cannot do that.
    bool handshakes = false;
    std::uint32_t retries = 8;
    /// The mean time between a miss and the next interruption, in the clock's unit.
    Time retryInterval = 6;
    std::uint64_t seed = 1;

    static constexpr std::uint32_t unlimitedRetries = std::numeric_limits<std::uint32_t>::max();

    bool operator==(const SuspensionOptions&) const = default;
    /// What the mode needs the compiler to put at a safepoint.
    [[nodiscard]] SiteKind siteKind() const;
};

class Suspension : Pinned {
public:
    struct Surroundings {
        Clock& clock;
        Machine& machine;
        EventWriter& events;
        SuspensionOptions options;
        std::size_t threads;
    };

    static std::unique_ptr<Suspension> create(const Surroundings& surroundings);

    virtual ~Suspension() = default;

    /// After the poll words are armed.
    virtual void arm() {}
    /// At each scan, for each thread that is still in compiled code.
    virtual void urge(Mutator& /*mutator*/) {}
    /// Between two scans.
    virtual void standBy(Clock& clock, Time waited) { clock.relax(waited); }
    /// Before the threads are released.
    virtual void disarm() {}
};

} // namespace stillpoint
