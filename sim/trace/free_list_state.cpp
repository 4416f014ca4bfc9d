#include "sim/trace/free_list_state.hpp"

#include <algorithm>
#include <ranges>

namespace stillpoint {

void FreeListState::apply(const Event& event) {
    if (const auto* listed = event.as<event::ChunkListed>()) {
        const Extent extent = Extent::of(listed->start, listed->words * objectAlignment);
        // Live, mutators take from chunks unseen, so those that this one has swallowed may still be here.
        auto first = chunks.lower_bound(extent.start);
        first = first != chunks.begin() && std::prev(first)->second.extent.end > extent.start
                    ? std::prev(first)
                    : first;
        chunks.erase(first, chunks.lower_bound(extent.end));
        chunks[extent.start] = {extent, listed->rank};
    } else if (const auto* unlisted = event.as<event::ChunkUnlisted>()) {
        chunks.erase(addressOf(unlisted->start));
    } else if (const auto* search = event.as<event::FreeListSearched>()) {
        lastSearch = *search;
        ++searches;
        chunksSearched += search->length;
    } else if (event.is<event::FreeListCleared, event::SnapshotBegan, event::SnapshotSkipped>()) {
        chunks.clear();
    }
}

std::vector<Extent> FreeListState::inOrder(const FreeListOptions& options) const {
    auto sorted = chunks | std::views::values | std::ranges::to<std::vector<Chunk>>();
    std::ranges::sort(sorted, {}, [&](const Chunk& chunk) {
        return std::pair{options.listFor(chunk.extent.size()), chunk.rank};
    });
    auto extents = sorted | std::views::transform(&Chunk::extent) | std::ranges::to<std::vector<Extent>>();
    return extents;
}

} // namespace stillpoint
