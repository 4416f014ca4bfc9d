// The free list: where there is room, in a space whose objects never move.
//
// 1. Memory that is freed becomes a chunk. If it touches another chunk, the two coalesce.
// 2. An allocation searches the chunks in order. First fit takes the first that is large enough, and
//    best fit the smallest. With size classes there is a list for each size, so it need not search.
// 3. The object takes the front of the chunk, and the rest stays on the list.
//
// A request fails if no one chunk is large enough, however much is free in all: fragmentation.
// Real allocators thread the list through the chunks themselves. Ours is beside the heap.

#pragma once

#include "core/event/event_stream.hpp"
#include "core/heap/extent.hpp"

#include <atomic>
#include <map>
#include <optional>

namespace stillpoint {

enum class Fit : std::uint8_t { First, Best, SizeClasses };
/// Where a freed chunk goes: in its place by address, at the front, or at the back.
enum class ChunkOrder : std::uint8_t { ByAddress, Lifo, Fifo };

struct FreeListOptions {
    Fit fit = Fit::First;
    ChunkOrder order = ChunkOrder::ByAddress;
    bool coalesces = true;

    bool operator==(const FreeListOptions&) const = default;
    /// Which list a chunk of that size is on. List 0 has those too small for any object, and is never searched.
    [[nodiscard]] std::uint32_t listFor(Address bytes) const;
};

/// For one thread at a time. Each change is recorded in `log`, unless that is null.
class FreeList {
public:
    struct Search {
        std::optional<Extent> chunk;
        std::uint32_t length = 0; ///< how many chunks it looked at
    };

    explicit FreeList(const FreeListOptions& options) : options_{options} {}

    /// Takes so many bytes from the front of the chunk that it returns.
    Search take(Address bytes, EventWriter* log);
    /// Returns the chunk that the memory has become part of.
    Extent add(Extent freed, EventWriter* log);
    void clear(EventWriter* log);
    void describe(EventWriter& log) const;

    [[nodiscard]] const FreeListOptions& options() const { return options_; }
    /// From any thread.
    [[nodiscard]] Address bytes() const { return bytes_.load(std::memory_order_relaxed); }
    [[nodiscard]] Address largest() const;

private:
    using Place = std::pair<std::uint32_t, std::int64_t>; ///< a list, and a rank within it
    using Chunks = std::map<Place, Extent>;

    void list(Extent chunk, std::int64_t rank, EventWriter* log);
    Extent unlist(Chunks::iterator chunk, EventWriter* log);

    FreeListOptions options_;
    Chunks chunks_;
    std::map<Address, Chunks::iterator> byEnd_;
    std::int64_t added_ = 0;
    std::atomic<Address> bytes_{0};
};

} // namespace stillpoint
