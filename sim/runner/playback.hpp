// A run, its recording, and a cursor in that recording.
//
// The cursor can be sent to a place that has not been recorded yet. It then has a goal, and `work`
// carries on towards it a little at a time, so that a window stays responsive.
//
// A stepped run is only ever run as far as the cursor needs. A live run goes on regardless.
#pragma once

#include "sim/runner/run.hpp"
#include "sim/trace/recording.hpp"

#include <chrono>

namespace stillpoint {

class Playback {
public:
    /// What counts as one step. Every kind also halts at the lesson's stops.
    enum class Step : std::uint8_t { Tick, Event, Object, Milestone, Stop };

    Playback(Setup setup, std::vector<Stop> stops);

    [[nodiscard]] const Setup& setup() const { return setup_; }
    [[nodiscard]] const Recording& recording() const { return *recording_; }
    [[nodiscard]] const WorldState& world() const { return *world_; }
    [[nodiscard]] EventIndex position() const { return position_; }
    [[nodiscard]] Time time() const { return time_; }
    [[nodiscard]] bool isLive() const { return setup_.settings.clock == ClockKind::Live; }
    [[nodiscard]] bool atEnd() const { return world_->threads.outcome.has_value(); }
    /// The lesson's stop that the cursor is on, as an index into its stops.
    [[nodiscard]] std::optional<std::size_t> currentStop() const;

    /// Takes in a live run's new events, and works towards the goal for about so long.
    void work(std::chrono::nanoseconds budget);
    [[nodiscard]] bool hasGoal() const { return goal_.has_value(); }
    void dropGoal() { goal_.reset(); }

    void stepForward(Step step);
    void stepBack(Step step);
    /// To that time, or to an earlier event for which `halts` holds.
    void seekTime(Time time, std::function<bool(const Event&)> halts = {});
    /// Like `seekTime`, but it halts at a lesson's stop on the way.
    void playUntil(Time time);
    void seekPosition(EventIndex position);
    /// To the newest moment that has been recorded.
    void seekHead();
    /// Within a pause, to its next milestone. Outside one, to the start of the next, or else of the
    /// last. If there is none to go to, it requests one.
    void stepThroughPause();
    /// The pause that the cursor is in, or has just seen out.
    [[nodiscard]] const Pause* pauseAtCursor() const;

    /// Live, now. Stepped, in the tick after the cursor: if the run had already got further, it is
    /// run again from the start with this one more command, and what lay ahead is forgotten.
    void requestCollection();
    /// Ends the run, to free the processors. The recording stays.
    void abandonRun() { run_->abandon(); }

private:
    struct Goal {
        Time time = never;
        std::function<bool(const Event&)> halts;
        bool haltsAtStops = true;
    };

    void restart();
    void extend(Time until);
    [[nodiscard]] std::function<bool(const Event&)> filterFor(Step step) const;
    [[nodiscard]] std::optional<std::size_t> stopAt(EventIndex position) const;
    /// Moves the cursor over what is recorded. Returns whether the goal has been reached.
    bool approach(const Goal& goal);
    void moveTo(EventIndex position, Time time);

    Setup setup_;
    std::vector<Stop> stops_;
    std::vector<Time> requests_; ///< stepped: the ticks after which the user asked for a collection
    std::size_t requestsMade_ = 0;
    std::unique_ptr<Run> run_;
    std::unique_ptr<Recording> recording_;
    std::unique_ptr<WorldState> world_;
    EventIndex position_ = 0;
    Time time_ = 0;
    std::optional<Goal> goal_;
    std::vector<Event> batch_;
};

} // namespace stillpoint
