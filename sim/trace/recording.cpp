#include "sim/trace/recording.hpp"

#include "sim/trace/packed_events.hpp"

namespace stillpoint {

Recording::Recording(std::shared_ptr<const RunTables> tables, StopFinder stops, EventIndex capacity)
    : tables_{std::move(tables)}, capacity_{capacity}, head_{*tables_}, stops_{std::move(stops)},
      history_{*tables_}, laidOut_{*tables_} {
    segments_.push_back({.world = head_});
}

void Recording::append(std::span<const Event> events, Time completeUntil) {
    const EventIndex usualLength = std::min<EventIndex>(32'768, capacity_ / 4);
    for (const Event& event : events) {
        // A big world is copied less often.
        const auto weight = static_cast<EventIndex>(head_.heap.objects.size() + head_.roots.roots.size());
        if (std::ssize(tail_) >= std::max(usualLength, 4 * weight)) {
            beginSegment();
        }
        head_.apply(event);
        stops_.examine(event, end(), head_);
        if (event.is<event::SafepointRequested>()) {
            requests_.push_back(end());
        }
        tail_.push_back(event);
    }
    completeUntil_ = finished() ? tail_.back().time : completeUntil;
}

void Recording::beginSegment() {
    const EventIndex position = segments_.back().position;
    segments_.back().packed = pack(tail_);
    segments_.push_back({end(), tail_.back().time, head_});
    const std::size_t length = tail_.size();
    keepOpen(position, std::exchange(tail_, {}));
    tail_.reserve(length);
    while (segments_.size() > 1 && end() - segments_[1].position >= capacity_) {
        segments_.pop_front();
    }
    requests_.erase(requests_.begin(), std::ranges::lower_bound(requests_, begin()));
}

void Recording::keepOpen(EventIndex position, std::vector<Event> events) const {
    constexpr std::size_t mostOpen = 4;
    open_.emplace_front(position, std::move(events));
    open_.resize(std::min(open_.size(), mostOpen));
}

std::size_t Recording::segmentOf(EventIndex position) const {
    return position >= segments_.back().position
               ? segments_.size() - 1
               : std::ranges::upper_bound(segments_, position, {}, &Segment::position) - segments_.begin() -
                     1;
}

std::span<const Event> Recording::eventsFrom(EventIndex index) const {
    const Segment& segment = segments_[segmentOf(index)];
    if (&segment == &segments_.back()) {
        return std::span{tail_}.subspan(index - segment.position);
    }
    if (const auto found =
            std::ranges::find(open_, segment.position, [](const auto& one) { return one.first; });
        found != open_.end()) {
        open_.splice(open_.begin(), open_, found);
    } else {
        keepOpen(segment.position, unpack(segment.packed));
    }
    return std::span{open_.front().second}.subspan(index - segment.position);
}

template <class Visit> void Recording::forEach(EventIndex from, EventIndex to, Visit visit) const {
    while (from < to) {
        const std::span<const Event> events = eventsFrom(from);
        for (const Event& event : events.first(std::min(std::ssize(events), to - from))) {
            visit(event, from++);
        }
    }
}

EventIndex Recording::positionAt(Time time) const {
    const auto after = std::ranges::upper_bound(segments_, time, {}, &Segment::time);
    const EventIndex first = after == segments_.begin() ? begin() : std::prev(after)->position;
    const std::span<const Event> events = eventsFrom(first);
    return first + (std::ranges::upper_bound(events, time, {}, &Event::time) - events.begin());
}

void Recording::seek(WorldState& world, EventIndex from, EventIndex to) const {
    const Segment& nearest = segments_[segmentOf(to)];
    // A short way is quicker than copying a world.
    if (from > to || from < std::max(nearest.position - 4096, begin())) {
        world = nearest.world;
        from = nearest.position;
    }
    forEach(from, to, [&](const Event& event, EventIndex /*index*/) { world.apply(event); });
}

void Recording::focus(EventIndex position) {
    const std::size_t here = segmentOf(position);
    const auto before = [&](std::size_t segments) -> const Segment& {
        return segments_[here - std::min(here, segments)];
    };
    // A live run can fill many segments in the few seconds that are on screen, and a log is seen whole.
    std::size_t reach = tables_->log ? 8 : 3;
    while (tables_->clock == ClockKind::Live && reach < 64 &&
           segments_[here].time - before(reach).time < 5 * second) {
        ++reach;
    }
    if (laidOutFrom_ > before(1).position || laidOutTo_ < before(std::min<std::size_t>(reach, 8)).position) {
        const Segment& first = before(std::min<std::size_t>(reach, 8));
        laidOut_ = first.world.threads;
        history_ = History{laidOut_, first.world.heap.used, first.position, first.time};
        laidOutFrom_ = laidOutTo_ = first.position;
    } else if (before(reach).position > laidOutFrom_) {
        laidOutFrom_ = before(reach).position;
        history_.trim(laidOutFrom_);
    }
    // Somewhat ahead too, to know when the pause at the focus will end.
    const EventIndex to =
        std::max(laidOutTo_, here + 2 < segments_.size() ? segments_[here + 2].position : end());
    forEach(std::exchange(laidOutTo_, to), to, [this](const Event& event, EventIndex index) {
        laidOut_.apply(event);
        history_.append(event, index, laidOut_);
    });
}

} // namespace stillpoint
