#include "sim/trace/stop_finder.hpp"

#include <numeric>

namespace stillpoint {

StopFinder::StopFinder(std::vector<Stop> stops, Time tick)
    : stops_{std::move(stops)}, tick_{tick}, pending_(stops_.size()) {
    std::iota(pending_.begin(), pending_.end(), 0);
}

void StopFinder::examine(const Event& event, EventIndex index, const WorldState& world) {
    if (const auto* request = event.as<event::SafepointRequested>()) {
        ownPauses_ += request->cause == Cause::User ? 0 : 1;
    }
    const auto match =
        std::ranges::find_if(pending_, [&](std::size_t stop) { return matches(stops_[stop], event, world); });
    if (match != pending_.end()) {
        found_.push_back({index + 1, *match});
        pending_.erase(match);
    }
}

bool StopFinder::matches(const Stop& stop, const Event& event, const WorldState& world) const {
    const std::optional<Pause>& pause = world.threads.pause;
    if (stop.anchor == Anchor::Start || stop.anchor == Anchor::End) {
        return stop.anchor == Anchor::Start ? event.is<event::StateChanged>() : event.is<event::RunEnded>();
    }
    if (!pause || pause->request.cause == Cause::User || ownPauses_ != stop.pause) {
        return false;
    }
    const auto isThread = [&](ThreadId thread) {
        return !stop.thread || sameWord(stop.thread->text, world.tables().threadName(thread));
    };
    const auto* change = event.as<event::StateChanged>();
    const bool stopped = change != nullptr && change->state == ThreadState::Stopped && isThread(event.thread);
    switch (stop.anchor) {
    case Anchor::Requested: return event.is<event::SafepointRequested>();
    case Anchor::Waiting: {
        const auto* sample = event.as<event::Sampled>();
        return sample != nullptr && isThread(sample->target) &&
               (event.time - pause->requestedAt) / tick_ >= stop.after;
    }
    case Anchor::Missed: return event.is<event::InterruptMissed>() && isThread(event.thread);
    case Anchor::Traps: return event.is<event::TrapsPlanted>();
    case Anchor::Stopped: return stopped && change->reason != Reason::HeldOnReturn;
    case Anchor::Held: return stopped && change->reason == Reason::HeldOnReturn;
    case Anchor::Reached: return event.is<event::SafepointReached>();
    case Anchor::Phase: return event.is<event::PhaseBegan>() && world.threads.phase == stop.phase;
    case Anchor::Moved: {
        const auto* moved = event.as<event::ObjectMoved>();
        const ObjectView* object = moved != nullptr ? world.heap.find(world.heap.idAt(moved->to)) : nullptr;
        return object != nullptr &&
               (!stop.object ||
                (object->name != noName && world.tables().program->texts[object->name] == stop.object->text));
    }
    default: return event.is<event::SafepointReleased>();
    }
}

} // namespace stillpoint
