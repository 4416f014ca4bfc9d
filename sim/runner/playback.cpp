#include "sim/runner/playback.hpp"

namespace stillpoint {
namespace {

/// The events that a class would want pointed out within a pause.
bool isMilestone(const Event& event) {
    if (const auto* change = event.as<event::StateChanged>()) {
        return change->state == ThreadState::Stopped;
    }
    return event.is<event::SafepointRequested, event::TrapsPlanted, event::SafepointReached,
                    event::PhaseBegan, event::CollectionDeferred, event::SafepointReleased,
                    event::CollectionEnded, event::CollectionIgnored, event::CascadeEnded>();
}

constexpr EventIndex eventsAtATime = 16'384;
/// How far to look ahead for what may never come: a pause, or anything at all while a thread is frozen.
constexpr Ticks ticksAhead = 5000;

} // namespace

Playback::Playback(Setup setup, std::vector<Stop> stops, EventIndex capacity, Annotator annotator)
    : setup_{std::move(setup)}, stops_{std::move(stops)}, capacity_{capacity},
      annotator_{std::move(annotator)} {
    restart();
    if (skipping()) {
        goal_ = {.halts = [](const Event& event) { return event.is<event::SkipEnded>(); },
                 .haltsAtStops = false};
    } else if (!isLive() && setup_.program->java) {
        // It opens at the program's first instruction, past the library's start-up.
        goal_ = {.halts = filterFor(Step::Instruction, everyThread), .haltsAtStops = false};
        work(std::chrono::seconds{1});
    } else if (!isLive()) {
        // A program that begins by asking for a collection opens before it.
        goal_ = {.time = 0, .halts = [](const Event& event) { return event.is<event::OperationQueued>(); }};
        work(std::chrono::seconds{1});
    }
}

void Playback::restart() {
    run_ = std::make_unique<WatchedRun>(setup_);
    recording_ =
        std::make_unique<Recording>(run_->tables(), StopFinder{stops_, setup_.timeOf({1})}, capacity_);
    world_ = std::make_unique<WorldState>(recording_->tables());
    annotate_ = annotator_ && !isStored() ? annotator_(recording_->tables(), setup_.settings) : Annotate{};
    position_ = 0;
    time_ = 0;
}

void Playback::extend() {
    if (const std::optional<Time> complete = run_->take(batch_)) {
        if (annotate_) {
            annotate_(batch_);
        }
        recording_->append(batch_, *complete);
    }
}

void Playback::work(std::chrono::nanoseconds budget) {
    const auto deadline = std::chrono::steady_clock::now() + budget;
    if (runsByItself() && !recording_->finished()) {
        extend();
    }
    while (goal_) {
        const bool backwards = goal_->backwards;
        if (backwards ? retreat(*goal_) : approach(*goal_)) {
            goal_.reset();
        } else if (std::chrono::steady_clock::now() >= deadline ||
                   (runsByItself() && position_ == recording_->end() && !backwards)) {
            break;
        } else if (position_ == recording_->end() && !runsByItself() && !recording_->finished()) {
            extend();
        }
    }
    // A live view that is left standing keeps its picture, even once the recording has forgotten it.
    if (position_ >= recording_->begin()) {
        recording_->focus(position_);
    }
}

std::optional<double> Playback::progress() const {
    if (goal_ && goal_->position != never && goal_->position > position_) {
        return static_cast<double>(position_) / static_cast<double>(goal_->position);
    }
    const bool known = goal_ && !goal_->backwards && goal_->time != never && goal_->time > time_;
    return known ? std::optional{static_cast<double>(time_) / static_cast<double>(goal_->time)}
                 : std::nullopt;
}

bool Playback::approach(const Goal& goal) {
    const Recording& recording = *recording_;
    if (!runsByItself() && recording.begin() > 0 &&
        (goal.time <= recording.earliest() || goal.position <= recording.begin())) {
        restart();
        return false;
    }
    const EventIndex end = std::min(recording.positionAt(goal.time), goal.position);
    if ((goal.halts || goal.haltsAtStops) && position_ < end) {
        if (walk(goal, std::min(end, std::max(position_, recording.begin()) + eventsAtATime))) {
            return true;
        }
        if (position_ < end) {
            return false;
        }
    }
    moveTo(end, std::min(goal.time, recording.completeUntil()));
    return recording.finished() || recording.completeUntil() >= goal.time;
}

bool Playback::walk(const Goal& goal, EventIndex end) {
    moveTo(position_, time_);
    while (position_ < end) {
        const Event event = (*recording_)[position_++];
        world_->apply(event);
        time_ = event.time;
        const auto breakpoint = std::ranges::find_if(breakpoints_, [&](const Breakpoint& one) {
            return goal.haltsAtStops && hits(one, event, *world_);
        });
        hit_ = breakpoint != breakpoints_.end() ? std::optional{*breakpoint} : std::nullopt;
        if (hit_ || (goal.halts && goal.halts(event)) || (goal.haltsAtStops && stopAt(position_))) {
            return true;
        }
    }
    return false;
}

bool Playback::retreat(Goal& goal) {
    const Recording& recording = *recording_;
    if (goal.position > recording.end()) { // it is being run again
        moveTo(recording.end(), recording.completeUntil());
        return false;
    }
    for (const EventIndex last = goal.position - eventsAtATime;
         goal.position > recording.begin() && recording[goal.position - 1].time >= goal.time;
         --goal.position) {
        if (goal.halts(recording[goal.position - 1]) || stopAt(goal.position)) {
            seekPosition(goal.position);
            return true;
        }
        if (goal.position == last) {
            return false;
        }
    }
    if (!runsByItself() && recording.begin() > 0 && goal.position <= recording.begin()) {
        restart();
        return false;
    }
    moveTo(std::min(position_, recording.positionAt(goal.time)), goal.time);
    return true;
}

void Playback::moveTo(EventIndex position, Time time) {
    position = std::max(position, recording_->begin());
    recording_->seek(*world_, position_, position);
    position_ = position;
    time_ = std::max(time, recording_->earliest());
    hit_.reset();
}

void Playback::seekPosition(EventIndex position) {
    moveTo(position, position > recording_->begin() ? (*recording_)[position - 1].time : 0);
}

void Playback::follow() {
    goal_.reset();
    const Goal anyBreakpoint{.haltsAtStops = !breakpoints_.empty()};
    while (anyBreakpoint.haltsAtStops && walk(anyBreakpoint, recording_->end()) && !hit_) {
    }
    if (!hit_ || !anyBreakpoint.haltsAtStops) {
        moveTo(recording_->end(), recording_->completeUntil());
    }
    recording_->focus(position_);
}

void Playback::seekTime(Time time, Filter halts) {
    goal_ = {.time = std::max<Time>(time, 0), .halts = std::move(halts), .haltsAtStops = false};
}

void Playback::seekPlace(EventIndex position, Time time) {
    goal_ = {.time = time, .haltsAtStops = false, .position = position};
}

void Playback::playUntil(Time time) {
    goal_ = {.time = time};
}

bool Playback::stepThroughPause() {
    const CollectorOptions& collector = setup_.settings.vm.collector;
    const bool neverPauses = !collector.traits().traces || collector.disabled.stopTheWorld;
    if ((world_->threads.inPause() || world_->heap.collecting || neverPauses) && !atEnd()) {
        stepForward(Step::Milestone);
        return true;
    }
    const std::deque<EventIndex>& requests = recording_->requests();
    const auto next = [&] { return std::ranges::lower_bound(requests, position_); };
    for (int batches = 0; !runsByItself() && next() == requests.end() && !recording_->finished() &&
                          (isStored() || recording_->completeUntil() < time_ + ticksAhead) && batches < 200;
         ++batches) {
        extend();
    }
    goal_.reset();
    if (next() != requests.end()) {
        seekPosition(*next() + 1);
    } else if (!requests.empty() && (isLive() || atEnd())) {
        seekPosition(requests.back() + 1);
    } else {
        return atEnd();
    }
    return true;
}

const Pause* Playback::pauseAtCursor() const {
    const std::deque<History::Entry>& pauses = recording_->history().pauses();
    const auto entry = std::ranges::lower_bound(pauses, position_ - 1, {}, &History::Entry::released);
    const bool inside =
        entry != pauses.end() && entry->requested < position_ && time_ <= entry->pause.releasedAt;
    return inside ? &entry->pause : nullptr;
}

Playback::Filter Playback::filterFor(Step step, ThreadId thread) const {
    const bool anyThread = thread == everyThread || !isAlive(world_->threads.threads[thread].state);
    switch (step) {
    case Step::Instruction:
        if (!isLive()) {
            return [=, this](const Event& event) {
                const auto* executed = event.as<event::Executed>();
                return executed != nullptr && (anyThread || event.thread == thread) &&
                       !(hidesInternals_ &&
                         recording_->tables().code[executed->site.code].method().isInternal());
            };
        }
        [[fallthrough]];
    case Step::Event:
        return [this](const Event& event) {
            return isNotable(event) && !(hidesInternals_ && isLibrarysOwn(event, recording_->tables()));
        };
    case Step::Object: return isAboutObject;
    case Step::Milestone: return isMilestone;
    case Step::Pause:
        return [](const Event& event) { return event.is<event::SafepointReleased, event::CascadeEnded>(); };
    case Step::Stop:
    case Step::Tick: break;
    }
    return step == Step::Stop && stops_.empty() ? isMilestone : +[](const Event& /*event*/) { return false; };
}

void Playback::stepForward(Step step, ThreadId thread) {
    const Time atMost = world_->threads.frozen.empty() ? never : time_ + (ticksAhead / 50);
    goal_ = {.time = step == Step::Tick ? time_ + setup_.timeOf({1}) : atMost,
             .halts = filterFor(step, thread)};
}

void Playback::stepBack(Step step, ThreadId thread) {
    // Time may have run on since the last event, which is then itself the place to go back to.
    const bool ranOn = position_ > recording_->begin() && (*recording_)[position_ - 1].time < time_;
    goal_ = {.time = step == Step::Tick ? std::max<Time>(time_ - setup_.timeOf({1}), 0) : 0,
             .halts = filterFor(step, thread),
             .position = ranOn ? position_ : position_ - 1,
             .backwards = true};
}

std::optional<std::size_t> Playback::stopAt(EventIndex position) const {
    const auto& stops = recording_->stops();
    const auto found = std::ranges::lower_bound(stops, position, {}, &StopFinder::Found::position);
    return found != stops.end() && found->position == position ? std::optional{found->stop} : std::nullopt;
}

std::optional<std::size_t> Playback::currentStop() const {
    return position_ > recording_->begin() && (*recording_)[position_ - 1].time == time_ ? stopAt(position_)
                                                                                         : std::nullopt;
}

Setup Playback::forked(Intervention intervention) const {
    Setup fork = setup_;
    fork.stored.reset();
    intervention.at = time_;
    std::erase_if(fork.interventions, [&](const Intervention& other) {
        // These two show only in the next tick, so they lie ahead of the cursor.
        return other.at > time_ || (other.at == time_ && other.how <= Steering::MoveOnly &&
                                    intervention.how <= Steering::MoveOnly);
    });
    fork.settings.vm.revisions.resize(
        std::ranges::count(fork.interventions, Steering::Revise, &Intervention::how));
    fork.interventions.push_back(intervention);
    return fork;
}

} // namespace stillpoint
