#pragma once

#include "sim/course/solution.hpp"
#include "sim/exchange/side_by_side.hpp"
#include "sim/runner/playback.hpp"
#include "sim/trace/slot.hpp"
#include "ui/selection.hpp"

#include <QElapsedTimer>
#include <QObject>
#include <QTimer>

namespace stillpoint {

/// What the window is showing, and all that its controls can do: a scenario, the user's choices, and
/// a playback of the run that they give. A change that fails leaves the current run untouched.
class Session : public QObject {
    Q_OBJECT

public:
    enum class View : std::uint8_t { Run, Compare, Sweep, Collectors, Setting, SideBySide };

    /// If the scenario came in a recording or stands for a log, that is shown, unless there are overrides.
    /// Throws BadInput.
    Session(Scenario scenario, Assignments overrides, std::shared_ptr<const Recorded> recorded = {});
    ~Session() override;

    [[nodiscard]] const Scenario& scenario() const { return scenario_; }
    [[nodiscard]] const Lesson& lesson() const { return scenario_.lesson(); }
    /// The user's choices, and the clock that Compare prefers.
    [[nodiscard]] Assignments assignments() const { return assignmentsFor(overrides(), view_); }
    [[nodiscard]] const Assignments& overrides() const { return overrides_.back(); }
    /// With every change that the user has made, although the run may have begun without some.
    [[nodiscard]] const Settings& settings() const { return *settings_; }
    /// Whether the user's settings or hand have made the run, up to the cursor, another than the lesson's own.
    [[nodiscard]] bool departed() const;
    [[nodiscard]] const Playback& playback() const { return *playback_; }
    [[nodiscard]] const WorldState& world() const { return playback_->world(); }
    [[nodiscard]] const RunTables& tables() const { return world().tables(); }

    // Each of these starts a new run, and returns false if it is refused.
    bool open(const std::string& pathOrLesson, const JavaOptions& java = {});
    /// Makes the solution's run of the scenario that is open, and goes to its end. Throws BadInput.
    void retrace(const Solution& solution);
    /// The stepped run with just these settings, at that place in it.
    bool visit(Assignments overrides, EventIndex position, Time time);
    /// A new text of the same scenario is run as far as the old one had got.
    bool load(const ScenarioText& source, std::shared_ptr<const Recorded> recorded = {});
    bool set(std::string_view key, std::string_view value) {
        return setOverrides(overrides() + Assignments{Assignment::of(key, value)});
    }
    bool setOverrides(Assignments overrides);
    void reset();

    // Runs that come from elsewhere (session_stored.cpp).
    /// The recording or log that was opened, although its scenario may have been run afresh since.
    [[nodiscard]] const Recorded* recorded() const { return recorded_.get(); }
    /// Null unless a JVM's log is shown.
    [[nodiscard]] const LoggedRun* log() const { return recorded_ ? recorded_->log() : nullptr; }
    [[nodiscard]] Recipe recipe() const { return Recipe::of(scenario_, overrides_, playback_->setup()); }
    /// To the log's pause with that index.
    void goToLogged(std::size_t pause);
    void goToEnd() { seek(never); }
    /// Sets that recording or log beside this run.
    void compareWith(const std::string& path);
    /// Runs the program on the user's own `java`, once, and sets that beside this run.
    void compareWithHotSpot();
    /// This run first. Throws BadInput.
    [[nodiscard]] std::vector<Side> sides() const;

    // Forks of a stepped run, at the cursor (session_forks.cpp).
    void requestCollection();
    void steer(Steering how, ThreadId thread);
    void store(const ReferenceSlot& slot, ObjectId target);
    /// What cannot change under a running program is replayed from the start. A live run starts again.
    bool change(const Assignments& changes);
    bool change(std::string_view key, std::string_view value) { return change({Assignment::of(key, value)}); }
    void setPoll(const LineName& line, bool wanted);
    [[nodiscard]] bool canFork() const { return !playback_->isLive() && !playback_->atEnd() && !comparing(); }
    [[nodiscard]] bool canUndo() const { return !undo_.empty(); }
    [[nodiscard]] bool canRedo() const { return !redo_.empty(); }
    void undo() { goBetween(undo_, redo_); }
    void redo() { goBetween(redo_, undo_); }

