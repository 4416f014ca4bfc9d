#include "core/heap/heap.hpp"
#include "core/platform/check.hpp"

namespace stillpoint {

Heap::Heap(const HeapLayout& layout, const std::vector<ClassInfo>& classes, MarkWord prototype)
    : layout_{layout}, classes_{classes}, memory_{layout.end()},
      spaces_{Space{layout.spaces[0]}, Space{layout.spaces[1]}, Space{layout.spaces[2]},
              Space{layout.spaces[3]}},
      cards_{layout}, young_{layout.young()}, freeList_{layout.freeList}, starts_{layout},
      prototype_{prototype} {}

// The methods below change the heap, although C++ sees only a pointer to it.
// NOLINTBEGIN(readability-make-member-function-const)

void Heap::initialise(Ref ref, const NewObject& made) {
    const Object object = at(ref);
    object.mark() = prototype_;
    object.classId() = made.classId;
    if (classes_[made.classId].isArray()) {
        object.length() = made.length;
    }
}

void Heap::zero(Extent extent) {
    std::memset(base() + extent.start, 0, extent.size());
}

void Heap::fill(Extent hole) {
    if (hole.size() > 0) {
        at(refAt(hole.start)).mark() = MarkWord::filler(hole.size());
    }
}

// NOLINTEND(readability-make-member-function-const)

Ref Heap::takeChunk(FreeList& list, Address bytes, Counters& counters, EventWriter* log) {
    const auto [chunk, length] = list.take(bytes, log);
    counters.add(Counter::Searches);
    counters.add(Counter::ChunksSearched, length);
    counters.add(Counter::LongestSearch, length);
    if (!chunk) {
        return Ref::Null;
    }
    fill({chunk->start + bytes, chunk->end});
    noteOld(refAt(chunk->start), bytes);
    return refAt(chunk->start);
}

Extent Heap::release(Extent freed, EventWriter* log) {
    if (!freeList_) {
        brokenInvariant("memory is released only to a free list");
    }
    const Extent chunk = freeList_->add(freed, log);
    fill(chunk);
    return chunk;
}

void Heap::openFreeList(EventWriter* log) {
    if (Space& old = space(SpaceId::Old); freeList_ && old.free() > 0) {
        release({old.top(), old.extent().end}, log);
        old.setTop(old.extent().end);
    }
}

void Heap::empty(SpaceId id, EventWriter* log) {
    if (id == SpaceId::Old && freeList_) {
        freeList_->clear(log);
        starts_.clear(layout_[id]);
    }
    space(id).empty();
}

void Heap::moveBoundary(Address to) {
    check(usedIn(SpaceId::Eden) == 0 && to >= space(SpaceId::Old).top(),
          "the boundary moves over free memory only");
    layout_.moveBoundary(to);
    young_ = layout_.young();
    for (const SpaceId id : {SpaceId::Old, SpaceId::Eden}) {
        space(id).resize(layout_[id]);
    }
}

Address Heap::used() const {
    Address bytes = 0;
    for (const SpaceId id : allSpaces) {
        bytes += usedIn(id);
    }
    return bytes;
}

Address Heap::firstObjectOn(Card card) const {
    const Extent extent = cards_.extentOf(card);
    if (const Address start = layout_[SpaceId::Old].start; extent.start <= start) {
        return start;
    }
    const Ref covering = cards_.objectCovering(card);
    if (!freeList_ ||
        (isObject(addressOf(covering)) && addressOf(covering) + sizeOf(covering) > extent.start)) {
        return addressOf(covering);
    }
    // That object has been freed.
    Address first = extent.end;
    starts_.forEachMarked(extent, [&](Ref object) { first = std::min(first, addressOf(object)); });
    return first;
}

} // namespace stillpoint
