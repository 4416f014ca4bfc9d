#include "core/heap/heap_layout.hpp"

#include "core/code/class_info.hpp"

#include <algorithm>
#include <bit>

namespace stillpoint {

HeapLayout::HeapLayout(const HeapOptions& options)
    // HotSpot's cards are 512 bytes. A classroom heap gets smaller ones, so that it has several.
    : cardShift{static_cast<unsigned>(
          std::countr_zero(std::bit_floor(std::clamp<Address>(options.bytes / 32, 32, 512))))} {
    const auto alignDown = [](Address bytes) { return bytes / objectAlignment * objectAlignment; };
    const Address survivor = alignDown(options.bytes / (options.newRatio + 1) / (options.survivorRatio + 2));
    const Address eden = survivor * options.survivorRatio;
    const Address young = eden + (2 * survivor);
    // Address 0 is null, and no card may span both generations.
    const Address old = alignUp(young + objectAlignment, cardSize());
    const Address start = old - young;
    spaces = {{{start, start + eden},
               {start + eden, old - survivor},
               {old - survivor, old},
               {old, start + alignDown(options.bytes)}}};
}

SpaceId HeapLayout::spaceOf(Ref object) const {
    return *std::ranges::find_if(allSpaces.begin(), allSpaces.end() - 1,
                                 [&](SpaceId space) { return addressOf(object) < (*this)[space].end; });
}

} // namespace stillpoint
