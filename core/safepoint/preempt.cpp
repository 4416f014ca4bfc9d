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
        attempt.nextAt = vm_.clock.now() + retryDelay();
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

void Preempt::disarm() {
    if (std::exchange(trapsPlanted_, false)) {
        vm_.machine.removeTraps();
    }
}

Time Preempt::retryDelay() {
    // A fixed interval could keep step with the loop, and miss in the same place every time.
    const Time mean = vm_.options.retryInterval;
    return mean - (mean / 2) + static_cast<Time>(jitter_.below((2 * (mean / 2)) + 1));
}

} // namespace stillpoint
