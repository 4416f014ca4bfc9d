// The mark-sweep collector.
//
// 1. The heap is one space, and objects are allocated from its free list (heap/free_list.hpp).
// 2. When no chunk is large enough, mark what is reachable (marker.hpp) and sweep the rest (sweeper.hpp).
// 3. If still none is, the allocation fails, unless we may fall back to compaction.
//
// Nothing has to move, so it can do without precise roots (conservative_roots.hpp). There are no TLABs:
// every allocation calls the VM, and takes a lock.

#pragma once

#include "core/gc/collector.hpp"
#include "core/gc/compactor.hpp"

namespace stillpoint {

class MarkSweep : public Collector {
public:
    explicit MarkSweep(const GcParts& gc) : Collector{gc}, marks_{gc.heap.layout()}, compactor_{gc} {}

    Ref allocate(Mutator& mutator, const NewObject& wanted) override;
    Effort collect(Effort wanted) override;

protected:
    /// Clear between collections.
    [[nodiscard]] Bitmap& marks() { return marks_; }
    /// The same two phases, for an old generation too.
    void markAndSweep(bool clearsSoft);
    [[nodiscard]] Compactor& compactor() { return compactor_; }

private:
    Bitmap marks_;
    Compactor compactor_;
};

} // namespace stillpoint
