// Moving the cursor: by command, and from frame to frame while playing.

#include "ui/session.hpp"

#include <cmath>
#include <thread>

namespace stillpoint {

namespace {

constexpr std::chrono::milliseconds workPerFrame{6};
/// The slider spans so many powers of ten of slow motion.
constexpr double slowDecades = 6;

} // namespace

void Session::play() {
    if (playback_->atEnd()) {
        reset();
    }
    playing_ = true;
    owed_ = 0;
    Q_EMIT changed();
}

void Session::send(const std::function<void()>& command) {
    playing_ = false;
    endReplay();
    sinceCommand_.start();
    command();
    playback_->work(workPerFrame);
    followStory();
    Q_EMIT changed();
}

void Session::pause() {
    send([this] { playback_->dropGoal(); });
}

void Session::stepForwardBy(Playback::Step step) {
    if (comparing()) {
        setRound(round_ + 1);
    } else {
        send([=, this] { playback_->stepForward(step, focusThread()); });
    }
}

void Session::stepBackBy(Playback::Step step) {
    if (comparing()) {
        setRound(std::max<std::size_t>(round_, 1) - 1);
    } else {
        send([=, this] { playback_->stepBack(step, focusThread()); });
    }
}

void Session::turnPage(bool forward) {
    const std::vector<StopFinder::Found>& found = playback_->recording().stops();
    const EventIndex last = found.empty() ? -1 : found.back().position;
    const bool allFound = found.size() == lesson().stops.size() || playback_->recording().finished();
    const bool beyond = allFound && playback_->position() >= last + (forward ? 0 : 1);
    if (!forward) {
        stepBackBy(beyond ? Playback::Step::Milestone : Playback::Step::Stop);
    } else if (comparing() || !playback_->atEnd()) {
        beyond && playback_->isLive() && !comparing()
            ? stepThroughPause()
            : stepForwardBy(beyond ? Playback::Step::Milestone : Playback::Step::Stop);
    }
}

void Session::stepThroughPause() {
    bool found = false;
    send([&] { found = playback_->stepThroughPause(); });
    if (!found) {
        requestCollection();
    }
    if (!found && playback_->runsByItself()) {
        send([this] {
            playback_->seekTime(never,
                                [](const Event& event) { return event.is<event::SafepointRequested>(); });
        });
    }
}

void Session::seek(Time time) {
    send([=, this] {
        playback_->seekTime(playback_->runsByItself() ? std::min(time, playback_->recording().completeUntil())
                                                      : time);
    });
}

void Session::goToPause(std::int64_t number) {
    send([&] {
        playback_->seekTime(never, [number](const Event& event) mutable {
            return event.is<event::SafepointReached>() && --number == 0;
        });
    });
}

void Session::replay(const History::Entry& entry) {
    constexpr double lasts = 4.0 * second;
    const Time until = entry.pause.releasedAt;
    const double decades = std::log10(lasts / static_cast<double>(std::max<Time>(entry.pause.total(), 1)));
    send([this, position = entry.requested + 1] {
        playback_->dropGoal();
        playback_->seekPosition(position);
    });
    replayUntil_ = until;
    speeds_[1] = std::clamp(100 - static_cast<int>(std::lround(decades * 100 / slowDecades)), 0, 95);
    play();
}

void Session::endReplay() {
    if (std::exchange(replayUntil_, never) != never) {
        speeds_[1] = 100;
        playing_ = false;
    }
}

void Session::runUntil(Time time, Halt halt) {
    playing_ = false;
    playback_->seekTime(
        time,
        halt != Halt::AfterPause ? Playback::Filter{} : [cycleGoesOn = false](const Event& event) mutable {
            const auto* request = event.as<event::SafepointRequested>();
            cycleGoesOn = request != nullptr ? request->operation == Operation::InitialMark ||
                                                   request->operation == Operation::Remark
                                             : cycleGoesOn;
            return cycleGoesOn ? event.is<event::CollectionEnded>() : event.is<event::SafepointReleased>();
        });
    if (halt == Halt::AtStop) {
        playback_->playUntil(time);
    }
    while (playback_->hasGoal()) {
        playback_->work(workPerFrame);
        if (playback_->runsByItself()) {
            std::this_thread::sleep_for(std::chrono::milliseconds{2});
        }
    }
    followStory();
    Q_EMIT changed();
}

void Session::toggleBreakpoint(const Breakpoint& breakpoint) {
    if (breakpoints_.erase(breakpoint) == 0) {
        breakpoints_.insert(breakpoint);
    }
    playback_->setBreakpoints(breakpoints_);
    Q_EMIT changed();
}

void Session::setSpeed(int speed) {
    speeds_[playback_->isLive() ? 1 : 0] = speed;
    Q_EMIT changed();
}

double Session::ticksPerSecond() const {
    return std::pow(10.0, speed() * 3.0 / 100);
}

int Session::slowdown() const {
    return static_cast<int>(std::round(std::pow(10.0, (100 - speed()) * slowDecades / 100)));
}

void Session::frame() {
    const double seconds = std::min(static_cast<double>(sinceFrame_.restart()) / 1000, 0.1);
    const auto view = [this] {
        return std::tuple{playback_->position(), playback_->time(), busy(),
                          playback_->recording().completeUntil(), labouring()};
    };
    const auto before = view();
    const bool keepsUp = following() && playback_->runsByItself();
    if (playing_ && !keepsUp && !playback_->hasGoal()) {
        advance(seconds);
    }
    const bool hadGoal = playback_->hasGoal();
    playback_->work(workPerFrame);
    if (keepsUp) {
        playback_->follow();
    }
    const bool halted = playback_->breakpointHit() || (hadGoal && !following() && playback_->currentStop());
    playing_ = playing_ && !playback_->atEnd() && (!halted || playback_->position() == std::get<0>(before));
    if (playback_->time() >= replayUntil_) {
        endReplay();
    }
    if (view() != before) {
        followStory();
        Q_EMIT changed();
    }
}

void Session::advance(double seconds) {
    owed_ += seconds * (playback_->isLive() ? static_cast<double>(second) / slowdown() : ticksPerSecond());
    if (const auto whole = static_cast<Time>(owed_); whole > 0) {
        owed_ -= static_cast<double>(whole);
        playback_->playUntil(std::min(playback_->time() + whole, replayUntil_));
    }
}

/// The thread that a lesson's stop names, or else the one on which the event of a stop or a breakpoint happened.
std::optional<ThreadId> Session::threadAtHalt() const {
    const std::optional<std::size_t> index = playback_->currentStop();
    const Stop* stop = index ? &lesson().stops[*index] : nullptr;
    const std::vector<ThreadInfo>& threads = tables().program->threads;
    for (ThreadId thread = 0; stop != nullptr && stop->thread && thread < world().threads.threads.size();
         ++thread) {
        if (sameWord(stop->thread->text, tables().threadName(thread))) {
            return thread;
        }
    }
    const bool halted = playback_->breakpointHit() || (stop != nullptr && stop->anchor != Anchor::Start);
    const ThreadId actor = halted ? playback_->recording()[playback_->position() - 1].thread : vmThreadId;
    return actor != vmThreadId && !threads[actor].builtIn ? std::optional{actor} : std::nullopt;
}

void Session::followStory() {
    const ThreadsState& state = world().threads;
    const Event latest = world().latest.value_or(Event{.what = event::Gap{}});
    const auto* change = latest.as<event::StateChanged>();
    const bool changed = (change != nullptr && change->state == ThreadState::Stopped) ||
                         latest.is<event::FrameReplaced>() ||
                         (latest.is<event::SkipEnded>() && latest.thread != vmThreadId);
    if (const std::optional<ThreadId> subject = threadAtHalt()) {
        storyThread_ = *subject;
    } else if (state.trouble && state.trouble->thread != vmThreadId) {
        storyThread_ = state.trouble->thread;

    } else if (changed && latest.time == playback_->time()) {
        storyThread_ = latest.thread;
    } else if (state.waiting() && (storyThread_ >= state.threads.size() || !state.isLate(storyThread_))) {
        for (ThreadId thread = 0; thread < state.threads.size(); ++thread) {
            storyThread_ = state.isLate(thread) ? thread : storyThread_;
        }
    } else if (state.pause && state.pause->reached() && state.pause->straggler() != nullptr) {
        storyThread_ = state.pause->straggler()->thread;
    }
}

} // namespace stillpoint
