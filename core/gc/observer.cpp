#include "core/gc/observer.hpp"

namespace stillpoint {

event::ObjectPlaced placed(const Heap& heap, Ref object) {
    return {object, heap.at(object).classId(), heap.lengthOf(object),
            heap.at(object).sharedMark().load().age()};
}

GcObserver::GcObserver(Surroundings surroundings)
    : vm_{std::move(surroundings)}, events_{&vm_.vmEvents}, stepsMatter_{stepped_} {
    showObjects(vm_.objectEvents);
}

void GcObserver::showObjects(bool shown) {
    objectsNow_ = shown;
    watching_ = shown || vm_.shadow != nullptr;
}

void GcObserver::prepare() {
    describeOccupancy();
    if (vm_.objectEvents && !stepped_) {
        // With more waiting than a window can take in between two frames, go without this pause's objects.
        constexpr std::size_t oneFrame = 4096;
        describeObjectsIfFewerThan(events_->backlog() < oneFrame ? oneFrame + 1 : 0);
    }
}

void GcObserver::describeObjectsIfFewerThan(std::size_t most) {
    const Heap& heap = vm_.heap;
    std::size_t count = 0;
    for (const SpaceId space : allSpaces) {
        const Extent used = heap.usedPart(space);
        for (Address address = used.start; address < used.end && count < most;) {
            const MarkWord mark = heap.at(refAt(address)).mark();
            count += mark.isFiller() ? 0 : 1;
            address += mark.isFiller() ? mark.fillerSize() : heap.sizeOf(refAt(address));
        }
    }
    showObjects(vm_.objectEvents && count < most);
    describeObjects();
}

void GcObserver::describeObjects() {
    events_->record(objectsNow_ ? event::Any{event::SnapshotBegan{}} : event::SnapshotSkipped{});
    if (!watching_) {
        return;
    }
    const Heap& heap = vm_.heap;
    std::vector<Ref> objects;
    for (const SpaceId space : allSpaces) {
        heap.forEachObject(heap.usedPart(space),
                           [&](Ref object) { tell(placed(heap, objects.emplace_back(object))); });
    }
    for (const auto& [object, name] : vm_.roots.tables().names.all()) {
        tell(event::ObjectNamed{object, name});
    }
    for (const Ref object : objects) {
        if (const MarkWord mark = heap.at(object).mark(); mark.withAge(0) != heap.prototype()) {
            tell(event::HeaderChanged{mark.bits(), object, HeaderChange::Found});
        }
        heap.forEachReference(object, [&](Address offset) {
            if (const Ref value = heap.at(object).slot(offset); value != Ref::Null) {
                tell(event::FieldStored{object, static_cast<std::uint32_t>(offset), value});
            }
        });
    }
    heap.cards().forEachDirty(heap.usedPart(SpaceId::Old),
                              [&](Card card) { tell(event::CardChanged{card, 1}); });
    if (const std::optional<FreeList>& list = heap.freeList(); list && objectsNow_) {
        list->describe(*events_);
    }
}

void GcObserver::describeOccupancy() {
    for (const SpaceId space : allSpaces) {
        const std::uint32_t used = wordsIn(vm_.heap.usedIn(space));
        if (described_[static_cast<std::size_t>(space)].exchange(used) != used) {
            vm_.vmEvents.record(event::Occupancy{space, used});
        }
    }
}

void GcObserver::phase(Phase phase) {
    rootsSkipped_ = rootsSkipped_ && phase != Phase::Roots;
    announce(event::PhaseBegan{phase});
    raise({SignalInfo::Source::Phase, static_cast<std::uint32_t>(phase)});
    step();
}

void GcObserver::ended(SpaceId fromSpace) {
    // Even what is as it was last described: a reader has followed the moves, and may think otherwise.
    for (const SpaceId space : vm_.heap.layout().inOrder()) {
        const std::uint32_t used = wordsIn(vm_.heap.usedIn(space));
        described_[static_cast<std::size_t>(space)] = used;
        announce(event::Occupancy{space, used});
    }
    measure(fromSpace);
    announce(event::CollectionEnded{fromSpace});
}

void GcObserver::measure(SpaceId fromSpace) {
    const SpaceId space = vm_.heap.layout().shape == HeapShape::Halves ? fromSpace : SpaceId::Old;
    announce(event::HeapMeasured{wordsIn(vm_.heap.used()), wordsIn(vm_.heap.freeIn(space)),
                                 wordsIn(vm_.heap.largestFreeIn(space))});
}

void GcObserver::announce(const event::Any& what) {
    events_->record(what);
    if (vm_.shadow != nullptr) {
        vm_.shadow->follow(what);
    }
}

void GcObserver::describeFrames() {
    for (const auto& mutator : vm_.roots.tables().mutators) {
        for (std::uint32_t depth = 0; const Frame* frame : mutator->frames()) {
            recordRoot(event::FrameFound{frame->site(), mutator->id(), depth++});
        }
    }
}

void GcObserver::recordRoot(const event::Any& what) {
    // A pause whose roots are left out is shown as such. One whose end was lost could not be shown.
    if (!events_->crowded()) {
        events_->record(what);
    } else if (!std::exchange(rootsSkipped_, true)) {
        events_->record(event::RootsSkipped{});
    }
}

Ref GcObserver::rewrite(RootSlot slot, Ref from, Ref to) {
    if (to != from) {
        recordRoot(event::RootRewritten{slot, to});
    }
    return to;
}

void GcObserver::tell(const event::Any& what) {
    if (EventWriter* log = objectLog()) {
        log->record(what);
    }
    if (vm_.shadow != nullptr) {
        vm_.shadow->follow(what);
    }
}

bool GcObserver::hasRoom() {
    if (events_->crowded()) {
        showObjects(false);
        events_->record(event::SnapshotSkipped{});
    }
    return objectsNow_;
}

void GcObserver::noteFreed(const event::Any& what, const std::function<bool(Ref)>& dead) {
    note(what);
    if (vm_.shadow != nullptr) {
        vm_.shadow->freeIf(dead);
    }
}

void GcObserver::abandon() {
    abandoned_ = true;
    stepsMatter_ = true;
}

void GcObserver::throwIfAbandoned() const {
    if (abandoned_) {
        throw CollectionAbandoned{};
    }
}

void GcObserver::spendStep() {
    throwIfAbandoned();
    owed_ += vm_.roots.options().stepCost;
    if (!deferring_) {
        vm_.clock.spend(std::exchange(owed_, 0));
    }
}

} // namespace stillpoint
