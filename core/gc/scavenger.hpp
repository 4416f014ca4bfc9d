// Copying, as Cheney did it. It serves the copying collector, and the young generation.
//
// 1. Evacuate each object that a root refers to. A dirty card of the old generation counts as roots.
// 2. The copies between the scan pointer and the free pointer are the grey objects. Scan them in order,
//    evacuating what they refer to, until the one pointer catches up with the other.
// 3. What was not copied is garbage, and its spaces are emptied without being looked at.
//
// To evacuate is to copy to the free pointer of to-space. The original's header then says where the
// copy is, so that every other reference to it is sent to the same one.
//
// With generations, the copy is one year older. It is promoted to the old generation instead if it is
// old enough, or to-space is full. If there is no room there either, promotion has failed: the object is
// forwarded to itself, nothing is emptied or undone, and a full collection has to follow.

#pragma once

#include "core/gc/age_table.hpp"
#include "core/gc/preserved_marks.hpp"
#include "core/gc/tracer.hpp"

namespace stillpoint {

/// Good for one collection. To-space must be empty.
class Scavenger final : public Tracer {
public:
    struct Result {
        AgeTable survived; ///< by the age that they had; all of eden counts as 0
        AgeTable kept;     ///< in to-space, by the age that they have
        Address promoted = 0;
        bool promotionFailed = false;
    };

    Scavenger(const GcParts& gc, const Plan& plan, SpaceId toSpace, std::uint32_t tenuringThreshold);

    Result collect();

    Ref keepAlive(Ref object) override;
    [[nodiscard]] Ref survivorOf(Ref object) const override;

private:
    struct Field {
        Ref holder;
        Address offset;
    };

    [[nodiscard]] bool isCondemned(Ref object) const {
        return heap_.isYoung(object) && !to_.extent().contains(addressOf(object)) &&
               gc().observer.isSound(object);
    }
    Ref evacuate(Ref object, MarkWord mark);
    void keepGrey(Ref copy, Address size);
    Ref leaveInPlace(Ref object);
    void follow(Ref holder, Address offset);
    void update(Field field);
    void scanAll(Address& pointer, const auto& end);
    void scanDirtyCards(Address oldTop);
    void drain() override;
    void tidyAfterFailure(SpaceId space);

    Heap& heap_;
    Space& to_;
    SpaceId fromSpace_;
    bool generations_;
    bool cheney_;
    std::uint32_t tenuringThreshold_;
    Address scan_;
    /// Promoted objects that are grey and lie side by side. They come before those on the worklist.
    Extent promoted_;
    Lookahead<Field> ahead_{mayLookAhead()};
    PreservedMarks preserved_;
    Result result_;
};

} // namespace stillpoint
