#include "core/heap/tlab.hpp"

namespace stillpoint {

Address Tlab::desiredSize(const HeapLayout& layout, std::size_t threads) {
    const Address eden = layout[layout.nursery()].size();
    const Address least = std::min<Address>(2048, eden / 16);
    // Zeroing a TLAB is time without a poll, so even a huge eden gets modest ones.
    const Address most = Address{256} * 1024;
    return std::clamp<Address>(eden / (50 * threads), least, most) / 32 * 32;
}

Ref Tlab::refillAndAllocate(Heap& heap, SpaceId space, Address bytes, Address desired) {
    const bool keep = end - top > wasteLimit;
    const std::optional<Extent> claimed =
        heap.space(space).claim(bytes, keep ? bytes : std::max(bytes, desired));
    if (!claimed) {
        return Ref::Null;
    }
    heap.zero({claimed->start + bytes, claimed->end});
    if (keep) {
        wasteLimit += 4 * objectAlignment;
    } else {
        retire(heap);
        start = top = claimed->start + bytes;
        end = claimed->end;
        wasteLimit = desired / 64;
    }
    return refAt(claimed->start);
}

void Tlab::retire(Heap& heap) {
    heap.fill({top, end});
    heap.space(heap.layout().spaceOf(refAt(top))).addWaste(end - top);
    *this = {.allocated = allocated + top - start};
}

} // namespace stillpoint
