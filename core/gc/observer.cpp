#include "core/gc/observer.hpp"

namespace stillpoint {

event::ObjectPlaced placed(const Heap& heap, Ref object) {
    return {object, heap.at(object).classId(), heap.lengthOf(object), heap.at(object).mark().age()};
}

GcObserver::GcObserver(Clock& clock, EventWriter& events, bool objectEvents,
                       std::function<void(Phase)> onPhase)
    : clock_{clock}, events_{events}, onPhase_{std::move(onPhase)}, objectsWanted_{objectEvents},
      objectsNow_{objectEvents}, stepsMatter_{clock.kind() == ClockKind::Stepped} {}

void GcObserver::prepare(const Heap& heap, const Roots& roots) {
    describeOccupancy(heap);
    if (objectsWanted_ && clock_.kind() == ClockKind::Live) {
        // With more waiting than a window can take in between two frames, go without this pause's objects.
        constexpr std::size_t oneFrame = 4096;
        objectsNow_ = events_.backlog() < oneFrame;
        describeObjects(heap, roots);
    }
}

void GcObserver::describeObjects(const Heap& heap, const Roots& roots) {
    if (!objectsNow_) {
        events_.record(event::SnapshotSkipped{});
        return;
    }
    events_.record(event::SnapshotBegan{});
    for (const SpaceId space : allSpaces) {
        heap.forEachObject(heap.usedPart(space), [&](Ref object) { events_.record(placed(heap, object)); });
    }
    for (const NamedObject& named : roots.names) {
        events_.record(event::ObjectNamed{named.object, named.name});
    }
    for (const SpaceId space : allSpaces) {
        heap.forEachObject(heap.usedPart(space), [&](Ref object) {
            heap.forEachReference(object, [&](Address offset) {
                if (const Ref value = heap.at(object).slot(offset); value != Ref::Null) {
                    events_.record(event::FieldStored{object, static_cast<std::uint32_t>(offset), value});
                }
            });
        });
    }
    heap.cards().forEachDirty(heap.usedPart(SpaceId::Old),
                              [&](Card card) { events_.record(event::CardChanged{card, 1}); });
}

void GcObserver::describeOccupancy(const Heap& heap) {
    for (const SpaceId space : allSpaces) {
        const Address used = heap.space(space).used();
        if (std::exchange(described_[static_cast<std::size_t>(space)], used) != used) {
            events_.record(event::Occupancy{space, static_cast<std::uint32_t>(used / objectAlignment)});
        }
    }
}

void GcObserver::describeFrames(const Roots& roots) {
    for (const auto& mutator : roots.mutators) {
        std::uint32_t depth = 0;
        for (const Frame* frame : mutator->frames()) {
            recordRoot(event::FrameFound{frame->site(), mutator->id(), depth++});
        }
    }
}

void GcObserver::recordRoot(const event::Any& what) {
    // A pause whose roots are left out is shown as such. One whose end was lost could not be shown.
    if (!events_.crowded()) {
        events_.record(what);
    } else if (!std::exchange(rootsSkipped_, true)) {
        events_.record(event::RootsSkipped{});
    }
}

void GcObserver::phase(Phase phase) {
    rootsSkipped_ = rootsSkipped_ && phase != Phase::Roots;
    events_.record(event::PhaseBegan{phase});
    onPhase_(phase);
    step();
}

void GcObserver::ended(const Heap& heap, const event::CollectionEnded& result) {
    described_ = {}; // a reader has followed the moves, and may think otherwise
    describeOccupancy(heap);
    events_.record(result);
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
    clock_.spend(1);
}

} // namespace stillpoint
