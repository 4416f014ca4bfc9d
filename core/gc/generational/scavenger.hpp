// A young collection, by Cheney's copying.
//
// 1. Evacuate each young object that a root refers to.
// 2. Do the same for the references on the old generation's dirty cards.
// 3. Scan the copies in order, evacuating what they refer to, until the scan catches up.
// 4. Eden and from-space now hold only garbage, and are emptied without being looked at.
//
// To evacuate is to copy into to-space, one year older, or into the old generation if the object is
// old enough or to-space is full. The original's header then says where the copy is, so that every
// other reference to it is sent to the same one.
#pragma once

#include "core/gc/generational/age_table.hpp"
#include "core/gc/observer.hpp"

namespace stillpoint {

/// Good for one collection. The old generation must have room for everything that is young.
class Scavenger {
public:
    Scavenger(Heap& heap, GcObserver& observer, SpaceId toSpace, std::uint32_t tenuringThreshold)
        : heap_{heap}, observer_{observer}, toSpace_{toSpace}, tenuringThreshold_{tenuringThreshold} {}

    AgeTable collect(const Roots& roots);

private:
    Ref evacuate(Ref object);
    void scanSlot(Ref holder, Address offset);
    void scanCard(Card card, Address oldTop);
    void scanCopies(Address oldTop);

    Heap& heap_;
    GcObserver& observer_;
    SpaceId toSpace_;
    std::uint32_t tenuringThreshold_;
    AgeTable ages_;
};

} // namespace stillpoint
