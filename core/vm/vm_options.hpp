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

/// How far a stepped run goes with only its summary recorded: to a collection, or else to a line.
struct SkipTarget {
    std::int64_t collection = 0; ///< from 1
    std::string file;            ///< empty for any of the program's own
    std::uint32_t line = 0;

    bool operator==(const SkipTarget&) const = default;

    [[nodiscard]] bool isAt(const Method& method, std::uint32_t at) const {
        return at == line && method.java && (file.empty() ? !method.isInternal() : method.java->file == file);
    }
};

struct VmOptions {
    CompileOptions compile;
    SuspensionOptions suspension;
    HeapOptions heap;
    CollectorOptions collector;
    TickCosts costs;
    StallOptions stalls;
    EventDetail detail;
    bool silent = false; ///< for a benchmark: see EventStream
    bool biasedLocking = false;
    /// Whether a collection looks for critical regions before it stops anyone, and waits for them.
    bool waitsForCriticalRegions = false;
    /// In ticks, or 0 for never: the longest that idle monitors go without a safepoint, and the mean
    /// time between the profiler's samples.
    Ticks cleanupInterval = 0;
    Ticks profileInterval = 0;
    bool verify = false;
    std::uint64_t stackBytes = std::uint64_t{1} << 20; ///< of each thread
    std::vector<std::string> properties;               ///< "key=value", each key once
    Tier highestTier = Tier::C2;                       ///< never Tiered
    bool assertions = false;
    /// Stepped, how many nanoseconds of a Java program's time a tick is.
    Time instructionTime = microsecond;
    std::optional<SkipTarget> skipTo;
    /// A statement that asks for an operation waits until this time. Compare uses it to move the request.
    Time requestsNotBefore = 0;
    /// In the order in which they will be made.
    std::vector<Revision> revisions;

    bool operator==(const VmOptions&) const = default;
    /// What turns these options into those, unless they differ in something that the run is built on.
    [[nodiscard]] std::optional<Revision> revisionTo(const VmOptions& wanted) const;
};

} // namespace stillpoint
