#include "core/gc/compactor.hpp"

#include "core/gc/marker.hpp"

namespace stillpoint {

void Compactor::collect(const std::vector<SpaceId>& spaces, bool clearsSoft,
                        const std::function<void(Address)>& whileEmpty) {
    gc_.observer.began({CollectionKind::Full, Technique::MarkCompact, clearsSoft ? 1U : 0U});
    gc_.heap.pretoucher().expectGrowth();
    occupied_.clear();
    for (const SpaceId space : spaces) {
        marks_.clear(occupied_.emplace_back(gc_.heap.usedPart(space)));
    }
    Marker{gc_, marks_, {.clearsSoft = clearsSoft}}.markReachableObjects();
    assignForwardingAddresses(spaces, whileEmpty);
    updateReferences();
    slideObjects();
}

template <class Visit> void Compactor::forEachLiveObject(Visit visit) const {
    for (const Extent extent : occupied_) {
        marks_.forEachMarked(extent, visit);
    }
}

inline Ref Compactor::forwardee(Ref object) const {
    if (object == Ref::Null || !gc_.observer.isSound(object)) {
        return object;
    }
    return gc_.options.forwardsInHeader ? gc_.heap.at(object).mark().forwardee() : entryFor(object);
}

[[gnu::flatten]] void Compactor::assignForwardingAddresses(const std::vector<SpaceId>& spaces,
                                                           const std::function<void(Address)>& whileEmpty) {
    Heap& heap = gc_.heap;
    gc_.observer.phase(Phase::Forward);
    gc_.observer.noteFreed(event::UnmarkedFreed{}, [this](Ref object) { return !marks_.isMarked(object); });
    for (const SpaceId space : spaces) {
        heap.empty(space, gc_.observer.objectLog());
    }
    if (whileEmpty) {
        Address alive = 0;
        forEachLiveObject([&](Ref object) { alive += heap.sizeOf(object); });
        whileEmpty(alive);
    }
    // At worst an object stays where it is, so this never runs out of spaces.
    auto destination = spaces.begin();
    forEachLiveObject([&](Ref object) {
        const Address size = heap.sizeOf(object);
        while (heap.space(*destination).free() < size) {
            ++destination;
        }
        const Ref to = heap.bump(*destination, size);
        if (gc_.options.forwardsInHeader) {
            preserved_.forward(object, to);
        } else {
            entryFor(object) = to;
        }
        gc_.observer.step(event::ObjectForwarded{object, to});
    });
}

[[gnu::noinline]] void Compactor::updateRoots() {
    GcObserver& observer = gc_.observer;
    const auto adjust = [&](RootSlot slot, Ref value) {
        return observer.rewrite(slot, value, forwardee(value));
    };
    gc_.roots.update(adjust);
    gc_.roots.updateWeak(adjust);
    gc_.roots.updateNotes([this](Ref object) { return forwardee(object); });
}

[[gnu::flatten]] void Compactor::updateReferences() {
    Heap& heap = gc_.heap;
    GcObserver& observer = gc_.observer;
    observer.phase(Phase::Adjust);
    updateRoots();

    // The cards describe the old addresses, so they are all worked out afresh.
    CardTable& cards = heap.cards();
    cards.forEachDirty(heap.layout()[SpaceId::Old], [&](Card card) {
        cards.clean(card);
        observer.note(event::CardChanged{card, 0});
    });
    const auto adjust = [&](std::pair<Ref, Address> field) {
        const auto [holder, offset] = field;
        Ref& slot = heap.at(holder).slot(offset);
        slot = forwardee(slot);
        if (heap.isYoung(slot) && !heap.isYoung(forwardee(holder))) {
            const Card card = cards.cardFor(forwardee(holder), heap.classOf(holder), offset);
            cards.dirty(card);
            observer.note(event::CardChanged{card, 1});
        }
    };
    Lookahead<std::pair<Ref, Address>> ahead{!observer.isWatched()};
    forEachLiveObject([&](Ref object) {
        heap.forEachReference(object, [&](Address offset) {
            if (const Ref value = heap.at(object).slot(offset); value != Ref::Null) {
                ahead.put({object, offset}, heap.at(value).bytes(), adjust);
            }
        });
        observer.step(event::FieldsAdjusted{object});
    });
    ahead.useAll(adjust);
}

[[gnu::flatten]] void Compactor::slideObjects() {
    Heap& heap = gc_.heap;
    gc_.observer.phase(Phase::Compact);
    forEachLiveObject([&](Ref object) {
        const Ref to = forwardee(object);
        if (gc_.options.forwardsInHeader) {
            preserved_.unforward(object);
        }
        if (to != object) {
            heap.move(object, to, heap.sizeOf(object));
            gc_.observer.step(event::ObjectMoved{object, to, heap.at(to).mark().age(), Move::Slid});
        }
    });
    preserved_.restore();
    heap.openFreeList(gc_.observer.objectLog());
}

} // namespace stillpoint
