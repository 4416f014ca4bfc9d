// The verifier: a second opinion on the heap, before and after each collection.
//
// 1. Walk every space, and check each header.
// 2. Trace from the roots, and check that each reference is to an object found in 1, and that one
//    from old to young lies on a dirty card.
// 3. Boil the strongly reachable graph down to a fingerprint that leaves addresses out. A collection
//    that loses, duplicates or miswires anything changes it.
// 4. Check what is only weakly reachable as in 2. A collection may change that.
//
// It shares no code with the collectors, and trusts neither kind of map: it finds fields from their
// declarations, and locals from their types.
#pragma once

#include "core/gc/roots.hpp"

namespace stillpoint {

struct Verdict {
    std::optional<event::HeapDamaged> damage;
    std::uint64_t fingerprint = 0;
};

/// At a safepoint, with the TLABs retired. It calls `step` for each object, which may throw.
[[nodiscard]] Verdict
verifyHeap(const Heap& heap, const Roots& roots, const std::function<void()>& step = [] {});

} // namespace stillpoint
