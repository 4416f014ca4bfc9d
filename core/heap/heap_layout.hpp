#pragma once

#include "core/code/class_info.hpp"
#include "core/heap/free_list.hpp"

#include <array>
#include <vector>

namespace stillpoint {

enum class HeapShape : std::uint8_t {
    Generations,         ///< eden, the two survivor spaces, then the old generation
    FloatingGenerations, ///< the old generation first, so that it can take room from the start of eden
    Halves,
    OneSpace,
};

/// HotSpot's heap is a multiple of the first, and its spaces of the second. So are our spaces, unless the
/// heap is smaller than HotSpot's can be.
inline constexpr Address hotSpotHeapUnit = Address{2} << 20;
inline constexpr Address hotSpotSpaceUnit = Address{64} << 10;

struct HeapOptions {
    Address bytes = 8192;
    Address youngBytes = 0;          ///< 0 to go by `newRatio`
    std::uint32_t newRatio = 2;      ///< old : young
    std::uint32_t survivorRatio = 8; ///< eden : one survivor space
    HeapShape shape = HeapShape::Generations;
    bool usesFreeList = false; ///< in the old generation, or the one space
    FreeListOptions freeList;

    bool operator==(const HeapOptions&) const = default;
};

/// Where the spaces lie. Those that the shape does not have are empty.
struct HeapLayout {
    explicit HeapLayout(const HeapOptions& options);

    [[nodiscard]] const Extent& operator[](SpaceId space) const {
        return spaces[static_cast<std::size_t>(space)];
    }
    [[nodiscard]] bool hasGenerations() const { return shape <= HeapShape::FloatingGenerations; }
    /// Where new objects go, at the start.
    [[nodiscard]] SpaceId nursery() const;
    [[nodiscard]] Extent young() const {
        return {(*this)[SpaceId::Eden].start, (*this)[SpaceId::Survivor1].end};
    }
    /// The spaces that it has, by address.
    [[nodiscard]] std::vector<SpaceId> inOrder() const;
    [[nodiscard]] SpaceId spaceOf(Ref object) const;
    [[nodiscard]] Address end() const { return std::max(young().end, (*this)[SpaceId::Old].end); }
    [[nodiscard]] Address cardSize() const { return Address{1} << cardShift; }
    /// What is kept empty to copy into.
    [[nodiscard]] Address reserve() const { return (*this)[SpaceId::Survivor1].size(); }

    /// Between floating generations.
    void moveBoundary(Address to);

    HeapShape shape;
    std::optional<FreeListOptions> freeList;
    std::array<Extent, spaceCount> spaces;
    unsigned cardShift = 0;
};

inline constexpr std::array allSpaces{SpaceId::Eden, SpaceId::Survivor0, SpaceId::Survivor1, SpaceId::Old};

constexpr SpaceId otherSurvivor(SpaceId survivor) {
    return survivor == SpaceId::Survivor0 ? SpaceId::Survivor1 : SpaceId::Survivor0;
}

} // namespace stillpoint
