#pragma once

#include "sim/trace/stop_finder.hpp"

namespace stillpoint {

/// A run's events, with checkpoints for seeking. A position is a number of events: the world at
/// position n has seen events 0 to n - 1. Past its capacity, it forgets the oldest.
class Recording {
public:
    static constexpr EventIndex defaultCapacity = 2'000'000;

    Recording(std::shared_ptr<const RunTables> tables, StopFinder stops,
              EventIndex capacity = defaultCapacity);

    void append(std::span<const Event> events, Time completeUntil);

    [[nodiscard]] const RunTables& tables() const { return *tables_; }
    [[nodiscard]] EventIndex begin() const { return checkpoints_.front().position; }
    [[nodiscard]] EventIndex end() const { return begin() + std::ssize(events_); }
    [[nodiscard]] const Event& operator[](EventIndex index) const { return events_[index - begin()]; }
    [[nodiscard]] Time earliest() const { return begin() == 0 || events_.empty() ? 0 : events_.front().time; }
    /// No event is still to come for this time or before.
    [[nodiscard]] Time completeUntil() const { return completeUntil_; }
    [[nodiscard]] bool finished() const { return head_.threads.outcome.has_value(); }
    /// The position after every event up to that time.
    [[nodiscard]] EventIndex positionAt(Time time) const;

    [[nodiscard]] const History& history() const { return history_; }
    [[nodiscard]] const std::vector<StopFinder::Found>& stops() const { return stops_.found(); }

    /// Takes `world` from one position to another, by the shortest way.
    void seek(WorldState& world, EventIndex from, EventIndex to) const;

private:
    struct Checkpoint {
        EventIndex position = 0;
        WorldState world;
    };

    std::shared_ptr<const RunTables> tables_;
    EventIndex capacity_;
    std::deque<Event> events_;
    std::deque<Checkpoint> checkpoints_;
    WorldState head_;
    History history_;
    StopFinder stops_;
    Time completeUntil_ = -1;
};

} // namespace stillpoint
