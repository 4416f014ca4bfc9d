#pragma once

#include "core/exec/stepped_machine.hpp"
#include "core/gc/collector.hpp"
#include "core/safepoint/suspension.hpp"

namespace stillpoint {

struct VmOptions {
    CompileOptions compile;
    SuspensionOptions suspension;
    HeapOptions heap;
    CollectorOptions collector;
    TickCosts costs;
    StallOptions stalls;
    EventDetail detail;
    bool biasedLocking = false;
    /// Whether a collection looks for critical regions before it stops anyone, and waits for them.
    bool waitsForCriticalRegions = false;
    /// In ticks, or 0 for never: the longest that idle monitors go without a safepoint, and the mean
    /// time between the profiler's samples.
    Ticks cleanupInterval = 0;
    Ticks profileInterval = 0;
    bool verify = false;
    /// A statement that asks for an operation waits until this time. Compare uses it to move the request.
    Time requestsNotBefore = 0;
};

} // namespace stillpoint
