#include "core/gc/generational/generational.hpp"

#include "core/gc/generational/scavenger.hpp"

namespace stillpoint {

Generational::Generational(Heap& heap, const Roots& roots, GcObserver& observer,
                           const CollectorOptions& options)
    : heap_{heap}, roots_{roots}, observer_{observer}, options_{options},
      fullCollector_{heap, roots, observer},
      tlabSize_{Tlab::desiredSize(heap.layout(), roots.mutators.size())},
      tenuringThreshold_{options.maxTenuringThreshold} {}

Ref Generational::allocate(Tlab& tlab, Address bytes) {
    Ref object = tlab.refillAndAllocate(heap_, bytes, tlabSize_);
    if (object == Ref::Null && (edenExhausted_ || bytes > heap_.layout()[SpaceId::Eden].size())) {
        const std::scoped_lock lock{oldAllocation_};
        object = heap_.allocateIn(SpaceId::Old, bytes);
    }
    return object;
}

CollectionKind Generational::collect(CollectionKind wanted) {
    const CollectionKind kind = promotionIsSafe() ? wanted : CollectionKind::Full;
    observer_.began(kind);
    if (kind == CollectionKind::Young) {
        collectYoung();
    } else {
        fullCollector_.collect({SpaceId::Old, SpaceId::Eden, fromSpace_});
    }
    edenExhausted_ = false;
    observer_.ended(heap_, {fromSpace_});
    return kind;
}

bool Generational::makeRoomFor(Address bytes) {
    const bool fitsEden = heap_.space(SpaceId::Eden).free() >= bytes;
    edenExhausted_ = !fitsEden && heap_.space(SpaceId::Eden).used() > 0;
    return fitsEden || heap_.space(SpaceId::Old).free() >= bytes;
}

bool Generational::promotionIsSafe() const {
    return heap_.space(SpaceId::Old).free() >=
           heap_.space(SpaceId::Eden).used() + heap_.space(fromSpace_).used();
}

void Generational::collectYoung() {
    const SpaceId toSpace = otherSurvivor(fromSpace_);
    const AgeTable ages = Scavenger{heap_, observer_, toSpace, tenuringThreshold_}.collect(roots_);
    tenuringThreshold_ = ages.threshold(heap_.layout()[toSpace].size(), options_.maxTenuringThreshold);
    fromSpace_ = toSpace;
}

} // namespace stillpoint
