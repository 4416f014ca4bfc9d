#pragma once

#include "core/heap/bitmap.hpp"
#include "core/heap/card_table.hpp"
#include "core/heap/object.hpp"
#include "core/heap/pretoucher.hpp"

#include <mutex>

namespace stillpoint {

/// What an allocation is to make.
struct NewObject {
    ClassId classId = 0;
    std::uint32_t length = 0;
    Address bytes = 0;
};

/// The memory that objects live in: its spaces, its cards, and how to read what is there.
class Heap : Pinned {
public:
    /// `prototype` is the mark word that every object is born with.
    Heap(const HeapLayout& layout, const std::vector<ClassInfo>& classes,
         MarkWord prototype = MarkWord::ofAge(0));

    [[nodiscard]] const HeapLayout& layout() const { return layout_; }
    [[nodiscard]] std::byte* base() const { return memory_.data(); }
    [[nodiscard]] CardTable& cards() { return cards_; }
    [[nodiscard]] const CardTable& cards() const { return cards_; }
    [[nodiscard]] Space& space(SpaceId id) { return spaces_[static_cast<std::size_t>(id)]; }
    [[nodiscard]] const Space& space(SpaceId id) const { return spaces_[static_cast<std::size_t>(id)]; }
    [[nodiscard]] Pretoucher& pretoucher() { return pretoucher_; }
    [[nodiscard]] bool isYoung(Ref ref) const { return young_.contains(addressOf(ref)); }

    [[nodiscard]] Object at(Ref ref) const { return Object{base() + addressOf(ref)}; }
    [[nodiscard]] const std::vector<ClassInfo>& classes() const { return classes_; }
    [[nodiscard]] const ClassInfo& classOf(Ref ref) const { return classTable_[at(ref).classId()]; }
    [[nodiscard]] std::uint32_t lengthOf(Ref ref) const {
        return classOf(ref).isArray() ? at(ref).length() : 0;
    }
    [[nodiscard]] Address sizeOf(Ref ref) const { return classOf(ref).sizeFor(lengthOf(ref)); }

    [[nodiscard]] MarkWord prototype() const { return prototype_; }
    /// Writes a header, and nothing else.
    void initialise(Ref ref, const NewObject& made);
    void zero(Extent extent);
    /// The two places may overlap.
    void move(Ref from, Ref to, Address bytes) const {
        if (bytes > 2 * smallestObject) {
            std::memmove(at(to).bytes(), at(from).bytes(), bytes);
            return;
        }
        // Most objects are this small, and quicker to move than to call for.
        std::array<std::byte, smallestObject> first;
        std::array<std::byte, smallestObject> last;
        std::memcpy(&first, at(from).bytes(), smallestObject);
        std::memcpy(&last, at(from).bytes() + bytes - smallestObject, smallestObject);
        std::memcpy(at(to).bytes(), &first, smallestObject);
        std::memcpy(at(to).bytes() + bytes - smallestObject, &last, smallestObject);
    }
    /// Plugs a hole, so that the space can still be walked from object to object.
    void fill(Extent hole);
    // Taking room, and giving it back: for one thread at a time. These return null if there is none.
    /// For mutators, and for a collector that runs beside them.
    [[nodiscard]] std::mutex& allocationLock() { return allocationLock_; }
    /// At the top of a space. One that has a free list is filled like this only until that is opened.
    Ref bump(SpaceId id, Address bytes) {
        const Ref ref = space(id).allocate(bytes);
        if (id == SpaceId::Old && ref != Ref::Null) {
            noteOld(ref, bytes);
        }
        return ref;
    }
    /// In the old generation or the one space, from its free list if it has one.
    Ref allocateOld(Address bytes, Counters& counters, EventWriter* log) {
        return freeList_ ? takeChunk(*freeList_, bytes, counters, log) : bump(SpaceId::Old, bytes);
    }
    /// Says that an object is no more. Its memory is still to be released.
    void forget(Ref object) { starts_.unmark(object); }
    /// Puts memory on the free list, and returns the chunk that it has become part of.
    Extent release(Extent freed, EventWriter* log);
    /// Releases what lies above the top, if there is a free list.
    void openFreeList(EventWriter* log);
    void empty(SpaceId id, EventWriter* log);
    /// Eden must be empty.
    void moveBoundary(Address to);

