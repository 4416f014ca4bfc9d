#include "sim/trace/stop_finder.hpp"

#include <numeric>

namespace stillpoint {

namespace {

bool isThread(const Stop& stop, ThreadId thread, const RunTables& tables) {
    return !stop.thread || (thread != vmThreadId && sameWord(stop.thread->text, tables.threadName(thread)));
}

bool isObject(const Stop& stop, const Event& event, const WorldState& world) {
    const ObjectView* object = stop.object ? world.heap.recall(world.subjectOf(event)) : nullptr;
    return !stop.object || (object != nullptr && object->name != noName &&
                            world.tables().program->texts[object->name] == stop.object->text);
}

ThreadId threadOf(const Event& event) {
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
        replaced != nullptr && movesOnStack(replaced->why)) {
        return replaced->why == Replacement::OnStack ? Anchor::Replaced : Anchor::Deoptimized;
    }
    if (const auto* bias = event.as<event::BiasChanged>()) {
        return bias->change == BiasChange::Taken ? Anchor::Biased : Anchor::Revoked;
    }
    const auto* weak = event.as<event::WeakRootUpdated>();
    const auto* moved = event.as<event::ObjectMoved>();
    const auto* header = event.as<event::HeaderChanged>();
    const std::initializer_list<std::pair<bool, Anchor>> others{
        {event.is<event::OperationQueued>(), Anchor::Queued},
        {event.is<event::OperationDropped>(), Anchor::Dropped},
        {event.is<event::CollectionDeferred>(), Anchor::Deferred},
        {event.is<event::MethodPromoted>(), Anchor::Compiled},
        {weak != nullptr && weak->value == Ref::Null, Anchor::Cleared},
        {event.is<event::AddressStale, event::StaleUse>(), Anchor::Stale},
        {event.is<event::ObjectMarked>(), Anchor::Marked},
        {event.is<event::ObjectScanned>(), Anchor::Scanned},
        {event.is<event::ObjectFreed>(), Anchor::Freed},
        {moved != nullptr && (moved->why == Move::Tenured || moved->why == Move::Overflowed),
         Anchor::Promoted},
        {header != nullptr && header->change == HeaderChange::Preserved, Anchor::Preserved},
        {event.is<event::PromotionFailed>(), Anchor::PromotionFailed},
        {event.is<event::BoundaryMoved>(), Anchor::BoundaryMoved},
        {event.is<event::HeapFragmented>(), Anchor::Fragmented},
        {event.is<event::FalseRootFound>(), Anchor::FalseRoot},
        {event.is<event::BarrierLogged>(), Anchor::Logged},
        {event.is<event::CascadeEnded>(), Anchor::Cascade},
        {event.is<event::ReferenceRuled>(), Anchor::Reference},
        {event.is<event::FinalizerQueued>(), Anchor::Finalizable},
        {event.is<event::ClassUnloaded>(), Anchor::Unloaded},
        {event.is<event::CollectionEnded, event::CollectionIgnored>(), Anchor::Collected},
        {event.is<event::FrameLeft>(), Anchor::Returned},
        {event.is<event::Printed, event::PrintedNumber, event::PrintedObject, event::Wrote>() &&
             isNotable(event),
         Anchor::Printed},
        {event.is<event::ObjectPlaced>() && event.thread != vmThreadId, Anchor::Allocated},
        {event.is<event::FieldStored>() && event.thread != vmThreadId, Anchor::Stored}};
    const auto* found = std::ranges::find(others, true, &std::pair<bool, Anchor>::first);
    return found != others.end() ? std::optional{found->second} : std::nullopt;
}

} // namespace

bool isOfKind(const Event& event, Anchor kind) {
    const auto* change = event.as<event::StateChanged>();
    switch (kind) {
    case Anchor::Requested: return event.is<event::SafepointRequested>();
    case Anchor::Missed: return event.is<event::InterruptMissed>();
    case Anchor::Traps: return event.is<event::TrapsPlanted>();
    case Anchor::Stopped:
    case Anchor::Held:
        return change != nullptr && change->state == ThreadState::Stopped &&
               isHeld(change->reason) == (kind == Anchor::Held);
    case Anchor::Reached: return event.is<event::SafepointReached>();
    case Anchor::Phase: return event.is<event::PhaseBegan>();
    case Anchor::Moved: return event.is<event::ObjectMoved>();
    case Anchor::Released: return event.is<event::SafepointReleased>();
    default: return anchorOf(event) == kind;
    }
}

StopFinder::StopFinder(std::vector<Stop> stops, Time tick)
    : stops_{std::move(stops)}, tick_{tick}, pending_(stops_.size()) {
    std::ranges::iota(pending_, 0);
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
        // A Java program starts once the library has.
        const auto* executed = event.as<event::Executed>();
        const bool starts =
            world.tables().program->java && world.tables().detail.instructions
                ? executed != nullptr && !world.tables().code[executed->site.code].method().isInternal()
                : event.is<event::StateChanged>();
        return stop.anchor == Anchor::Start ? starts : event.is<event::RunEnded>();
    }
    if (stop.anchor > Anchor::End) {
        return anchorOf(event) == stop.anchor && isThread(stop, threadOf(event), world.tables()) &&
               isObject(stop, event, world);
    }
    if (stop.anchor == Anchor::Phase || stop.anchor == Anchor::Moved) {
        // A collector may be at work outside any pause.
        const bool asked = world.threads.pause && world.threads.pause->request.cause == Cause::User;
        return !asked && stop.pause.value_or(ownPauses_) == ownPauses_ &&
               (stop.anchor == Anchor::Phase
                    ? event.is<event::PhaseBegan>() && world.threads.phase == stop.phase
                    : event.is<event::ObjectMoved>() && isObject(stop, event, world));
    }
    return matchesInPause(stop, event, world);
}

bool StopFinder::matchesInPause(const Stop& stop, const Event& event, const WorldState& world) const {
    const std::optional<Pause>& pause = world.threads.pause;
    if (!pause || pause->request.cause == Cause::User || ownPauses_ != stop.pause.value_or(1)) {
        return false;
    }
    if (stop.anchor == Anchor::Waiting) {
        const auto* sample = event.as<event::Sampled>();
        return sample != nullptr && isThread(stop, sample->target, world.tables()) &&
               (event.time - pause->requestedAt) / tick_ >= stop.after;
    }
    return isOfKind(event, stop.anchor) &&
           (event.thread == vmThreadId || isThread(stop, event.thread, world.tables()));
}

} // namespace stillpoint
