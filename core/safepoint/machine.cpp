#include "core/safepoint/machine.hpp"

namespace stillpoint {

void Machine::sample(Mutator& mutator, Sample purpose, EventWriter& events) {
    recordSample(mutator, mutator.position().load(std::memory_order_relaxed), purpose, events);
}

void recordSample(const Mutator& mutator, Site site, Sample purpose, EventWriter& events) {
    if (site.known() && purpose == Sample::ForProfile) {
        events.record(event::Profiled{site.code, site.pc, mutator.id()});
    } else if (site.known()) {
        events.record(event::Sampled{site.code, site.pc, mutator.id()});
    }
}

void missInterrupt(Mutator& mutator, Site site, Miss why) {
    // A signal can outlive its purpose: the thread may have stopped by itself while it was on its way.
    if (mutator.pollArmed() && mutator.status().state == ThreadState::InJava) {
        mutator.handlerEvents().record(event::InterruptMissed{site, why, mutator.id()});
    }
    ++mutator.misses();
}

} // namespace stillpoint
