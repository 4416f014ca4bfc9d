#include "core/heap/free_list.hpp"

#include <bit>
#include <ranges>
#include <utility>

namespace stillpoint {

namespace {

void announceChunk(EventWriter* log, std::int64_t rank, Extent chunk) {
    if (log != nullptr) {
        log->record(event::ChunkListed{rank, refAt(chunk.start), wordsIn(chunk.size())});
    }
}

void announceRemoval(EventWriter* log, Extent chunk) {
    if (log != nullptr) {
        log->record(event::ChunkUnlisted{refAt(chunk.start)});
    }
}

} // namespace

std::uint32_t FreeListOptions::listFor(Address bytes) const {
    // Up to 256 bytes each size has a class of its own. Above that, each power of two has.
    constexpr std::uint32_t exact = 32;
    const std::uint32_t words = wordsIn(bytes);
    if (words < 2 || fit != Fit::SizeClasses) {
        return words < 2 ? 0 : 1;
    }
    return words <= exact ? words : exact + std::bit_width(words / exact);
}

FreeList::Search FreeList::take(Address bytes, EventWriter* log) {
    Search search;
    auto chosen = chunks_.end();
    for (auto next = chunks_.lower_bound({options_.listFor(bytes), INT64_MIN}); next != chunks_.end();
         ++next) {
        ++search.length;
        if (const Address size = next->second.size();
            size >= bytes && (!search.chunk || size < search.chunk->size())) {
            search.chunk = next->second;
            chosen = next;
            if (options_.fit != Fit::Best || size == bytes) {
                break;
            }
        }
    }
    if (log != nullptr) {
        log->record(event::FreeListSearched{wordsIn(bytes), search.length,
                                            refAt(search.chunk.value_or(Extent{}).start)});
    }
    if (!search.chunk) {
        return search;
    }
    bytes_.store(this->bytes() - bytes, std::memory_order_relaxed);
    const auto [number, rank] = chosen->first;
    if (const Extent rest{search.chunk->start + bytes, search.chunk->end};
        options_.listFor(rest.size()) == number) {
        announceRemoval(log, std::exchange(chosen->second, rest));
        announceChunk(log, rank, rest);
    } else if (unlist(chosen, log).size() > bytes) {
        list(rest, rank, log);
    }
    return search;
}

Extent FreeList::add(Extent freed, EventWriter* log) {
    bytes_.store(bytes() + freed.size(), std::memory_order_relaxed);
    if (options_.coalesces) {
        if (const auto before = byEnd_.find(freed.start); before != byEnd_.end()) {
            freed.start = unlist(before->second, log).start;
        }
        if (const auto after = byEnd_.upper_bound(freed.end);
            after != byEnd_.end() && after->second->second.start == freed.end) {
            freed.end = unlist(after->second, log).end;
        }
    }
    ++added_;
    const std::int64_t byArrival = options_.order == ChunkOrder::Fifo ? added_ : -added_;
    list(freed, options_.order == ChunkOrder::ByAddress ? static_cast<std::int64_t>(freed.end) : byArrival,
         log);
    return freed;
}

void FreeList::list(Extent chunk, std::int64_t rank, EventWriter* log) {
    byEnd_.emplace(chunk.end, chunks_.emplace(Place{options_.listFor(chunk.size()), rank}, chunk).first);
    announceChunk(log, rank, chunk);
}

Extent FreeList::unlist(Chunks::iterator chunk, EventWriter* log) {
    const Extent extent = chunk->second;
    chunks_.erase(chunk);
    byEnd_.erase(extent.end);
    announceRemoval(log, extent);
    return extent;
}

void FreeList::clear(EventWriter* log) {
    chunks_.clear();
    byEnd_.clear();
    bytes_ = 0;
    if (log != nullptr) {
        log->record(event::FreeListCleared{});
    }
}

void FreeList::describe(EventWriter& log) const {
    for (const auto& [place, chunk] : chunks_) {
        announceChunk(&log, place.second, chunk);
    }
}

Address FreeList::largest() const {
    Address most = 0;
    for (const Extent& chunk : chunks_ | std::views::values) {
        most = std::max(most, chunk.size());
    }
    return most;
}

} // namespace stillpoint
