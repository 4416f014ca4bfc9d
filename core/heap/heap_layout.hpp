#pragma once

#include "core/event/vocabulary.hpp"

#include <array>

namespace stillpoint {

struct HeapOptions {
    Address bytes = 8192;
    std::uint32_t newRatio = 2;      ///< old : young
    std::uint32_t survivorRatio = 8; ///< eden : one survivor space
};

struct Extent {
    Address start = 0;
    Address end = 0;

    [[nodiscard]] Address size() const { return end - start; }
    [[nodiscard]] bool contains(Address address) const { return address >= start && address < end; }
};

/// Where the spaces lie: eden, the two survivor spaces, then the old generation.
struct HeapLayout {
    explicit HeapLayout(const HeapOptions& options);

    [[nodiscard]] const Extent& operator[](SpaceId space) const {
        return spaces[static_cast<std::size_t>(space)];
    }
    [[nodiscard]] SpaceId spaceOf(Ref object) const;
    [[nodiscard]] Address end() const { return spaces.back().end; }
    [[nodiscard]] Address cardSize() const { return Address{1} << cardShift; }

    std::array<Extent, spaceCount> spaces;
    unsigned cardShift = 0;
};

inline constexpr std::array allSpaces{SpaceId::Eden, SpaceId::Survivor0, SpaceId::Survivor1, SpaceId::Old};

constexpr SpaceId otherSurvivor(SpaceId survivor) {
    return survivor == SpaceId::Survivor0 ? SpaceId::Survivor1 : SpaceId::Survivor0;
}

} // namespace stillpoint
