#include "core/gc/collector_options.hpp"

namespace stillpoint {

CollectorTraits CollectorOptions::traits() const {
    switch (kind) {
    case CollectorKind::Generational:
        return {.shape = boundaryFloats ? HeapShape::FloatingGenerations : HeapShape::Generations,
                .usesFreeList = sweepsOld,
                .movesObjects = true,
                .barrier = WriteBarrier::CardMarking};
    case CollectorKind::MarkSweep: return {.usesFreeList = true, .movesObjects = fallsBackToCompaction};
    case CollectorKind::MarkCompact: return {.movesObjects = true};
    case CollectorKind::Copying: return {.shape = HeapShape::Halves, .movesObjects = true};
    case CollectorKind::RefCount:
        return {.usesFreeList = true, .barrier = WriteBarrier::Counting, .traces = false};
    case CollectorKind::Concurrent: break;
    }
    return {.usesFreeList = true,
            .movesObjects = fallsBackToCompaction,
            .barrier = snapshotBarrier ? WriteBarrier::Snapshot : WriteBarrier::CardMarking,
            .hasThread = true};
}

RootStrength CollectorOptions::strengthOf(RootKind root) const {
    if (!traits().traces) {
        return RootStrength::Strong;
    }
    switch (root) {
    case RootKind::Code:
    case RootKind::ClassLoader:
    case RootKind::LoadedStatic: return RootStrength::WhileInUse;
    case RootKind::Aot: return weakAot ? RootStrength::Weak : RootStrength::Strong;
    case RootKind::Monitor: return weakMonitors ? RootStrength::Weak : RootStrength::Strong;
    case RootKind::Interned:
    case RootKind::WeakHandle: return RootStrength::Weak;
    default: return RootStrength::Strong;
    }
}

} // namespace stillpoint
