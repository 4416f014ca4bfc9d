#pragma once

#include "core/heap/heap_layout.hpp"
#include "core/platform/pages.hpp"

#include <bit>
#include <cstring>

namespace stillpoint {

/// One bit for each place where an object could start. Keeping marks beside the heap lets later
/// phases go from one live object to the next without touching the dead.
class Bitmap {
public:
    explicit Bitmap(const HeapLayout& layout) : words_{(wordOf(layout.end()) + 1) * sizeof(std::uint64_t)} {}

    [[nodiscard]] bool isMarked(Ref object) const { return (word(object) & bit(object)) != 0; }
    void mark(Ref object) { word(object) |= bit(object); }
    void unmark(Ref object) { word(object) &= ~bit(object); }

    /// Clears at least the extent.
    void clear(Extent extent) {
        std::uint64_t* first = &word(refAt(extent.start));
        std::memset(first, 0, (wordOf(extent.end) - wordOf(extent.start) + 1) * sizeof(std::uint64_t));
    }

    /// Calls `visit(ref)` for each marked object in the extent, in address order.
    template <class Visit> void forEachMarked(Extent extent, Visit visit) const {
        for (std::size_t index = wordOf(extent.start); index <= wordOf(extent.end); ++index) {
            for (std::uint64_t bits = words_.as<std::uint64_t>()[index]; bits != 0; bits &= bits - 1) {
                const auto object = static_cast<Ref>((index * bitsPerWord) + std::countr_zero(bits));
                if (extent.contains(addressOf(object))) {
                    visit(object);
                }
            }
        }
    }

private:
    static constexpr std::size_t bitsPerWord = 64;

    static std::size_t wordOf(Address address) { return address / objectAlignment / bitsPerWord; }
    static std::uint64_t bit(Ref object) {
        return std::uint64_t{1} << (static_cast<std::size_t>(object) % bitsPerWord);
    }
    [[nodiscard]] std::uint64_t& word(Ref object) const {
        return words_.as<std::uint64_t>()[wordOf(addressOf(object))];
    }

    Pages words_;
};

} // namespace stillpoint
