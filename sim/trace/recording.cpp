#include "sim/trace/recording.hpp"

namespace stillpoint {

Recording::Recording(std::shared_ptr<const RunTables> tables, StopFinder stops, EventIndex capacity)
    : tables_{std::move(tables)}, capacity_{capacity}, head_{*tables_}, history_{*tables_},
      stops_{std::move(stops)} {
    checkpoints_.push_back({0, head_});
}

void Recording::append(std::span<const Event> events, Time completeUntil) {
    for (const Event& event : events) {
        head_.apply(event);
        history_.append(event, end(), head_.threads);
        stops_.examine(event, end(), head_);
        events_.push_back(event);
        // A big world is copied less often, so that checkpoints never outweigh the events.
        const auto weight = static_cast<EventIndex>(head_.heap.objects.size() + head_.roots.roots.size() +
                                                    head_.threads.threads.size());
        if (end() - checkpoints_.back().position >= std::max<EventIndex>(1024, 8 * weight)) {
            checkpoints_.push_back({end(), head_});
        }
    }
    completeUntil_ = finished() ? events_.back().time : completeUntil;

    while (checkpoints_.size() > 1 && end() - checkpoints_[1].position >= capacity_) {
        events_.erase(events_.begin(), events_.begin() + (checkpoints_[1].position - begin()));
        checkpoints_.pop_front();
        history_.trim(begin());
    }
}

EventIndex Recording::positionAt(Time time) const {
    return begin() + (std::ranges::upper_bound(events_, time, {}, &Event::time) - events_.begin());
}

void Recording::seek(WorldState& world, EventIndex from, EventIndex to) const {
    const Checkpoint& nearest =
        *std::prev(std::ranges::upper_bound(checkpoints_, to, {}, &Checkpoint::position));
    if (from > to || from < nearest.position) {
        world = nearest.world;
        from = nearest.position;
    }
    for (; from < to; ++from) {
        world.apply((*this)[from]);
    }
}

} // namespace stillpoint
