// Mark-compact, in four phases.
//
// 1. Mark every reachable object.
// 2. Go through them in address order, and note where each will go: in its header, or in a side table.
// 3. Adjust every root and field to those new addresses. Nothing has moved yet.
// 4. Slide each object to its place.
//
// The spaces are taken in the order given, and so are filled in that order: young objects slide
// into the old generation if they fit, whatever their age. Unlike HotSpot, we never leave dead objects
// in place to save moving the rest, and an object keeps its age.

#pragma once

#include "core/gc/preserved_marks.hpp"

namespace stillpoint {

class Compactor {
public:
    explicit Compactor(const GcParts& gc)
        : gc_{gc}, marks_{gc.heap.layout()}, preserved_{gc},
          table_{(gc.heap.layout().end() / smallestObject * sizeof(Ref)) + sizeof(Ref)} {}

    /// `whileEmpty` is told how many bytes are alive, at the one moment when the spaces may be resized.
    void collect(const std::vector<SpaceId>& spaces, bool clearsSoft,
                 const std::function<void(Address)>& whileEmpty = {});

private:
    void assignForwardingAddresses(const std::vector<SpaceId>& spaces,
                                   const std::function<void(Address)>& whileEmpty);
    void updateRoots();
    void updateReferences();
    void slideObjects();
    template <class Visit> void forEachLiveObject(Visit visit) const;
    [[nodiscard]] Ref& entryFor(Ref object) const {
        return table_.as<Ref>()[addressOf(object) / smallestObject];
    }
    [[nodiscard]] Ref forwardee(Ref object) const;

    const GcParts& gc_;
    Bitmap marks_;
    PreservedMarks preserved_;
    Pages table_;
    std::vector<Extent> occupied_; ///< the spaces as they were before the collection
};

} // namespace stillpoint
