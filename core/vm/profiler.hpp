// A sampling profiler that asks the JVM for stack traces, as most Java profilers once did.
//
// 1. Every so often it requests a safepoint, and notes where each thread is. Those that were running count.
// 2. But a thread can only stop at a safepoint. So time spent in code that has none is blamed on
//    whatever comes next that has one: safepoint bias.
//
// The truth to set beside it comes from elsewhere. Stepped, every instruction is an event. Live, a
// thread of our own interrupts the mutators at random moments, and stops nobody.
#pragma once

#include "core/platform/random.hpp"
#include "core/safepoint/machine.hpp"
#include "core/vm/vm_state.hpp"

namespace stillpoint {

class Profiler {
public:
    Profiler(VmState& vm, Machine& machine);

    // On the VM thread.
    [[nodiscard]] Time nextSampleAt() const { return nextSampleAt_; }
    void sampleAtSafepoint();

    /// Whether `sampleAnywhere` needs a thread.
    [[nodiscard]] bool needsThread() const { return events_ != nullptr; }
    /// Until the run ends.
    void sampleAnywhere();

private:
    void schedule();

    VmState& vm_;
    Machine& machine_;
    EventWriter* events_;
    Random jitter_;
    Time nextSampleAt_ = never;
};

} // namespace stillpoint