    // The cursor (session_cursor.cpp).
    [[nodiscard]] bool playing() const { return playing_; }
    /// Whether the view is keeping up with a live run.
    [[nodiscard]] bool following() const { return playing_ && playback_->isLive() && slowdown() == 1; }
    /// Whether it is moving, or still on its way to where it was sent.
    [[nodiscard]] bool busy() const { return playing_ || playback_->hasGoal(); }
    /// Whether it has been on its way for long enough to say so.
    [[nodiscard]] bool labouring() const {
        return playback_->hasGoal() && !playing_ && sinceCommand_.hasExpired(250);
    }
    void play();
    void pause();
    void togglePlay() { busy() ? pause() : play(); }
    void setStep(Playback::Step step) { step_ = step; }
    [[nodiscard]] Playback::Step step() const { return step_; }
    void stepForward() { stepForwardBy(step_); }
    void stepBack() { stepBackBy(step_); }
    /// What a presenter's clicker does: from stop to stop, and once there are no more, through the pauses.
    void turnPage(bool forward);
    void stepThroughPause();
    void seek(Time time);
    /// To where the `number`th pause has been reached, from the start of a run.
    void goToPause(std::int64_t number);
    /// Live: plays a pause that is over again, slowly enough to follow.
    void replay(const History::Entry& entry);
    enum class Halt : std::uint8_t { Never, AfterPause, AtStop };
    /// For a caller with no event loop: returns once the cursor is at that time or at the run's end,
    /// or if so asked, at the end of the first pause or at the lesson's next stop.
    void runUntil(Time time, Halt halt);
    [[nodiscard]] const std::set<Breakpoint>& breakpoints() const { return breakpoints_; }
    void toggleBreakpoint(const Breakpoint& breakpoint);

    /// From 0 to 100, kept for each clock.
    [[nodiscard]] int speed() const { return speeds_[playback_->isLive() ? 1 : 0]; }
    void setSpeed(int speed);
    [[nodiscard]] double ticksPerSecond() const;
    /// How many times slower than life a live run is shown.
    [[nodiscard]] int slowdown() const;

    [[nodiscard]] View view() const { return view_; }
    [[nodiscard]] bool comparing() const { return view_ != View::Run; }
    void setView(View view);
    /// Goes to the view of these values of one setting or parameter.
    bool compareOn(const std::string& key, const std::vector<std::string>& values);
    /// What the view sets side by side.
    [[nodiscard]] std::vector<Variant> variants() const;
    /// The view that a lesson opens in.
    [[nodiscard]] static View viewOf(const Lesson& lesson);
    /// Which of the lesson's rounds Compare shows. Stepping turns to the next or the last.
    [[nodiscard]] std::size_t round() const { return round_; }
    void setRound(std::size_t round);
    /// How long Compare lets each variant run.
    [[nodiscard]] std::optional<Duration> compareLimit() const { return compareLimit_; }
    void setCompareLimit(std::optional<Duration> limit) { compareLimit_ = limit; }

    /// Whether the class library's code, roots and objects are shown like the program's own.
    [[nodiscard]] bool showsInternals() const { return showsInternals_; }
    void showInternals(bool shown);
    /// Runs a Java program again under the stepped clock, with events off as far as that value of `skipTo`.
    bool skipTo(std::string_view target) {
        return setOverrides(
            overrides() + Assignments{Assignment::of("clock", "stepped"), Assignment::of("skipTo", target)});
    }

    [[nodiscard]] const Selection& selection() const { return selection_; }
    void select(const Selection& selection);
    /// The thread that the user picked, or else the one that the story is about.
    [[nodiscard]] ThreadId focusThread() const {
        const ThreadId wanted = selection_.thread.value_or(storyThread_);
        return wanted < world().threads.threads.size() ? wanted : 0; // it may not have been started yet
    }

