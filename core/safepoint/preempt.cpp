#include "core/safepoint/preempt.hpp"

namespace stillpoint {

Preempt::Preempt(const Surroundings& surroundings)
    : vm_{surroundings}, jitter_{surroundings.options.seed}, attempts_(surroundings.threads) {}

void Preempt::arm() {
    std::ranges::fill(attempts_, Attempt{});
}

void Preempt::urge(Mutator& mutator) {
    Attempt& attempt = attempts_[mutator.id()];
    if (attempt.inFlight) {
        if (mutator.misses() == attempt.missesBefore) {
            return;
        }
        attempt.inFlight = false;
        attempt.nextAt = vm_.clock.now() + jitter_.around(vm_.options.retryInterval);
        ++attempt.misses;
    }
    if (attempt.misses >= vm_.options.retries && !trapsPlanted_) {
        trapsPlanted_ = true;
        vm_.events.record(event::TrapsPlanted{vm_.machine.plantTraps()});
    }
    if (vm_.clock.now() >= attempt.nextAt && !(trapsPlanted_ && trapsSuffice())) {
        attempt.inFlight = true;
        attempt.missesBefore = mutator.misses();
        vm_.events.record(event::InterruptSent{mutator.id()});
        vm_.machine.interrupt(mutator);
    }
}

void Preempt::standBy(Clock& clock, Time waited) {
    // Merely giving way would hand a thread that has missed the processor for a whole time slice.
    // A thread that sleeps gets it back when it wakes.
    const bool retrying =
        !trapsPlanted_ && (trapsSuffice() || std::ranges::any_of(attempts_, &Attempt::misses));
    if (retrying && clock.kind() == ClockKind::Live) {
        clock.wait(idle_, 0, clock.now() + vm_.options.retryInterval);
    } else {
        clock.relax(waited);
    }
}

void Preempt::disarm() {
    if (std::exchange(trapsPlanted_, false)) {
        vm_.machine.removeTraps();
    }
}

} // namespace stillpoint
