#include "sim/runner/stepped_run.hpp"

namespace stillpoint {

SteppedRun::SteppedRun(const Setup& setup)
    : clock_{setup.settings.vm.suspension.seed}, vm_{clock_, setup.program, setup.settings.vm},
      interventions_{setup.interventions} {
    clock_.thawWhen([this] { return vm_.isEnding(); });
}

void SteppedRun::abandon() {
    vm_.abandon();
    clock_.runUntil(never, never);
}

Time SteppedRun::advance(Time until, std::vector<Event>& into) {
    constexpr std::int64_t turns = 4096; // a millisecond or so
    const Time over = clock_.runUntil(
        done_ < interventions_.size() ? std::min(until, interventions_[done_].at) : until, turns);
    for (; done_ < interventions_.size() && interventions_[done_].at <= over && !vm_.isEnding(); ++done_) {
        intervene(interventions_[done_]);
    }
    done_ = vm_.isEnding() ? interventions_.size() : done_;
    vm_.events().read(into);
    return over;
}

void SteppedRun::intervene(const Intervention& intervention) {
    if (!has(intervention.thread)) {
        return;
    }
    if (intervention.how == Steering::MoveOnly) {
        clock_.moveOnly(fiberOf(intervention.thread));
    } else if (intervention.how == Steering::Freeze || intervention.how == Steering::Thaw) {
        clock_.freeze(fiberOf(intervention.thread), intervention.how == Steering::Freeze);
    }
    vm_.steer(intervention.how, intervention.thread, intervention.store);
}

} // namespace stillpoint
