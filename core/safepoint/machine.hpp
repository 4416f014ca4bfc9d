#pragma once

#include "core/thread/mutator.hpp"

namespace stillpoint {

/// Who wants to know where a thread is.
enum class Sample : std::uint8_t { OfLateThread, ForProfile };

/// What runs a mutator's code, and what the VM thread can do to that code from outside. Live, it is
/// the processor and the kernel; stepped, it is a model of them.
class Machine : Pinned {
public:
    virtual ~Machine() = default;

    /// On the mutator's own thread: runs its entry method until it returns or the run ends.
    virtual void run(Mutator& mutator) = 0;

    [[nodiscard]] virtual PollTargets pollTargets() const = 0;
    virtual void protectPollingPage() = 0;
    virtual void unprotectPollingPage() = 0;

    /// Sends a signal. Wherever it lands, the thread stops or calls `missInterrupt`.
    virtual void interrupt(Mutator& mutator) = 0;
    /// Puts a trap on each instruction at which a thread can be preempted, and says how many.
    virtual std::uint32_t plantTraps() = 0;
    virtual void removeTraps() = 0;

    /// Has an event say where the thread is, without stopping it.
    virtual void sample(Mutator& mutator, Sample purpose, EventWriter& events);
    /// How long the thread has spent on a processor. Live only.
    [[nodiscard]] virtual Time processorTime(const Mutator& /*mutator*/) const { return 0; }
    /// Gets the thread out of code that never polls, once the run is over.
    virtual void evict(Mutator& mutator) = 0;
};

void recordSample(const Mutator& mutator, Site site, Sample purpose, EventWriter& events);

/// In the handler of a signal that landed where the thread cannot be kept.
void missInterrupt(Mutator& mutator, Site site, Miss why);

} // namespace stillpoint