    [[nodiscard]] const std::optional<FreeList>& freeList() const { return freeList_; }
    [[nodiscard]] Address freeIn(SpaceId id) const {
        return space(id).free() + (id == SpaceId::Old && freeList_ ? freeList_->bytes() : 0);
    }
    [[nodiscard]] Address usedIn(SpaceId id) const { return layout_[id].size() - freeIn(id); }
    [[nodiscard]] Address largestFreeIn(SpaceId id) const {
        return id == SpaceId::Old && freeList_ ? freeList_->largest() : freeIn(id);
    }
    [[nodiscard]] Address used() const;
    /// Whether an object starts there. Only a space with a free list keeps track.
    [[nodiscard]] bool isObject(Address address) const {
        return layout_[SpaceId::Old].contains(address) && address % objectAlignment == 0 &&
               starts_.isMarked(refAt(address));
    }

    [[nodiscard]] Card cardFor(Ref holder, Address offset) const {
        return cards_.cardFor(holder, classOf(holder), offset);
    }

    /// Calls `visit(offset)` for each reference that the object's class map names.
    template <class Visit> void forEachReference(Ref ref, Visit visit) const {
        const ClassInfo& info = classOf(ref);
        if (info.shape == ClassInfo::Shape::ReferenceArray) {
            forEachIn({firstElementOffset, at(ref).length()}, visit);
        }
        for (const ReferenceRun run : info.referenceMap) {
            forEachIn(run, visit);
        }
    }

    /// Calls `visit(ref)` for each object that starts in the extent, which must start at one.
    template <class Visit> void forEachObject(Extent extent, Visit visit) const {
        for (Address address = extent.start; address < extent.end;) {
            const Ref ref = refAt(address);
            if (const MarkWord mark = at(ref).mark(); mark.isFiller()) {
                address += mark.fillerSize();
            } else {
                address += sizeOf(ref);
                visit(ref);
            }
        }
    }
    /// Calls `visit(holder, offset)` for each reference that a store would dirty the card for, in
    /// the objects that start below `limit`.
    template <class Visit> void forEachReferenceOn(Card card, Address limit, Visit visit) const {
        const Extent extent = cards_.extentOf(card);
        forEachObject({firstObjectOn(card), std::min(extent.end, limit)}, [&](Ref object) {
            const Address start = addressOf(object);
            if (classOf(object).shape == ClassInfo::Shape::ReferenceArray) {
                const Address end = std::min<Address>(elementOffset(lengthOf(object)), extent.end - start);
                const Address first = std::max(start + firstElementOffset, extent.start) - start;
                for (Address offset = first; offset < end; offset += sizeof(Ref)) {
                    visit(object, offset);
                }
            } else if (start >= extent.start) {
                forEachReference(object, [&](Address offset) { visit(object, offset); });
            }
        });
    }

    [[nodiscard]] Extent usedPart(SpaceId id) const { return {space(id).start(), space(id).top()}; }

private:
    template <class Visit> static void forEachIn(ReferenceRun run, Visit& visit) {
        for (Address index = 0; index < run.count; ++index) {
            visit(run.offset + (index * sizeof(Ref)));
        }
    }

    void noteOld(Ref object, Address bytes) {
        cards_.noteObject(object, bytes);
        if (freeList_) {
            starts_.mark(object);
        }
    }
    Ref takeChunk(FreeList& list, Address bytes, Counters& counters, EventWriter* log);
    [[nodiscard]] Address firstObjectOn(Card card) const;

    HeapLayout layout_;
    const std::vector<ClassInfo>& classes_;
    const ClassInfo* classTable_ = classes_.data();
    Pages memory_;
    std::array<Space, spaceCount> spaces_;
    CardTable cards_;
    Extent young_;
    std::optional<FreeList> freeList_;
    Bitmap starts_;
    std::mutex allocationLock_;
    MarkWord prototype_;
    Pretoucher pretoucher_{memory_, spaces_};
};

} // namespace stillpoint
