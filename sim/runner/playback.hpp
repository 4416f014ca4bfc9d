// A run, its recording, and a cursor in that recording.
//
// The cursor can be sent to a place that is far off, or has not been recorded yet. It then has a goal, and
// `work` carries on towards it a little at a time, so that a window stays responsive.
//
// A stepped run is a pure function of its setup. So what the recording has forgotten is had by running
// it again, and to fork it is to run it again with one more intervention. A stored run is likewise read again.
#pragma once

#include "sim/runner/watched_run.hpp"
#include "sim/trace/breakpoint.hpp"
#include "sim/trace/recording.hpp"

#include <chrono>

namespace stillpoint {

class Playback {
public:
    /// What counts as one step. Every kind also halts at the lesson's stops, and going forward, at breakpoints.
    enum class Step : std::uint8_t { Tick, Instruction, Event, Object, Milestone, Pause, Stop };
    using Filter = std::function<bool(const Event&)>;

    /// May add to each batch of a run's events, before they are recorded.
    using Annotate = std::function<void(std::vector<Event>&)>;
    using Annotator = std::function<Annotate(const RunTables&, const Settings&)>;

    Playback(Setup setup, std::vector<Stop> stops, EventIndex capacity = Recording::defaultCapacity,
             Annotator annotator = {});

    [[nodiscard]] const Setup& setup() const { return setup_; }
    [[nodiscard]] const Recording& recording() const { return *recording_; }
    [[nodiscard]] const WorldState& world() const { return *world_; }
    [[nodiscard]] EventIndex position() const { return position_; }
    [[nodiscard]] Time time() const { return time_; }
    [[nodiscard]] bool isLive() const { return setup_.settings.clock == ClockKind::Live; }
    [[nodiscard]] bool isStored() const { return setup_.stored != nullptr; }
    /// Whether real threads make its events, which then come whether or not they are asked for.
    [[nodiscard]] bool runsByItself() const { return isLive() && !isStored(); }
    [[nodiscard]] bool atEnd() const { return world_->threads.outcome.has_value(); }
    /// The lesson's stop that the cursor is on, as an index into its stops.
    [[nodiscard]] std::optional<std::size_t> currentStop() const;
    /// The pause that the cursor is in, or has just seen out.
    [[nodiscard]] const Pause* pauseAtCursor() const;

    void setBreakpoints(std::set<Breakpoint> breakpoints) { breakpoints_ = std::move(breakpoints); }
    /// The one that has brought the cursor to a halt where it is.
    [[nodiscard]] const std::optional<Breakpoint>& breakpointHit() const { return hit_; }

    /// Takes in a live run's new events, and works towards the goal for about so long.
    void work(std::chrono::nanoseconds budget);
    [[nodiscard]] bool hasGoal() const { return goal_.has_value(); }
    /// From 0 to 1, if it is known how far off the goal is.
    [[nodiscard]] std::optional<double> progress() const;
    /// Whether it is still short of where the run was to go with events off.
    [[nodiscard]] bool skipping() const {
        return !isLive() && setup_.settings.vm.skipTo && !world_->skipEnded && !atEnd();
    }
    /// Whether steps pass over the class library's instructions.
    void hideInternals(bool hidden) { hidesInternals_ = hidden; }
    void dropGoal() { goal_.reset(); }

    // An instruction is one of that thread's. Live, there are none, and it is an event.
    void stepForward(Step step, ThreadId thread = everyThread);
    void stepBack(Step step, ThreadId thread = everyThread);
    /// To that time, or to an earlier event for which `halts` holds.
    void seekTime(Time time, Filter halts = {});
    /// Like `seekTime`, but it halts at a lesson's stop or a breakpoint on the way.
    void playUntil(Time time);
    /// To a place that the cursor of the same run has been at.
    void seekPlace(EventIndex position, Time time);
    void seekPosition(EventIndex position);
    /// To the newest moment that has been recorded, unless there is a breakpoint on the way.
    void follow();
    /// Within a pause, to its next milestone. Outside one, to the start of the next, or else of the last.
    /// Returns false if there is none to go to.
    [[nodiscard]] bool stepThroughPause();
    /// Stepped: to the end of the tick that the cursor is in, which is where an intervention comes.
    void finishTick() { moveTo(recording_->positionAt(time_), time_); }

    /// Stepped: this run as far as the cursor, and then that. What the user had done further on is left out.
    [[nodiscard]] Setup forked(Intervention intervention) const;
    // Live only.
    void requestCollection() { run_->requestCollection(); }
    /// Ends the run, to free the processors. The recording stays.
    void abandonRun() { run_->abandon(); }

private:
    struct Goal {
        Time time = never;
        Filter halts;
        bool haltsAtStops = true; ///< and at breakpoints
        EventIndex position = never;
        bool backwards = false; ///< from `position`, which comes down as the search goes on
    };

    void restart();
    void extend();
    [[nodiscard]] Filter filterFor(Step step, ThreadId thread) const;
    [[nodiscard]] std::optional<std::size_t> stopAt(EventIndex position) const;
    // Each does a little of the work, and returns whether the goal has been reached.
    bool approach(const Goal& goal);
    bool retreat(Goal& goal);
    /// Returns whether something halted the cursor on its way.
    bool walk(const Goal& goal, EventIndex end);
    void moveTo(EventIndex position, Time time);

    Setup setup_;
    std::vector<Stop> stops_;
    EventIndex capacity_;
    Annotator annotator_;
    Annotate annotate_;
    std::unique_ptr<WatchedRun> run_;
    std::unique_ptr<Recording> recording_;
    std::unique_ptr<WorldState> world_;
    EventIndex position_ = 0;
    Time time_ = 0;
    std::optional<Goal> goal_;
    std::set<Breakpoint> breakpoints_;
    std::optional<Breakpoint> hit_;
    std::vector<Event> batch_;
    bool hidesInternals_ = true;
};

} // namespace stillpoint
