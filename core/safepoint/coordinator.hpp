// Global safepoints: the VM thread's side. The mutators' side is in thread/mutator.hpp.
//
// 1. Close the gate, which gives this safepoint its number.
// 2. Arm every thread's poll, and whatever else the suspension mode uses.
// 3. Scan the threads' states, and rescan those that are not yet safe. Threads acknowledge nothing.
// 4. Once all are safe, the operation runs.
// 5. Disarm the mode and open the gate. Each thread disarms its own poll.
//
// Invariant: between 3 and 5, no mutator touches the heap or its own frames.
// Nothing here can force a thread to stop: if it reaches no safepoint, everyone waits.
#pragma once

#include "core/safepoint/suspension.hpp"

namespace stillpoint {

class Coordinator : Pinned {
public:
    Coordinator(const Suspension::Surroundings& surroundings, SafepointGate& gate, const Mutators& mutators);

    /// Returns once every mutator is safe, or false as soon as the run is ordered to end.
    /// Either way, `resumeTheWorld` must follow.
    [[nodiscard]] bool stopTheWorld(const event::SafepointRequested& request);
    void resumeTheWorld();

    /// Once the run is ordered to end: returns when every mutator has terminated.
    void awaitExit();

private:
    void arm();
    void scan();
    void sampleLateThreads();

    Clock& clock_;
    Machine& machine_;
    EventWriter& events_;
    SafepointGate& gate_;
    const Mutators& mutators_;
    std::unique_ptr<Suspension> suspension_;
    std::vector<Mutator*> unsafe_;
    std::uint32_t safepoint_ = 0;
    Time requestedAt_ = 0;
    Time nextSampleAfter_ = 0;
};

} // namespace stillpoint
