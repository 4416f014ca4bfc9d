// The VM thread.
//
// It runs no Java code. It waits for a request, stops the world, collects, resumes the world, and
// waits again. When the run is ordered to end, it sees the mutators out and records the outcome.
#pragma once

#include "core/safepoint/coordinator.hpp"
#include "core/vm/vm_state.hpp"

namespace stillpoint {

class VmThread {
public:
    VmThread(VmState& vm, Machine& machine);

    void run();

private:
    void serve(CollectionRequest& request);
    void collectFor(CollectionRequest& request);
    CollectionKind collect(CollectionKind wanted);
    /// Returns the heap's fingerprint, or ends the run if the heap is damaged.
    std::uint64_t verify(std::optional<std::uint64_t> expected);
    void reportSurvivors();

    VmState& vm_;
    Coordinator coordinator_;
    bool heapIsWhole_ = true;
};

} // namespace stillpoint
