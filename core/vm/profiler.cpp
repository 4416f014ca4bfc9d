#include "core/vm/profiler.hpp"

namespace stillpoint {

Profiler::Profiler(VmState& vm, Machine& machine)
    : vm_{vm}, machine_{machine}, events_{vm.options.profileInterval > 0 && vm.clock.kind() == ClockKind::Live
                                              ? &vm.events.addWriter(vmThreadId, 1 << 16)
                                              : nullptr},
      jitter_{vm.options.suspension.seed} {
    schedule();
}

void Profiler::schedule() {
    if (vm_.options.profileInterval > 0) {
        nextSampleAt_ = vm_.clock.now() + jitter_.around(vm_.clock.duration(vm_.options.profileInterval));
    }
}

void Profiler::sampleAtSafepoint() {
    for (const auto& mutator : vm_.mutators) {
        if (const Frame* frame = mutator->context().frame; frame != nullptr && !vm_.vmEvents.crowded()) {
            vm_.vmEvents.record(event::FrameDumped{frame->site(), mutator->id(), 0});
        }
    }
    vm_.clock.spend(1);
    schedule();
}

void Profiler::sampleAnywhere() {
    Random jitter{vm_.options.suspension.seed};
    for (Word idle{0}; !vm_.gate.exiting();) {
        for (const auto& mutator : vm_.mutators) {
            if (isUnsafe(mutator->status().state) && !events_->crowded()) {
                machine_.sample(*mutator, Sample::ForProfile, *events_);
            }
        }
        vm_.clock.wait(idle, 0, vm_.clock.now() + jitter.around(millisecond));
    }
}

} // namespace stillpoint
