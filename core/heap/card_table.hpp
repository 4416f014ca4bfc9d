// The card table: one byte for each card of the heap.
//
// 1. Every store of a reference into an object dirties a card, without asking where either lies.
// 2. A young collection scans the dirty cards of the old generation, and so finds every reference
//    from old to young without tracing the old generation.
// 3. It cleans each card, and dirties it again if it still points into the young generation.
//
// A card can begin in the middle of an object, so we also note which object covers its first byte.
#pragma once

#include "core/code/class_info.hpp"
#include "core/heap/heap_layout.hpp"
#include "core/platform/pages.hpp"

#include <atomic>
#include <cstring>

namespace stillpoint {

using Card = std::uint32_t;

class CardTable {
public:
    // HotSpot has dirty 0 and clean 255. With clean 0, an untouched table needs no memory.
    static constexpr std::uint8_t dirtyValue = 1;

    explicit CardTable(const HeapLayout& layout)
        : shift_{layout.cardShift}, cards_{cardOf(layout.end()) + std::size_t{1}},
          covering_{cards_.size() * sizeof(Ref)} {}

    [[nodiscard]] std::uint8_t* bytes() const { return cards_.as<std::uint8_t>(); }
    [[nodiscard]] Card cardOf(Address address) const { return static_cast<Card>(address >> shift_); }
    [[nodiscard]] Extent extentOf(Card card) const {
        return {Address{card} << shift_, (Address{card} + 1) << shift_};
    }

    /// As in HotSpot's compiled code, a field's card is that of its object's start, and an array
    /// element's is its own.
    [[nodiscard]] Card cardFor(Ref holder, const ClassInfo& holderClass, Address offset) const {
        return cardOf(addressOf(holder) + (holderClass.isArray() ? offset : 0));
    }

    [[nodiscard]] bool isDirty(Card card) const { return bytes()[card] == dirtyValue; }
    void dirty(Card card) { std::atomic_ref{byteOf(card)}.store(dirtyValue, std::memory_order_relaxed); }
    void clean(Card card) { byteOf(card) = 0; }

    /// Calls `visit(card)` for each dirty card that overlaps the extent.
    template <class Visit> void forEachDirty(Extent extent, Visit visit) const {
        const std::uint8_t* end = bytes() + cardOf(extent.end + (Address{1} << shift_) - 1);
        for (const std::uint8_t* next = bytes() + cardOf(extent.start); next < end; ++next) {
            next = static_cast<const std::uint8_t*>(std::memchr(next, dirtyValue, end - next));
            if (next == nullptr) {
                return;
            }
            visit(static_cast<Card>(next - bytes()));
        }
    }

    /// To be told of everything that is placed in the old generation.
    void noteObject(Ref object, Address size) {
        const Address start = addressOf(object);
        for (Card card = cardOf(start - 1) + 1; extentOf(card).start < start + size; ++card) {
            covering_.as<Ref>()[card] = object;
        }
    }
    [[nodiscard]] Ref objectCovering(Card card) const { return covering_.as<Ref>()[card]; }

private:
    std::uint8_t& byteOf(Card card) { return cards_.as<std::uint8_t>()[card]; }

    unsigned shift_;
    Pages cards_;
    Pages covering_;
};

} // namespace stillpoint
