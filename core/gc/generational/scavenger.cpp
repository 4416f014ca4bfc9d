#include "core/gc/generational/scavenger.hpp"

namespace stillpoint {

AgeTable Scavenger::collect(const Roots& roots) {
    const Extent old = heap_.usedPart(SpaceId::Old);

    observer_.traceRoots(roots, [this](Ref object) { return evacuate(object); });
    observer_.phase(Phase::Cards);
    heap_.cards().forEachDirty(old, [&](Card card) { scanCard(card, old.end); });
    observer_.phase(Phase::Copy);
    scanCopies(old.end);

    observer_.updateWeakRoots(roots, [this](Ref object) {
        if (!heap_.isYoung(object)) {
            return object;
        }
        const MarkWord mark = heap_.at(object).mark();
        return mark.isForwarded() ? mark.forwardee() : Ref::Null;
    });
    for (const SpaceId space : {SpaceId::Eden, otherSurvivor(toSpace_)}) {
        heap_.space(space).setTop(heap_.space(space).start());
        observer_.step(event::SpaceEmptied{space});
    }
    return ages_;
}

Ref Scavenger::evacuate(Ref object) {
    if (!heap_.isYoung(object)) {
        return object;
    }
    const MarkWord mark = heap_.at(object).mark();
    if (mark.isForwarded()) {
        return mark.forwardee();
    }

    const Address size = heap_.sizeOf(object);
    std::uint32_t age = mark.age();
    Ref copy = age < tenuringThreshold_ ? heap_.allocateIn(toSpace_, size) : Ref::Null;
    if (copy != Ref::Null) {
        ages_.add(++age, size);
    } else {
        copy = heap_.allocateIn(SpaceId::Old, size);
        check(copy != Ref::Null, "a young collection starts only if promotion cannot fail");
    }
    std::memcpy(heap_.at(copy).bytes(), heap_.at(object).bytes(), size);
    heap_.at(copy).mark() = mark.settled(age);
    heap_.at(object).mark() = mark.forwardedTo(copy);
    observer_.step(event::ObjectMoved{object, copy, age});
    return copy;
}

void Scavenger::scanSlot(Ref holder, Address offset) {
    Ref& slot = heap_.at(holder).slot(offset);
    slot = evacuate(slot);
    // No mutator will store this reference again, and the next young collection has to find it.
    if (!heap_.isYoung(holder) && heap_.isYoung(slot)) {
        const Card card = heap_.cardFor(holder, offset);
        heap_.cards().dirty(card);
        observer_.note(event::CardChanged{card, 1});
    }
}

void Scavenger::scanCard(Card card, Address oldTop) {
    observer_.step(event::CardScanned{card});
    heap_.cards().clean(card);
    observer_.note(event::CardChanged{card, 0});

    const Extent extent = heap_.cards().extentOf(card);
    const Extent objects{addressOf(heap_.cards().objectCovering(card)), std::min(extent.end, oldTop)};
    heap_.forEachObject(objects, [&](Ref object) {
        const Address start = addressOf(object);
        if (heap_.classOf(object).shape == ClassInfo::Shape::ReferenceArray) {
            const Address end = std::min<Address>(elementOffset(heap_.lengthOf(object)), extent.end - start);
            const Address first = std::max(start + firstElementOffset, extent.start) - start;
            for (Address offset = first; offset < end; offset += sizeof(Ref)) {
                scanSlot(object, offset);
            }
        } else if (start >= extent.start) {
            heap_.forEachReference(object, [&](Address offset) { scanSlot(object, offset); });
        }
    });
}

void Scavenger::scanCopies(Address oldTop) {
    const auto scanUpTo = [this](Address& scan, const Space& space) {
        const Extent copies{scan, space.top()};
        heap_.forEachObject(copies, [this](Ref copy) {
            heap_.forEachReference(copy, [&](Address offset) { scanSlot(copy, offset); });
        });
        scan = copies.end;
    };
    const Space& survivors = heap_.space(toSpace_);
    const Space& old = heap_.space(SpaceId::Old);
    for (Address survivorScan = survivors.start(), oldScan = oldTop;
         survivorScan < survivors.top() || oldScan < old.top();) {
        scanUpTo(survivorScan, survivors);
        scanUpTo(oldScan, old);
    }
}

} // namespace stillpoint
