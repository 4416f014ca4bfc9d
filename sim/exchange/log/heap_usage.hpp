#pragma once

#include "core/heap/heap_layout.hpp"

#include <string>

namespace stillpoint {

/// How full each space is, at one moment.
struct HeapUsage {
    struct Part {
        Address used = 0;
        Address capacity = 0;
    };

    [[nodiscard]] Part of(SpaceId space) const {
        return {used[static_cast<std::size_t>(space)], layout[space].size()};
    }
    /// As in HotSpot, the figures of the young generation and of the whole heap leave out to-space.
    [[nodiscard]] Part young() const;
    [[nodiscard]] Part old() const { return of(SpaceId::Old); }
    [[nodiscard]] Part whole() const;

    /// The lines that HotSpot prints at its exit. Our addresses are offsets into the heap.
    [[nodiscard]] std::vector<std::string> summary() const;

    HeapLayout layout;
    std::array<Address, spaceCount> used{};
    SpaceId fromSpace = SpaceId::Survivor0;
};

/// Rounded down, as HotSpot does.
[[nodiscard]] constexpr Address kilobytesIn(Address bytes) {
    return bytes >> 10;
}

} // namespace stillpoint
