#pragma once

#include "core/exec/stepped_machine.hpp"
#include "core/gc/collector.hpp"
#include "core/safepoint/suspension.hpp"

namespace stillpoint {

/// The options that can change in the middle of a stepped run.
struct Revision {
    CompileOptions compile;
    CollectorOptions collector;
    bool verify = false;

    bool operator==(const Revision&) const = default;
};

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
    std::uint64_t stackBytes = 1 << 20;
    std::vector<std::string> properties;
    Tier highestTier = Tier::C2;
    bool assertions = false;
    /// Stepped, how many nanoseconds of a Java program's time a tick is.
    Time instructionTime = microsecond;
    /// A statement that asks for an operation waits until this time. Compare uses it to move the request.
    Time requestsNotBefore = 0;
    /// In the order in which they will be made.
    std::vector<Revision> revisions;

    bool operator==(const VmOptions&) const = default;
    /// What turns these options into those, unless they differ in something that the run is built on.
    [[nodiscard]] std::optional<Revision> revisionTo(const VmOptions& wanted) const;
};

} // namespace stillpoint
