#pragma once

#include "sim/runner/playback.hpp"

#include <QElapsedTimer>
#include <QObject>
#include <QTimer>

namespace stillpoint {

/// What the window is showing, and all that its controls can do: a scenario, the user's choices, and
/// a playback of the run that they give. A change that fails leaves the current run untouched.
class Session : public QObject {
    Q_OBJECT

public:
    enum class View : std::uint8_t { Run, Compare, Sweep, Collectors };

    /// Throws BadInput.
    Session(Scenario scenario, Assignments overrides);

    [[nodiscard]] const Scenario& scenario() const { return scenario_; }
    [[nodiscard]] const Lesson& lesson() const { return scenario_.lesson(); }
    /// What the run is set up with: the user's choices, and the clock that Compare prefers.
    [[nodiscard]] Assignments assignments() const { return assignmentsFor(lesson(), overrides_, view_); }
    [[nodiscard]] const Assignments& overrides() const { return overrides_; }
    [[nodiscard]] const Playback& playback() const { return *playback_; }
    [[nodiscard]] const Settings& settings() const { return playback_->setup().settings; }
    [[nodiscard]] const WorldState& world() const { return playback_->world(); }
    [[nodiscard]] const RunTables& tables() const { return world().tables(); }

    // Each of these starts a new run.
    void open(const std::string& pathOrLesson);
    void set(std::string_view key, std::string_view value) {
        setOverrides(overrides_ + Assignments{Assignment::of(key, value)});
    }
    /// Returns false if they are refused.
    bool setOverrides(Assignments overrides);
    void reset();

    [[nodiscard]] bool playing() const { return playing_; }
    /// Whether the view is keeping up with a live run.
    [[nodiscard]] bool following() const { return playing_ && playback_->isLive() && slowdown() == 1; }
    /// Whether it is moving, or still on its way to where it was sent.
    [[nodiscard]] bool busy() const { return playing_ || playback_->hasGoal(); }
    void play();
    void pause();
    void togglePlay() { busy() ? pause() : play(); }
    void setStep(Playback::Step step) { step_ = step; }
    [[nodiscard]] Playback::Step step() const { return step_; }
    void stepForward();
    void stepBack();
    void stepThroughPause();
    void seek(Time time);
    void requestCollection();
    /// To where the `number`th pause has been reached, from the start of a run.
    void goToPause(std::int64_t number);
    enum class Halt : std::uint8_t { Never, AfterPause };
    /// For a caller with no event loop: returns once the cursor is at that time or at the run's end,
    /// or if so asked, at the end of the first pause.
    void runUntil(Time time, Halt halt);

    /// From 0 to 100, kept for each clock.
    [[nodiscard]] int speed() const { return speeds_[playback_->isLive() ? 1 : 0]; }
    void setSpeed(int speed);
    [[nodiscard]] double ticksPerSecond() const;
    /// How many times slower than life a live run is shown.
    [[nodiscard]] int slowdown() const;

    [[nodiscard]] View view() const { return view_; }
    [[nodiscard]] bool comparing() const { return view_ != View::Run; }
    void setView(View view);
    /// The view that a lesson opens in.
    [[nodiscard]] static View viewOf(const Lesson& lesson);
    /// Which of the lesson's rounds Compare shows. Stepping turns to the next or the last.
    [[nodiscard]] std::size_t round() const { return round_; }
    void setRound(std::size_t round);
    /// How long Compare lets each variant run.
    [[nodiscard]] std::optional<Duration> compareLimit() const { return compareLimit_; }
    void setCompareLimit(std::optional<Duration> limit) { compareLimit_ = limit; }

    /// The thread that the user picked, or else the one that the story is about.
    [[nodiscard]] ThreadId focusThread() const { return pickedThread_.value_or(storyThread_); }
    void pickThread(ThreadId thread);
    [[nodiscard]] ObjectId pickedObject() const { return pickedObject_; }
    void pickObject(ObjectId object);

Q_SIGNALS:
    /// There is a new scenario. `restarted` has just been sent.
    void opened();
    /// There is a new run, and perhaps a new scenario.
    void restarted();
    /// The cursor has moved, or something else that the panes show has changed.
    void changed();
    void objectPicked();
    void failed(const QString& message);

private:
    /// Runs `start`, which may throw.
    bool attempt(const std::function<void()>& start);
    void replaceRun(Setup setup, const Lesson& lesson);
    static Assignments assignmentsFor(const Lesson& lesson, const Assignments& overrides, View view);
    void began();
    void steer(const std::function<void()>& command);
    void frame();
    void advance(double seconds);
    void followStory();

    Scenario scenario_;
    Assignments overrides_;
    std::unique_ptr<Playback> playback_;
    QTimer frames_;
    QElapsedTimer sinceFrame_;
    Playback::Step step_ = Playback::Step::Event;
    std::array<int, 2> speeds_{40, 100};
    double owed_ = 0; ///< time that should have been played, but is less than a whole unit
    bool playing_ = false;
    View view_ = View::Run;
    std::size_t round_ = 0;
    std::optional<Duration> compareLimit_;
    std::optional<ThreadId> pickedThread_;
    ThreadId storyThread_ = 0;
    ObjectId pickedObject_ = 0;
};

} // namespace stillpoint
