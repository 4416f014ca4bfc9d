#pragma once

#include "core/heap/heap_layout.hpp"
#include "core/heap/object.hpp"
#include "core/platform/clock.hpp"

namespace stillpoint {

enum class CollectorKind : std::uint8_t {
    Generational,
    MarkSweep,
    MarkCompact,
    Copying,
    RefCount,
    Concurrent
};

enum class TraceOrder : std::uint8_t {
    Usual,        ///< marking keeps a stack of grey objects, and copying is Cheney's
    DepthFirst,   ///< that of a recursive procedure, root by root
    BreadthFirst, ///< all the roots, then a queue
};

/// What a store of a reference does besides.
enum class WriteBarrier : std::uint8_t { None, CardMarking, Snapshot, Counting };

enum class RootStrength : std::uint8_t {
    Strong,
    WhileInUse, ///< in a young collection; otherwise, for as long as the class or the code is needed
    Weak,
};

/// Safeguards that have been switched off, to show what they are for.
struct Disabled {
    bool stopTheWorld = false;
    bool writeBarrier = false;
    bool nativeReturnCheck = false;
    bool registerMaps = false;

    bool operator==(const Disabled&) const = default;
    [[nodiscard]] bool any() const { return letsThreadsRun() || writeBarrier || registerMaps; }
    [[nodiscard]] bool letsThreadsRun() const { return stopTheWorld || nativeReturnCheck; }
};

/// What a collector needs of the rest of the VM, which asks this and never the collector's name.
struct CollectorTraits {
    HeapShape shape = HeapShape::OneSpace;
    bool usesFreeList = false;
    bool movesObjects = false;
    WriteBarrier barrier = WriteBarrier::None;
    bool traces = true;
    bool hasThread = false;
};

struct CollectorOptions {
    CollectorKind kind = CollectorKind::Generational;
    TraceOrder order = TraceOrder::Usual;
    bool scansConservatively = false;
    bool fallsBackToCompaction = false;
    bool forwardsInHeader = true;
    bool collectsAlways = false; ///< before every allocation
    bool usesTlabs = true;

    // Generational
    std::uint32_t maxTenuringThreshold = MarkWord::maxAge;
    std::uint32_t targetSurvivorPercent = 50;
    Address pretenureSize = 0; ///< 0 for never
    bool risksPromotionFailure = true;
    bool sweepsOld = false;
    bool boundaryFloats = false;

    // Concurrent
    bool snapshotBarrier = true;
    std::uint32_t triggerPercent = 60;

    // Roots and references
    Ticks softLifetimePerMb = 1000;
    bool weakMonitors = false;
    bool weakAot = false;
    bool clearsPhantoms = false;

    // Stepped
    Ticks stepCost = 1;
    Ticks countCost = 1;
    Ticks contentionCost = 3;

    Disabled disabled;

    bool operator==(const CollectorOptions&) const = default;
    [[nodiscard]] CollectorTraits traits() const;
    [[nodiscard]] RootStrength strengthOf(RootKind root) const;
    /// Whether an allocation calls the VM even if its thread's TLAB has room.
    [[nodiscard]] bool bypassesTlab(Address bytes) const {
        return collectsAlways || !usesTlabs || pretenures(bytes);
    }
    [[nodiscard]] bool pretenures(Address bytes) const {
        return kind == CollectorKind::Generational && pretenureSize > 0 && bytes >= pretenureSize;
    }
};

} // namespace stillpoint
