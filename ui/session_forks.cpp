// Doing something else from the cursor on, and taking that back.
//
// A fork is a new run whose setup has one more intervention, with the cursor sent to the same tick. Up to
// there it is the same run, since a stepped run is a pure function of its setup.

#include "sim/runner/cures.hpp"
#include "ui/session.hpp"
#include "ui/text/language.hpp"

namespace stillpoint {

void Session::fork(Branch branch) {
    // Before the new run is announced, so that its listeners find something to undo.
    undo_.push_back(here());
    try {
        begin(std::move(branch));
    } catch (...) {
        undo_.pop_back();
        throw;
    }
    redo_.clear();
}

void Session::goBetween(std::vector<Branch>& from, std::vector<Branch>& to) {
    if (!from.empty()) {
        to.push_back(here());
        Branch branch = std::move(from.back());
        from.pop_back();
        view_ = View::Run;
        attempt([&] { begin(std::move(branch)); });
    }
}

void Session::intervene(const Intervention& intervention) {
    if (!canFork()) {
        return;
    }
    // What it does shows in the next tick, unless it is a change to the world as it stands.
    Branch branch{playback_->forked(intervention), overrides_, never,
                  playback_->time() + (intervention.how <= Steering::MoveOnly ? 1 : 0), selection_};
    branch.overrides.resize(branch.setup.settings.vm.revisions.size() + 1);
    attempt([&] { fork(std::move(branch)); });
}

void Session::atEndOfTick(const std::function<void()>& action) {
    Branch left = here();
    const std::size_t forks = undo_.size();
    playback_->finishTick();
    attempt(action);
    if (undo_.size() > forks) {
        undo_.back() = std::move(left);
    } else {
        send([&] { playback_->seekPlace(left.position, left.time); });
    }
}

void Session::requestCollection() {
    if (playback_->runsByItself()) {
        playback_->requestCollection();
        send([this] { playing_ = true; });
    } else if (!playback_->isLive()) {
        const bool wasPlaying = playing_;
        intervene({Steering::Collect});
        playing_ = wasPlaying;
    }
}

void Session::steer(Steering how, ThreadId thread) {
    intervene({how, thread});
}

void Session::store(const ReferenceSlot& slot, ObjectId target) {
    if (playback_->isLive() || lesson().challenge) {
        Q_EMIT failed(lesson().challenge ? Ui::tr("In a challenge, only the program changes references.")
                                         : Ui::tr("References can be changed only under the stepped clock."));
        return;
    }
    const std::variant<HandStore, StoreRefusal> before = storeInto(slot, target, world());
    const auto* refusal = std::get_if<StoreRefusal>(&before);
    atEndOfTick([&] { storeNow(slot, target, refusal != nullptr && *refusal == StoreRefusal::Collecting); });
}

void Session::storeNow(const ReferenceSlot& slot, ObjectId target, bool wasCollecting) {
    const std::variant<HandStore, StoreRefusal> store = storeInto(slot, target, world());
    if (const auto* allowed = std::get_if<HandStore>(&store); allowed != nullptr && canFork()) {
        intervene({Steering::Store, vmThreadId, *allowed});
    } else if (!canFork()) {
        Q_EMIT failed(Ui::tr("The run is over. Step back, and then change the reference."));
    } else {
        const std::array reasons{
            wasCollecting
                ? Ui::tr(
                      "No thread could store a reference now: the VM thread is at work. Step past the pause "
                      "first.")
                : Ui::tr("A collection begins later in this tick, and a store comes between two ticks. Step "
                         "back, and then change the reference."),
            Ui::tr("That slot is the VM's own, or is about to be overwritten. Choose a field, a static or a "
                   "variable."),
            Ui::tr(
                "No thread could do that: the program can only touch objects that are strongly reachable.")};
        Q_EMIT failed(reasons[static_cast<std::size_t>(std::get<StoreRefusal>(store))]);
    }
}

bool Session::change(const Assignments& changes) {
    // A challenge is judged with its settings from the first tick.
    if (!canFork() || playback_->time() == 0 || lesson().challenge) {
        return setOverrides(overrides() + changes);
    }
    const std::size_t forks = undo_.size();
    atEndOfTick([&] { revise(changes); });
    return undo_.size() > forks;
}

void Session::revise(const Assignments& changes) {
    Branch replayed = fromStart(overridesSoFar() + changes);
    const Settings& wanted = replayed.setup.settings;
    Branch revised{playback_->forked({Steering::Revise}), overrides_, never, playback_->time()};
    Settings& running = revised.setup.settings;
    const std::optional<Revision> revision = running.vm.revisionTo(wanted.vm);
    if (revision && wanted.tier == running.tier &&
        std::ranges::all_of(changes, [](const Assignment& one) { return isSetting(one.key.text); })) {
        running.vm.revisions.push_back(*revision);
        revised.overrides.resize(running.vm.revisions.size());
        revised.overrides.push_back(replayed.overrides.front());
        fork(std::move(revised));
        return;
    }
    const bool stepped = wanted.clock == ClockKind::Stepped;
    const bool steered = std::ranges::any_of(
        revised.setup.interventions, [](const Intervention& one) { return one.how != Steering::Revise; });
    replayed.time = revised.time;
    fork(std::move(replayed));
    if (stepped) {
        Q_EMIT noted(
            Ui::tr("That cannot change under a running program, so this is a new run, replayed to tick %1.")
                .arg(revised.time) +
            (steered ? " " + Ui::tr("What you had done by hand is left out; Undo brings it back.") : ""));
    }
}

void Session::setPoll(const LineName& line, bool wanted) {
    const ThreadId thread = focusThread();
    const auto toggle = [&] {
        const Setup setup = fromStart(canFork() ? overridesSoFar() : overrides()).setup;
        if (change(withPoll(line, wanted, setup.settings.vm.compile))) {
            select({.thread = thread});
        }
    };
    canFork() ? atEndOfTick(toggle) : toggle();
}

} // namespace stillpoint
