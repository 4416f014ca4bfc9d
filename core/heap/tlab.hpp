// Thread-local allocation buffers.
//
// 1. A thread takes a slice of eden for itself, and allocates there by moving a pointer: no lock,
//    no atomic instruction and no poll.
// 2. When an object does not fit and little is left, the thread retires the slice and takes another.
// 3. When much is left, it keeps the slice and puts that one object straight into eden.
//
// Unlike HotSpot's, our TLABs keep one size, and may be smaller than 2 KiB in a small heap.
#pragma once

#include "core/heap/heap.hpp"

namespace stillpoint {

/// Generated code reads and writes `top` and `end` directly.
struct Tlab {
    Address top = 0;
    Address end = 0;
    Address wasteLimit = 0;
    Address start = 0;     ///< where `top` was at the last refill
    Address allocated = 0; ///< by the fast path, in all the slices that have been retired

    /// The size that gives each thread about 50 refills between collections.
    static Address desiredSize(const HeapLayout& layout, std::size_t threads);

    /// The fast path. Returns zeroed memory, or null.
    Ref allocate(Address bytes) {
        if (bytes > end - top) {
            return Ref::Null;
        }
        top += bytes;
        return refAt(top - bytes);
    }

    /// The slow path. Returns memory that the caller has to zero, or null if the space is full.
    Ref refillAndAllocate(Heap& heap, SpaceId space, Address bytes, Address desired);
    void retire(Heap& heap);
};

} // namespace stillpoint
