#pragma once

#include "core/heap/card_table.hpp"
#include "core/heap/object.hpp"
#include "core/heap/space.hpp"

namespace stillpoint {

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
    [[nodiscard]] bool isYoung(Ref ref) const { return ref != Ref::Null && ref < firstOld_; }

    [[nodiscard]] Object at(Ref ref) const { return Object{base() + addressOf(ref)}; }
    [[nodiscard]] const std::vector<ClassInfo>& classes() const { return classes_; }
    [[nodiscard]] const ClassInfo& classOf(Ref ref) const { return classes_[at(ref).classId()]; }
    [[nodiscard]] std::uint32_t lengthOf(Ref ref) const {
        return classOf(ref).isArray() ? at(ref).length() : 0;
    }
    [[nodiscard]] Address sizeOf(Ref ref) const { return classOf(ref).sizeFor(lengthOf(ref)); }

    [[nodiscard]] MarkWord prototype() const { return prototype_; }
    /// Writes a header, and nothing else.
    void initialise(Ref ref, ClassId classId, std::uint32_t length);
    void zero(Extent extent);
    /// Plugs a hole, so that the space can still be walked from object to object.
    void fill(Extent hole);
    /// Takes room in a space, for one thread at a time. Returns null if there is none.
    Ref allocateIn(SpaceId id, Address bytes) {
        const Ref ref = space(id).allocate(bytes);
        if (id == SpaceId::Old && ref != Ref::Null) {
            cards_.noteObject(ref, bytes);
        }
        return ref;
    }

    [[nodiscard]] Card cardFor(Ref holder, Address offset) const {
        return cards_.cardFor(holder, classOf(holder), offset);
    }
    /// A mutator's store, with its write barrier.
    void store(Ref holder, Address offset, Ref value) {
        storeShared(at(holder).slot(offset), value);
        cards_.dirty(cardFor(holder, offset));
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
    [[nodiscard]] Extent usedPart(SpaceId id) const { return {space(id).start(), space(id).top()}; }

private:
    template <class Visit> static void forEachIn(ReferenceRun run, Visit& visit) {
        for (Address index = 0; index < run.count; ++index) {
            visit(run.offset + (index * sizeof(Ref)));
        }
    }

    HeapLayout layout_;
    const std::vector<ClassInfo>& classes_;
    Pages memory_;
    std::array<Space, spaceCount> spaces_;
    CardTable cards_;
    Ref firstOld_;
    MarkWord prototype_;
};

} // namespace stillpoint
