#include "core/heap/heap_layout.hpp"

#include <algorithm>
#include <bit>
#include <ranges>

namespace stillpoint {
namespace {

Address alignDown(Address bytes, Address unit = objectAlignment) {
    return bytes / unit * unit;
}

struct YoungSizes {
    Address eden = 0;
    Address survivor = 0;
};

YoungSizes youngSizes(const HeapOptions& options) {
    if (options.shape > HeapShape::FloatingGenerations) {
        return {.survivor = options.shape == HeapShape::Halves ? alignDown(options.bytes / 2) : 0};
    }
    const Address wanted =
        options.youngBytes > 0 ? options.youngBytes : options.bytes / (options.newRatio + 1);
    if (options.bytes < hotSpotHeapUnit) {
        const Address survivor = alignDown(wanted / (options.survivorRatio + 2));
        return {survivor * options.survivorRatio, survivor};
    }
    constexpr Address unit = hotSpotSpaceUnit;
    const Address young = alignDown(std::clamp(wanted, 3 * unit, options.bytes - unit), unit);
    const Address survivor = std::max(alignDown(young / (options.survivorRatio + 2), unit), unit);
    return {young - (2 * survivor), survivor};
}

} // namespace

HeapLayout::HeapLayout(const HeapOptions& options)
    : shape{options.shape}, freeList{options.usesFreeList ? std::optional{options.freeList} : std::nullopt},
      // HotSpot's cards are 512 bytes. A classroom heap gets smaller ones, so that it has several.
      cardShift{static_cast<unsigned>(
          std::countr_zero(std::bit_floor(std::clamp<Address>(options.bytes / 32, 32, 512))))} {
    const auto [eden, survivor] = youngSizes(options);
    const Address youngBytes = eden + (2 * survivor);
    const Address oldBytes = shape == HeapShape::Halves ? 0 : alignDown(options.bytes) - youngBytes;

    // Address 0 is null, and no card may span both generations.
    const bool oldFirst = shape == HeapShape::FloatingGenerations;
    const Address boundary = alignUp((oldFirst ? oldBytes : youngBytes) + objectAlignment, cardSize());
    const Address start = oldFirst ? boundary : boundary - youngBytes;
    spaces = {{{start, start + eden},
               {start + eden, start + eden + survivor},
               {start + eden + survivor, start + youngBytes},
               oldFirst ? Extent{boundary - oldBytes, boundary} : Extent{boundary, boundary + oldBytes}}};
}

SpaceId HeapLayout::nursery() const {
    if (hasGenerations()) {
        return SpaceId::Eden;
    }
    return shape == HeapShape::Halves ? SpaceId::Survivor0 : SpaceId::Old;
}

std::vector<SpaceId> HeapLayout::inOrder() const {
    auto present = allSpaces |
                   std::views::filter([this](SpaceId space) { return (*this)[space].size() > 0; }) |
                   std::ranges::to<std::vector<SpaceId>>();
    std::ranges::sort(present, {}, [this](SpaceId space) { return (*this)[space].start; });
    return present;
}

SpaceId HeapLayout::spaceOf(Ref object) const {
    return *std::ranges::find_if(allSpaces.begin(), allSpaces.end() - 1,
                                 [&](SpaceId space) { return (*this)[space].contains(addressOf(object)); });
}

void HeapLayout::moveBoundary(Address to) {
    spaces[static_cast<std::size_t>(SpaceId::Old)].end = to;
    spaces[static_cast<std::size_t>(SpaceId::Eden)].start = to;
}

} // namespace stillpoint
