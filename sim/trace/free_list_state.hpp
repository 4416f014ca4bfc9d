#pragma once

#include "core/heap/free_list.hpp"

#include <vector>

namespace stillpoint {

/// The free list, as a fold over events.
struct FreeListState {
    struct Chunk {
        Extent extent;
        std::int64_t rank = 0;
    };

    void apply(const Event& event);
    /// In the order in which a search comes to them, list by list.
    [[nodiscard]] std::vector<Extent> inOrder(const FreeListOptions& options) const;

    std::map<Address, Chunk> chunks; ///< by start
    std::optional<event::FreeListSearched> lastSearch;
    std::int64_t searches = 0;
    std::int64_t chunksSearched = 0;
};

} // namespace stillpoint
