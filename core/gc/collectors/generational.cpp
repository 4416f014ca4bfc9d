#include "core/gc/collectors/generational.hpp"

namespace stillpoint {

Ref Generational::allocate(Mutator& mutator, const NewObject& wanted) {
    const bool pretenured = gc().options.pretenures(wanted.bytes);
    Ref object = pretenured ? MarkSweep::allocate(mutator, wanted) : Ref::Null;
    if (object == Ref::Null && (!pretenured || takesAnyRoom_)) {
        object = allocateWithTlab(mutator, wanted, SpaceId::Eden);
    }
    if (object == Ref::Null && !pretenured &&
        (takesAnyRoom_ || almostFull_ || wanted.bytes > gc().heap.layout()[SpaceId::Eden].size())) {
        object = MarkSweep::allocate(mutator, wanted);
    }
    return object;
}

Effort Generational::collect(Effort wanted) {
    takesAnyRoom_ = false;
    const bool wasAlmostFull = std::exchange(almostFull_, false);
    if (wanted == Effort::Young && youngCollectionIsWorthTrying()) {
        if (collectYoung()) {
            return Effort::Young;
        }
    } else if (wanted == Effort::Young && !wasAlmostFull) {
        // As up to JDK 17, it counts as having promoted nothing. Or one large promotion could rule out
        // young collections for good.
        promoted_.add(0);
    }
    if (wanted <= Effort::Full && gc().options.sweepsOld && gc().heap.usedIn(toSpace()) == 0 &&
        !promotionFailed_) {
        markAndSweep(false);
        endCollection();
        if (collectYoung()) {
            return Effort::Full;
        }
    }
    compact(wanted == Effort::ClearingSoft);
    return std::max(wanted, Effort::Compacting);
}

bool Generational::makeRoomFor(Address bytes) {
    const Heap& heap = gc().heap;
    const bool pretenured = gc().options.pretenures(bytes);
    const bool fitsEden = heap.freeIn(SpaceId::Eden) >= bytes;
    if ((pretenured || !fitsEden) && heap.freeIn(SpaceId::Old) < bytes && gc().options.boundaryFloats &&
        heap.usedIn(SpaceId::Eden) == 0 && compacted_) {
        placeBoundary(heap.usedIn(SpaceId::Old) + bytes, heap.usedIn(SpaceId::Old) + bytes);
    }
    if ((pretenured || !fitsEden) && MarkSweep::makeRoomFor(bytes)) {
        takesAnyRoom_ = !pretenured && heap.usedIn(SpaceId::Eden) > 0;
        return true;
    }
    // HotSpot pretenures nothing that fits in a TLAB, so such an object may go to eden as a last resort.
    takesAnyRoom_ = pretenured && compacted_ && bytes <= tlabSize();
    return heap.freeIn(SpaceId::Eden) >= bytes && (!pretenured || takesAnyRoom_);
}

bool Generational::youngCollectionIsWorthTrying() const {
    const Heap& heap = gc().heap;
    const Address atWorst = heap.usedIn(SpaceId::Eden) + heap.usedIn(fromSpace());
    const Address needed =
        gc().options.risksPromotionFailure ? std::min(atWorst, promoted_.forecast()) : atWorst;
    return heap.usedIn(toSpace()) == 0 && heap.freeIn(SpaceId::Old) >= needed;
}

AgeTable Generational::census() const {
    const Heap& heap = gc().heap;
    AgeTable ages = survivors_.value_or(AgeTable{});
    if (!survivors_) {
        heap.forEachObject(heap.usedPart(fromSpace()),
                           [&](Ref object) { ages.add(heap.at(object).mark().age(), heap.sizeOf(object)); });
    }
    ages.add(0, heap.usedIn(SpaceId::Eden) - heap.space(SpaceId::Eden).waste());
    return ages;
}

bool Generational::collectYoung() {
    GcObserver& observer = gc().observer;
    observer.began({CollectionKind::Young, Technique::Copying, 0});
    const AgeTable before = census();
    const Scavenger::Result result =
        Scavenger{gc(),
                  {CollectionKind::Young},
                  toSpace(),
                  std::min(tenuringThreshold_, gc().options.maxTenuringThreshold)}
            .collect();
    promoted_.add(result.promoted);
    compacted_ = false;
    promotionFailed_ = result.promotionFailed;
    if (!promotionFailed_) {
        flip();
        survivors_ = result.kept;
        const Address target =
            AgeTable::target(gc().heap.layout()[fromSpace()].size(), gc().options.targetSurvivorPercent);
        tenuringThreshold_ = result.kept.threshold(target, gc().options.maxTenuringThreshold);
        for (std::uint32_t age = 0; age <= MarkWord::maxAge; ++age) {
            if (before[age] + result.kept[age] > 0) {
                observer.announce(event::CohortCounted{
                    age, wordsIn(before[age]), wordsIn(result.survived[age]), wordsIn(result.kept[age])});
            }
        }
        observer.announce(event::ThresholdChosen{tenuringThreshold_});
    }
    endCollection();
    return !promotionFailed_;
}

void Generational::compact(bool clearsSoft) {
    // Unless everything fits below the new boundary, an object might have to slide upwards.
    const auto resize = [this](Address alive) { placeBoundary(2 * alive, alive); };
    compactor().collect({SpaceId::Old, SpaceId::Eden, SpaceId::Survivor0, SpaceId::Survivor1}, clearsSoft,
                        gc().options.boundaryFloats ? resize : std::function<void(Address)>{});
    if (fromSpace() != SpaceId::Survivor0 && gc().heap.usedIn(SpaceId::Survivor0) > 0) {
        flip();
    }
    survivors_.reset();
    compacted_ = true;
    promotionFailed_ = false;
    almostFull_ = gc().heap.usedIn(SpaceId::Eden) > 0 && !youngCollectionIsWorthTrying();
    endCollection();
}

void Generational::placeBoundary(Address wanted, Address needed) {
    const HeapLayout& layout = gc().heap.layout();
    const Extent shared{layout[SpaceId::Old].start, layout[SpaceId::Eden].end};
    const Address bytes = std::clamp(wanted, shared.size() / 4, shared.size() - (shared.size() / 8));
    const Address boundary = std::min(alignUp(shared.start + bytes, layout.cardSize()),
                                      (shared.end - objectAlignment) / layout.cardSize() * layout.cardSize());
    if (boundary != layout[SpaceId::Old].end && boundary >= shared.start + needed) {
        gc().heap.moveBoundary(boundary);
        gc().observer.announce(event::BoundaryMoved{refAt(boundary)});
    }
}

} // namespace stillpoint
