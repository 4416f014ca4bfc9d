#include "ui/session.hpp"

#include <cmath>
#include <thread>

namespace stillpoint {
namespace {

constexpr std::chrono::milliseconds frameInterval{16};
constexpr std::chrono::milliseconds workPerFrame{8};

} // namespace

Session::Session(Scenario scenario, Assignments overrides)
    : scenario_{std::move(scenario)}, overrides_{std::move(overrides)} {
    view_ = viewOf(lesson());
    replaceRun(scenario_.setUp(assignments()), lesson());
    began();
    connect(&frames_, &QTimer::timeout, this, &Session::frame);
    frames_.setTimerType(Qt::PreciseTimer);
    frames_.start(frameInterval);
}

Session::View Session::viewOf(const Lesson& lesson) {
    const std::optional<Pane> whole = lesson.showsOneOf(Pane::Compare, Pane::Sweep);
    if (!whole) {
        return View::Run;
    }
    return whole == Pane::Compare ? View::Compare : View::Sweep;
}

bool Session::attempt(const std::function<void()>& start) {
    try {
        start();
    } catch (const std::runtime_error& error) { // bad input, or more than the system will give
        Q_EMIT failed(QString::fromUtf8(error.what()));
        return false;
    }
    began();
    return true;
}

void Session::replaceRun(Setup setup, const Lesson& lesson) {
    if (playback_) {
        playback_->abandonRun(); // or its threads would compete with the new ones
    }
    playback_ = std::make_unique<Playback>(std::move(setup), lesson.stops);
}

Assignments Session::assignmentsFor(const Lesson& lesson, const Assignments& overrides, View view) {
    // Stepped, a comparison is there at once and covers every phase. The user can still choose live.
    const bool stepped = view != View::Run && lesson.suits(ClockKind::Stepped);
    return (stepped ? Assignments{Assignment::of("clock", "stepped")} : Assignments{}) + overrides;
}

void Session::began() {
    if (comparing() && playback_->isLive()) {
        playback_->abandonRun(); // a live comparison needs the processors to itself
    }
    playing_ = playback_->isLive() && !comparing();
    pickedThread_.reset();
    pickedObject_ = 0;
    storyThread_ = tables().program->mostCompiledThread();
    sinceFrame_.start();
    Q_EMIT restarted();
    Q_EMIT changed();
}

void Session::open(const std::string& pathOrLesson) {
    const bool succeeded = attempt([&] {
        Scenario next = Scenario::open(pathOrLesson);
        replaceRun(next.setUp(assignmentsFor(next.lesson(), {}, viewOf(next.lesson()))), next.lesson());
        scenario_ = std::move(next);
        overrides_.clear();
        round_ = 0;
        view_ = viewOf(lesson());
    });
    if (succeeded) {
        Q_EMIT opened();
    }
}

bool Session::setOverrides(Assignments overrides) {
    return attempt([&] {
        replaceRun(scenario_.setUp(assignmentsFor(lesson(), overrides, view_)), lesson());
        overrides_ = std::move(overrides);
    });
}

void Session::reset() {
    attempt([&] { replaceRun(playback_->setup(), lesson()); });
}

void Session::setView(View view) {
    view_ = view;
    playing_ = false;
    // A stepped run can wait where it is. A live one cannot, and would disturb the measuring.
    if (const Setup setup = scenario_.setUp(assignments());
        playback_->isLive() || setup.settings.clock == ClockKind::Live) {
        attempt([&] { replaceRun(setup, lesson()); });
    } else {
        Q_EMIT restarted();
        Q_EMIT changed();
    }
}

void Session::setRound(std::size_t round) {
    if (round < lesson().rounds.size() && round != round_) {
        round_ = round;
        reset();
    }
}

void Session::play() {
    if (playback_->atEnd()) {
        reset();
    }
    playing_ = true;
    owed_ = 0;
    Q_EMIT changed();
}

void Session::steer(const std::function<void()>& command) {
    playing_ = false;
    command();
    playback_->work(workPerFrame);
    followStory();
    Q_EMIT changed();
}

void Session::pause() {
    steer([this] { playback_->dropGoal(); });
}

void Session::stepForward() {
    if (comparing()) {
        setRound(round_ + 1);
        return;
    }
    steer([this] { playback_->stepForward(step_); });
}

void Session::stepBack() {
    if (comparing()) {
        setRound(std::max<std::size_t>(round_, 1) - 1);
        return;
    }
    steer([this] { playback_->stepBack(step_); });
}

void Session::stepThroughPause() {
    steer([this] { playback_->stepThroughPause(); });
}

void Session::seek(Time time) {
    steer([=, this] {
        playback_->seekTime(playback_->isLive() ? std::min(time, playback_->recording().completeUntil())
                                                : time);
    });
}

void Session::requestCollection() {
    const bool wasPlaying = playing_;
    steer([&] {
        playback_->requestCollection();
        playing_ = wasPlaying || playback_->isLive();
    });
}

void Session::goToPause(std::int64_t number) {
    steer([&] {
        playback_->seekTime(never, [number](const Event& event) mutable {
            return event.is<event::SafepointReached>() && --number == 0;
        });
    });
}

void Session::runUntil(Time time, Halt halt) {
    playing_ = false;
    playback_->seekTime(time, [halt, cycleGoesOn = false](const Event& event) mutable {
        const auto* request = event.as<event::SafepointRequested>();
        cycleGoesOn = request != nullptr ? request->operation == Operation::InitialMark ||
                                               request->operation == Operation::Remark
                                         : cycleGoesOn;
        return halt == Halt::AfterPause &&
               (cycleGoesOn ? event.is<event::CollectionEnded>() : event.is<event::SafepointReleased>());
    });
    while (playback_->hasGoal()) {
        playback_->work(workPerFrame);
        if (playback_->isLive()) {
            std::this_thread::sleep_for(std::chrono::milliseconds{2});
        }
    }
    followStory();
    Q_EMIT changed();
}

void Session::setSpeed(int speed) {
    speeds_[playback_->isLive() ? 1 : 0] = speed;
    Q_EMIT changed();
}

double Session::ticksPerSecond() const {
    return std::round(std::pow(10.0, speed() * 3.0 / 100));
}

int Session::slowdown() const {
    return static_cast<int>(std::round(std::pow(10.0, (100 - speed()) * 5.0 / 100)));
}

void Session::pickThread(ThreadId thread) {
    pickedThread_ = pickedThread_ == thread ? std::nullopt : std::optional{thread};
    Q_EMIT changed();
}

void Session::pickObject(ObjectId object) {
    pickedObject_ = pickedObject_ == object ? 0 : object;
    if (pickedObject_ != 0) {
        Q_EMIT objectPicked();
    }
    Q_EMIT changed();
}

void Session::frame() {
    const double seconds = std::min(static_cast<double>(sinceFrame_.restart()) / 1000, 0.1);
    const auto view = [this] {
        return std::tuple{playback_->position(), playback_->time(), busy(),
                          playback_->recording().completeUntil()};
    };
    const auto before = view();
    if (playing_ && !following() && !playback_->hasGoal()) {
        advance(seconds);
    }
    const bool hadGoal = playback_->hasGoal();
    playback_->work(workPerFrame);
    if (following()) {
        playback_->seekHead();
    } else if (hadGoal && playback_->currentStop() && playback_->position() != std::get<0>(before)) {
        playing_ = false;
    }
    playing_ = playing_ && !playback_->atEnd();
    if (view() != before) {
        followStory();
        Q_EMIT changed();
    }
}

void Session::advance(double seconds) {
    owed_ += seconds * (playback_->isLive() ? static_cast<double>(second) / slowdown() : ticksPerSecond());
    if (const auto whole = static_cast<Time>(owed_); whole > 0) {
        owed_ -= static_cast<double>(whole);
        playback_->playUntil(playback_->time() + whole);
    }
}

void Session::followStory() {
    const ThreadsState& state = world().threads;
    const Event latest = world().latest.value_or(Event{.what = event::Gap{}});
    const auto* change = latest.as<event::StateChanged>();
    const bool changed =
        (change != nullptr && change->state == ThreadState::Stopped) || latest.is<event::FrameReplaced>();
    if (state.trouble && state.trouble->thread != vmThreadId) {
        storyThread_ = state.trouble->thread;
    } else if (changed && latest.time == playback_->time()) {
        storyThread_ = latest.thread;
    } else if (state.waiting() && !state.isLate(storyThread_)) {
        for (ThreadId thread = 0; thread < state.threads.size(); ++thread) {
            storyThread_ = state.isLate(thread) ? thread : storyThread_;
        }
    } else if (state.pause && state.pause->reached() && state.pause->straggler() != nullptr) {
        storyThread_ = state.pause->straggler()->thread;
    }
}

} // namespace stillpoint
