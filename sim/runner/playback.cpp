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

} // namespace

Playback::Playback(Setup setup, std::vector<Stop> stops)
    : setup_{std::move(setup)}, stops_{std::move(stops)} {
    restart();
    if (!isLive()) {
        playUntil(0);
        work(std::chrono::seconds{1});
    }
}

void Playback::restart() {
    run_ = Run::start(setup_, Priority::Low);
    recording_ = std::make_unique<Recording>(run_->vm().tables(), StopFinder{stops_, setup_.timeOf({1})});
    world_ = std::make_unique<WorldState>(recording_->tables());
    position_ = 0;
    time_ = 0;
    requestsMade_ = 0;
}

void Playback::extend(Time until) {
    for (; requestsMade_ < requests_.size() && requests_[requestsMade_] <= recording_->completeUntil();
         ++requestsMade_) {
        run_->vm().requestCollection();
    }
    batch_.clear();
    const Time complete = run_->advance(
        requestsMade_ < requests_.size() ? std::min(until, requests_[requestsMade_]) : until, batch_);
    recording_->append(batch_, complete);
}

void Playback::work(std::chrono::nanoseconds budget) {
    if (isLive() && !recording_->finished()) {
        extend(never);
    }
    const auto deadline = std::chrono::steady_clock::now() + budget;
    // In search of an event, look only a little way ahead at first: the user may intervene there.
    for (Ticks stride = 1; goal_; stride = std::min(stride + (stride / 4) + 1, mostTicks)) {
        if (approach(*goal_)) {
            goal_.reset();
        } else if (isLive() || std::chrono::steady_clock::now() >= deadline) {
            return;
        } else {
            extend(std::min(goal_->time, recording_->completeUntil() + stride));
        }
    }
}

bool Playback::approach(const Goal& goal) {
    const Recording& recording = *recording_;
    const EventIndex end = recording.positionAt(goal.time);
    if (goal.halts || goal.haltsAtStops) {
        for (EventIndex index = std::max(position_, recording.begin()); index < end; ++index) {
            if ((goal.halts && goal.halts(recording[index])) || (goal.haltsAtStops && stopAt(index + 1))) {
                seekPosition(index + 1);
                return true;
            }
        }
    }
    moveTo(end, std::min(goal.time, recording.completeUntil()));
    return recording.finished() || recording.completeUntil() >= goal.time;
}

void Playback::moveTo(EventIndex position, Time time) {
    position = std::max(position, recording_->begin());
    recording_->seek(*world_, position_, position);
    position_ = position;
    time_ = std::max(time, recording_->earliest());
}

void Playback::seekPosition(EventIndex position) {
    moveTo(position, position > recording_->begin() ? (*recording_)[position - 1].time : 0);
}

void Playback::seekHead() {
    goal_.reset();
    moveTo(recording_->end(), recording_->completeUntil());
}

void Playback::seekTime(Time time, std::function<bool(const Event&)> halts) {
    goal_ = {.time = std::max<Time>(time, 0), .halts = std::move(halts), .haltsAtStops = false};
}

void Playback::playUntil(Time time) {
    goal_ = {.time = time};
}

void Playback::stepThroughPause() {
    const CollectorOptions& collector = setup_.settings.vm.collector;
    const bool neverPauses = !collector.traits().traces || collector.disabled.stopTheWorld;
    if ((world_->threads.inPause() || world_->heap.collecting || neverPauses) && !atEnd()) {
        stepForward(Step::Milestone);
        return;
    }
    const std::deque<History::Entry>& pauses = recording_->history().pauses();
    const auto next = [&] {
        return std::ranges::lower_bound(pauses, position_, {}, &History::Entry::requested);
    };
    constexpr Ticks ticksAhead = 5000;
    constexpr EventIndex eventsAhead = 100'000;
    while (!isLive() && next() == pauses.end() && !recording_->finished() &&
           recording_->completeUntil() < time_ + ticksAhead && recording_->end() < position_ + eventsAhead) {
        extend(recording_->completeUntil() + 16);
    }
    goal_.reset();
    if (next() != pauses.end()) {
        seekPosition(next()->requested + 1);
    } else if (!pauses.empty() && (isLive() || atEnd())) {
        seekPosition(pauses.back().requested + 1);
    } else if (!atEnd()) {
        requestCollection();
        seekTime(never, [](const Event& event) { return event.is<event::SafepointRequested>(); });
    }
}

const Pause* Playback::pauseAtCursor() const {
    const std::deque<History::Entry>& pauses = recording_->history().pauses();
    const auto entry = std::ranges::lower_bound(pauses, position_ - 1, {}, &History::Entry::released);
    const bool inside =
        entry != pauses.end() && entry->requested < position_ && time_ <= entry->pause.releasedAt;
    return inside ? &entry->pause : nullptr;
}

std::function<bool(const Event&)> Playback::filterFor(Step step) const {
    if (step == Step::Milestone || (step == Step::Stop && stops_.empty())) {
        return isMilestone;
    }
    if (step == Step::Object) {
        return isAboutObject;
    }
    return step == Step::Event ? isNotable : +[](const Event& /*event*/) { return false; };
}

void Playback::stepForward(Step step) {
    goal_ = {.time = step == Step::Tick ? time_ + setup_.timeOf({1}) : never, .halts = filterFor(step)};
}

void Playback::stepBack(Step step) {
    const Recording& recording = *recording_;
    const Time floor = step == Step::Tick ? std::max<Time>(time_ - setup_.timeOf({1}), 0) : 0;
    const auto halts = filterFor(step);
    goal_.reset();
    // Time may have run on since the last event, which is then itself the place to go back to.
    const bool ranOn = position_ > recording.begin() && recording[position_ - 1].time < time_;
    for (EventIndex position = ranOn ? position_ : position_ - 1;
         position > recording.begin() && recording[position - 1].time >= floor; --position) {
        if (halts(recording[position - 1]) || stopAt(position)) {
            seekPosition(position);
            return;
        }
    }
    moveTo(std::min(position_, recording.positionAt(floor)), floor);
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

void Playback::requestCollection() {
    if (atEnd()) {
        return;
    }
    if (isLive()) {
        run_->vm().requestCollection();
        return;
    }
    const Time now = time_;
    std::erase_if(requests_, [now](Time tick) { return tick >= now; });
    requests_.push_back(now);
    if (recording_->completeUntil() > now || requestsMade_ >= requests_.size()) {
        restart();
    }
    seekTime(now + 1);
}

} // namespace stillpoint
