#pragma once

#include "core/vm/vm_state.hpp"

namespace stillpoint {

/// The collection as a VM operation: what the VM thread does around the collector's own work.
class Collections {
public:
    explicit Collections(VmState& vm) : vm_{vm} {}

    /// With or without the world stopped: puts the request off, and says so, if anyone is in a critical region.
    bool defer(Request& request);
    /// Serves a request that needs no pause, and returns whether it was one.
    bool serveWithoutPause(const Request& request);
    /// At a global safepoint.
    void serve(Request& request);
    /// Once the mutators have gone.
    void reportEnd();

private:
    void collectFor(Request& request);
    Effort collect(Effort wanted);
    void reportCounters();
    /// Returns the heap's fingerprint, or ends the run if the heap is damaged.
    std::uint64_t verify(std::optional<std::uint64_t> expected);

    VmState& vm_;
    bool heapIsWhole_ = true;
    bool verifying_ = false;
};

} // namespace stillpoint
