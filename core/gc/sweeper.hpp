// Sweeping: after marking, walk the space from object to object.
//
// - A marked object stays where it is, and is unmarked for next time.
// - An unmarked one is garbage, and its memory goes on the free list.
//
// So a sweep costs as much for the dead as for the living, unlike marking or copying.

#pragma once

#include "core/gc/gc_parts.hpp"

namespace stillpoint {

/// Good for one sweep of the space that has the free list.
class Sweeper {
public:
    Sweeper(const GcParts& gc, Bitmap& marks)
        : gc_{gc}, marks_{marks}, rest_{gc.heap.layout()[SpaceId::Old]} {}

    /// All of it, with the world stopped.
    void sweep();
    /// A few objects. Returns false if there were none left.
    bool sweepSome();
    [[nodiscard]] bool hasPassed(Ref object) const { return addressOf(object) < rest_.start; }

private:
    void releaseDead();

    const GcParts& gc_;
    Bitmap& marks_;
    Extent rest_;
    Address deadBytes_ = 0; ///< just before the rest: they are released together, which is quicker
};

} // namespace stillpoint
