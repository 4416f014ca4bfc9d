// A run's events, kept so that any moment can be had quickly.
//
// 1. A position is a number of events: the world at position n has seen events 0 to n - 1.
// 2. The events are in segments, each with the world as it was at its start. To seek is to copy that,
//    and fold in the rest.
// 3. All segments but the last are compressed, and only the few that were used last are open.
// 4. The timeline's lanes are laid out only around one position, the focus.
//
// Past its capacity, it forgets the oldest segment.
#pragma once

#include "sim/trace/history.hpp"
#include "sim/trace/stop_finder.hpp"
#include "sim/trace/world_state.hpp"

#include <list>
#include <span>

namespace stillpoint {

class Recording {
public:
    static constexpr EventIndex defaultCapacity = 16'000'000;

    Recording(std::shared_ptr<const RunTables> tables, StopFinder stops,
              EventIndex capacity = defaultCapacity);

    void append(std::span<const Event> events, Time completeUntil);

    [[nodiscard]] const RunTables& tables() const { return *tables_; }
    [[nodiscard]] EventIndex begin() const { return segments_.front().position; }
    [[nodiscard]] EventIndex end() const { return segments_.back().position + std::ssize(tail_); }
    [[nodiscard]] Event operator[](EventIndex index) const { return eventsFrom(index).front(); }
    /// Up to the end of their segment. They last until a few more segments have been opened.
    [[nodiscard]] std::span<const Event> eventsFrom(EventIndex index) const;
    [[nodiscard]] Time earliest() const { return segments_.front().time; }
    /// No event is still to come for this time or before.
    [[nodiscard]] Time completeUntil() const { return completeUntil_; }
    [[nodiscard]] bool finished() const { return head_.threads.outcome.has_value(); }
    /// The position after every event up to that time.
    [[nodiscard]] EventIndex positionAt(Time time) const;
    /// The events at which pauses were requested.
    [[nodiscard]] const std::deque<EventIndex>& requests() const { return requests_; }
    [[nodiscard]] const std::vector<StopFinder::Found>& stops() const { return stops_.found(); }

    /// Takes `world` from one position to another, by the shortest way.
    void seek(WorldState& world, EventIndex from, EventIndex to) const;

    void focus(EventIndex position);
    [[nodiscard]] const History& history() const { return history_; }

private:
    struct Segment {
        EventIndex position = 0;
        Time time = 0; ///< of the event before
        WorldState world;
        std::string packed;
    };

    [[nodiscard]] std::size_t segmentOf(EventIndex position) const;
    template <class Visit> void forEach(EventIndex from, EventIndex to, Visit visit) const;
    void keepOpen(EventIndex position, std::vector<Event> events) const;
    void beginSegment();

    std::shared_ptr<const RunTables> tables_;
    EventIndex capacity_;
    std::deque<Segment> segments_;
    std::vector<Event> tail_;
    mutable std::list<std::pair<EventIndex, std::vector<Event>>> open_; ///< the latest to be used first
    WorldState head_;
    std::deque<EventIndex> requests_;
    StopFinder stops_;
    Time completeUntil_ = -1;

    History history_;
    ThreadsState laidOut_; ///< as of `laidOutTo_`
    EventIndex laidOutFrom_ = 0;
    EventIndex laidOutTo_ = 0;
};

} // namespace stillpoint
