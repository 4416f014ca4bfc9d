#pragma once

#include "core/gc/age_table.hpp"
#include "sim/trace/survival.hpp"
#include "sim/trace/threads_state.hpp"

namespace stillpoint {

struct Collection {
    event::CollectionBegan plan{};
    Time began = 0;
    Time ended = never;
    Time pause = 0; ///< for how much of it the world was stopped, leaving out the time to safepoint
    bool promotionFailed = false;
    Address usedBefore = 0;
    Address usedAfter = 0;
};

/// What the collector has done and what that cost, as a fold over the summary's events.
struct CollectionsState {
    explicit CollectionsState(const RunTables& tables) : threshold{tables.collector.maxTenuringThreshold} {}

    /// `threads` has already seen the event.
    void apply(const Event& event, const ThreadsState& threads);

    [[nodiscard]] bool inProgress() const { return latest && latest->ended == never; }
    /// As it was last announced, which is before and after each collection, and at the end.
    [[nodiscard]] Address usedIn(SpaceId space) const { return used_[static_cast<std::size_t>(space)]; }

    /// Whether an OutOfMemoryError came although enough was free in all.
    [[nodiscard]] bool failsToFragmentation(const event::Failed& failed) const {
        return fragmented && fragmented->free >= failed.operand;
    }

    std::optional<Collection> latest;
    std::int64_t young = 0;
    std::int64_t full = 0;

    Address peak = 0; ///< in use
    Address kept = 0; ///< the most that a collection has left in use
    /// The share of the free memory that was not in its largest chunk, at its worst after a collection.
    double fragmentation = 0;
    std::optional<event::HeapFragmented>
        fragmented; ///< the free memory as it was last measured, unless that was in one piece

    Survival survival;
    AgeTable ages; ///< of from-space, as the last young collection left it
    std::uint32_t threshold;

    event::CascadeEnded longestCascade{};
    std::int64_t countUpdates = 0; ///< while objects are followed
    std::int64_t contendedUpdates = 0;
    Counters totals; ///< once the run has ended

private:
    void follow(const Event& event, Collection& collection, const ThreadsState& threads);
    [[nodiscard]] Address inUse() const;

    std::array<Address, spaceCount> used_{};
    AgeTable counting_;
    Time stoppedSince_ = never;
};

} // namespace stillpoint