    // NOLINTBEGIN(readability-inconsistent-declaration-parameter-name): moc numbers the parameters
Q_SIGNALS:
    /// A file or a lesson has been read, and is about to be loaded, unless it has a mistake.
    void read(const stillpoint::ScenarioText& source);
    /// There is another scenario. `restarted` has just been sent.
    void opened();
    /// That scenario came in a solution.
    void solutionOpened(const stillpoint::Solution& solution);
    /// There is a new run, and perhaps a new scenario.
    void restarted();
    /// The cursor has moved, or something else that the panes show has changed.
    void changed();
    void paneWanted(stillpoint::Pane pane, bool evenOverThreads);
    void failed(const QString& message);
    void noted(const QString& message);
    // NOLINTEND(readability-inconsistent-declaration-parameter-name)

private:
    /// A run, and a place in it.
    struct Branch {
        Setup setup;
        std::vector<Assignments> overrides;
        EventIndex position = never;
        Time time = -1; ///< for where a run opens, which may be in the middle of tick 0
        Selection selection;
    };

    /// Runs `action`, which may throw.
    bool attempt(const std::function<void()>& action);
    void begin(Branch branch);
    /// The recorded run, or else a new one.
    void beginOpened(Assignments overrides, Time time = -1);
    /// Whatever the user should know about what has been opened.
    [[nodiscard]] QString warnings() const;
    [[nodiscard]] static QString warningsAbout(const Recorded& recorded);
    void addSide(const Recorded& recorded);
    /// The same, so that it can be undone.
    void fork(Branch branch);
    void intervene(const Intervention& intervention);
    /// Runs `action` at the end of the cursor's tick, where a fork can come. If it forks, undo returns to
    /// where the cursor was. If not, the cursor does.
    void atEndOfTick(const std::function<void()>& action);
    void storeNow(const ReferenceSlot& slot, ObjectId target, bool wasCollecting);
    void revise(const Assignments& changes);
    void goBetween(std::vector<Branch>& from, std::vector<Branch>& to);
    [[nodiscard]] Branch here() const {
        return {playback_->setup(), overrides_, playback_->position(), playback_->time(), selection_};
    }
    [[nodiscard]] Branch fromStart(Assignments overrides) const;
    /// The user's choices as they were at the cursor.
    [[nodiscard]] const Assignments& overridesSoFar() const { return overrides_[world().threads.revision]; }
    [[nodiscard]] Assignments assignmentsFor(const Assignments& overrides, View view) const;

    void stepForwardBy(Playback::Step step);
    void stepBackBy(Playback::Step step);
    void send(const std::function<void()>& command);
    void frame();
    void advance(double seconds);
    void endReplay();
    [[nodiscard]] std::optional<ThreadId> threadAtHalt() const;
    void followStory();

    Scenario scenario_;
    std::shared_ptr<const Recorded> recorded_;
    std::vector<Assignments> overrides_; ///< at the start of the run, and after each revision
    std::unique_ptr<Settings> settings_;
    std::unique_ptr<Playback> playback_;
    bool beganAsWritten_ = true;
    std::vector<Branch> undo_;
    std::vector<Branch> redo_;

    QTimer frames_;
    QElapsedTimer sinceFrame_;
    QElapsedTimer sinceCommand_;
    Playback::Step step_ = Playback::Step::Event;
    std::set<Breakpoint> breakpoints_;
    std::array<int, 2> speeds_{40, 100};
    double owed_ = 0; ///< time that should have been played, but is less than a whole unit
    bool playing_ = false;
    Time replayUntil_ = never;

    View view_ = View::Run;
    std::vector<Variant> chosenVariants_;
    std::vector<std::pair<std::string, Side>> sides_; ///< by their paths
    std::size_t round_ = 0;
    std::optional<Duration> compareLimit_;
    Selection selection_;
    ThreadId storyThread_ = 0;
    bool showsInternals_ = false;
};

} // namespace stillpoint
