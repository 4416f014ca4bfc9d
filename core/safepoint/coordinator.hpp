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
//
// A handshake is the same with a single target. Only its poll is armed and only it is waited for, so
// the other threads run on, and the operation may touch only what belongs to that thread. In HotSpot a
// running target does the work itself, at its poll; here the VM thread always does.
#pragma once

#include "core/safepoint/suspension.hpp"

namespace stillpoint {

class Coordinator : Pinned {
public:
    Coordinator(const Suspension::Surroundings& surroundings, SafepointGate& gate, const Mutators& mutators);

    /// Returns once the request's targets are safe, or false as soon as the run is ordered to end.
    /// Either way, `resume` must follow.
    [[nodiscard]] bool stop(const event::SafepointRequested& request);
    void resume();

    /// Once the run is ordered to end: returns when every mutator has terminated.
    void awaitExit();

private:
    void arm(ThreadId target);
    void scan();
    void sampleLateThreads();
    void watchProcessors();
    void reportProcessorShare(const Mutator& mutator);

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
    /// Live, once a wait has grown long: since when, and how long each late thread had run by then.
    Time watchedSince_ = never;
    std::vector<Time> processorTimes_;
};

} // namespace stillpoint
