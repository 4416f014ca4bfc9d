#include "core/gc/mark_compact.hpp"

#include "core/gc/marker.hpp"

namespace stillpoint {

void MarkCompact::collect(const std::vector<SpaceId>& spaces) {
    occupied_.clear();
    for (const SpaceId space : spaces) {
        marks_.clear(occupied_.emplace_back(heap_.usedPart(space)));
    }
    markReachableObjects(heap_, roots_, marks_, observer_);
    assignForwardingAddresses(spaces);
    updateReferences();
    slideObjects();
}

template <class Visit> void MarkCompact::forEachLiveObject(Visit visit) const {
    for (const Extent extent : occupied_) {
        marks_.forEachMarked(extent, visit);
    }
}

Ref MarkCompact::forwardee(Ref object) const {
    return object == Ref::Null ? object : heap_.at(object).mark().forwardee();
}

void MarkCompact::assignForwardingAddresses(const std::vector<SpaceId>& spaces) {
    observer_.phase(Phase::Forward);
    observer_.note(event::UnmarkedFreed{});
    for (const SpaceId space : spaces) {
        heap_.space(space).setTop(heap_.space(space).start());
    }
    // At worst an object stays where it is, so this never runs out of spaces.
    auto destination = spaces.begin();
    forEachLiveObject([&](Ref object) {
        const Address size = heap_.sizeOf(object);
        while (heap_.space(*destination).free() < size) {
            ++destination;
        }
        const Ref to = heap_.allocateIn(*destination, size);
        heap_.at(object).mark() = heap_.at(object).mark().forwardedTo(to);
        observer_.step(event::ObjectForwarded{object, to});
    });
}

void MarkCompact::updateReferences() {
    observer_.phase(Phase::Adjust);
    roots_.update([&](RootSlot slot, Ref value) { return observer_.rewrite(slot, value, forwardee(value)); });
    observer_.updateWeakRoots(
        roots_, [&](Ref object) { return marks_.isMarked(object) ? forwardee(object) : Ref::Null; });

    // The cards describe the old addresses, so they are all worked out afresh.
    CardTable& cards = heap_.cards();
    cards.forEachDirty(heap_.layout()[SpaceId::Old], [&](Card card) {
        cards.clean(card);
        observer_.note(event::CardChanged{card, 0});
    });
    forEachLiveObject([&](Ref object) {
        const Ref to = forwardee(object);
        heap_.forEachReference(object, [&](Address offset) {
            Ref& slot = heap_.at(object).slot(offset);
            slot = forwardee(slot);
            if (heap_.isYoung(slot) && !heap_.isYoung(to)) {
                const Card card = cards.cardFor(to, heap_.classOf(object), offset);
                cards.dirty(card);
                observer_.note(event::CardChanged{card, 1});
            }
        });
        observer_.step();
    });
}

void MarkCompact::slideObjects() {
    observer_.phase(Phase::Compact);
    forEachLiveObject([&](Ref object) {
        const Ref to = forwardee(object);
        const std::uint32_t age = heap_.at(object).mark().age();
        heap_.at(object).mark() = heap_.at(object).mark().settled(age);
        if (to != object) {
            std::memmove(heap_.at(to).bytes(), heap_.at(object).bytes(), heap_.sizeOf(object));
            observer_.step(event::ObjectMoved{object, to, age});
        }
    });
}

} // namespace stillpoint
