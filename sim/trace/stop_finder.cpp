#include "sim/trace/stop_finder.hpp"

#include <numeric>

namespace stillpoint {

namespace {

bool isThread(const Stop& stop, ThreadId thread, const RunTables& tables) {
    return !stop.thread || (thread != vmThreadId && sameWord(stop.thread->text, tables.threadName(thread)));
}

ThreadId subjectOf(const Event& event) {
    if (const auto* dropped = event.as<event::OperationDropped>()) {
        return dropped->requester;
    }
    const auto* deferred = event.as<event::CollectionDeferred>();
    return deferred != nullptr ? deferred->requester : event.thread;
}

/// Which of the anchors that need no pause an event is, if any.
std::optional<Anchor> anchorOf(const Event& event) {
    if (const auto* change = event.as<event::StateChanged>()) {
        if (change->reason >= Reason::ArrayCopy && change->reason <= Reason::Descheduled) {
            return Anchor::Stalled;
        }
        switch (change->state) {
        case ThreadState::InNative: return Anchor::Native;
        case ThreadState::Blocked: return Anchor::Blocked;
        default:
            return change->state == ThreadState::InVm && change->reason != Reason::None
                       ? std::optional{Anchor::Vm}
                       : std::nullopt;
        }
    }
    if (const auto* replaced = event.as<event::FrameReplaced>();
        replaced != nullptr && replaced->why != Replacement::AtEntry) {
        return replaced->why == Replacement::OnStack ? Anchor::Replaced : Anchor::Deoptimized;
    }
    if (const auto* bias = event.as<event::BiasChanged>()) {
        return bias->change == BiasChange::Taken ? Anchor::Biased : Anchor::Revoked;
    }
    const auto* weak = event.as<event::WeakHandleUpdated>();
    const std::array<std::pair<bool, Anchor>, 6> others{
        {{event.is<event::OperationQueued>(), Anchor::Queued},
         {event.is<event::OperationDropped>(), Anchor::Dropped},
         {event.is<event::CollectionDeferred>(), Anchor::Deferred},
         {event.is<event::MethodPromoted>(), Anchor::Compiled},
         {weak != nullptr && weak->value == Ref::Null, Anchor::Cleared},
         {event.is<event::AddressStale>(), Anchor::Stale}}};
    const auto* found = std::ranges::find(others, true, &std::pair<bool, Anchor>::first);
    return found != others.end() ? std::optional{found->second} : std::nullopt;
}

} // namespace

StopFinder::StopFinder(std::vector<Stop> stops, Time tick)
    : stops_{std::move(stops)}, tick_{tick}, pending_(stops_.size()) {
    std::iota(pending_.begin(), pending_.end(), 0);
}

void StopFinder::examine(const Event& event, EventIndex index, const WorldState& world) {
    if (const auto* request = event.as<event::SafepointRequested>()) {
        ownPauses_ += request->cause == Cause::User ? 0 : 1;
    }
    // One event can hold only one caption. Another that was due goes to the next event of its kind.
    bool taken = false;
    std::erase_if(pending_, [&](std::size_t stop) {
        if (!matches(stops_[stop], event, world) || --stops_[stop].nth > 0 || std::exchange(taken, true)) {
            return false;
        }
        found_.push_back({index + 1, stop});
        return true;
    });
}

bool StopFinder::matches(const Stop& stop, const Event& event, const WorldState& world) const {

    if (stop.anchor == Anchor::Start || stop.anchor == Anchor::End) {
        return stop.anchor == Anchor::Start ? event.is<event::StateChanged>() : event.is<event::RunEnded>();
    }
    if (stop.anchor > Anchor::End) {
        return anchorOf(event) == stop.anchor && isThread(stop, subjectOf(event), world.tables());
    }
    return matchesInPause(stop, event, world);
}

bool StopFinder::matchesInPause(const Stop& stop, const Event& event, const WorldState& world) const {
    const std::optional<Pause>& pause = world.threads.pause;
    if (!pause || pause->request.cause == Cause::User || ownPauses_ != stop.pause) {
        return false;
    }
    const auto isThread = [&](ThreadId thread) { return stillpoint::isThread(stop, thread, world.tables()); };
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
    case Anchor::Stopped: return stopped && !isHeld(change->reason);
    case Anchor::Held: return stopped && isHeld(change->reason);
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
