// Mark-compact: the full collection.
//
// 1. Mark every reachable object.
// 2. Go through them in address order, and write into each header where that object will go.
// 3. Adjust every root and field to those new addresses. Nothing has moved yet.
// 4. Slide each object to its place.
//
// The spaces are taken in the order given, and so are filled in that order: young objects slide
// into the old generation if they fit, whatever their age. Unlike HotSpot, we keep the marks in a
// bitmap, and never leave dead objects in place to save moving the rest.
#pragma once

#include "core/gc/mark_bitmap.hpp"
#include "core/gc/observer.hpp"

namespace stillpoint {

class MarkCompact {
public:
    MarkCompact(Heap& heap, const Roots& roots, GcObserver& observer)
        : heap_{heap}, roots_{roots}, observer_{observer}, marks_{heap.layout()} {}

    void collect(const std::vector<SpaceId>& spaces);

private:
    void assignForwardingAddresses(const std::vector<SpaceId>& spaces);
    void updateReferences();
    void slideObjects();

    template <class Visit> void forEachLiveObject(Visit visit) const;
    [[nodiscard]] Ref forwardee(Ref object) const;

    Heap& heap_;
    const Roots& roots_;
    GcObserver& observer_;
    MarkBitmap marks_;
    std::vector<Extent> occupied_; ///< the spaces as they were before the collection
};

} // namespace stillpoint
