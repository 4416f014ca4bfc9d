// The concurrent marker's thread, and those who wait for it.
//
// 1. It waits, safe, until a cycle is wanted: by a statement, by the user, or because the heap is filling.
// 2. It asks the VM thread for the two pauses, as any thread asks for an operation.
// 3. In between and afterwards it touches the heap, so it polls often, and yields to any safepoint.

#pragma once

#include "core/gc/collectors/concurrent.hpp"
#include "core/vm/operation_queue.hpp"

namespace stillpoint {

class ConcurrentCycles : Pinned {
public:
    struct Surroundings {
        WaitSet& waits; ///< whose lock guards our state
        OperationQueue& operations;
        GcObserver& observer;
    };

    ConcurrentCycles(ConcurrentMarkSweep& collector, const Surroundings& surroundings)
        : collector_{collector}, vm_{surroundings} {}

    /// From any thread. Returns the number of a cycle that will begin after this.
    std::uint64_t request(Cause cause, EventWriter& events);

    // On a mutator in the VM.
    void afterAllocation(Mutator& mutator);
    void await(Mutator& mutator, std::uint64_t cycle);
    /// Waits for the cycle that is wanted or under way. Returns false at once if there is none.
    bool awaitCurrent(Mutator& mutator);

    /// On the marker's thread.
    void advance(Mutator& marker, CycleStep step);
    /// On the VM thread, at the safepoint of an InitialMark or a Remark.
    void serve(Operation operation);

private:
    void work(Mutator& marker, CycleStep step);

    ConcurrentMarkSweep& collector_;
    Surroundings vm_;
    std::optional<Cause> wanted_;
    Cause cause_ = Cause::Explicit; ///< of the one under way
    std::uint64_t begun_ = 0;
    std::uint64_t ended_ = 0;
    std::atomic<bool> busy_{false};
};

} // namespace stillpoint
