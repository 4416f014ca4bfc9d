#pragma once

#include "sim/runner/measurement.hpp"

namespace stillpoint {

/// One figure, as each repeat of a live comparison found it.
struct Spread {
    std::vector<double> sorted;

    void add(double value) { sorted.insert(std::ranges::upper_bound(sorted, value), value); }
    [[nodiscard]] bool known() const { return !sorted.empty(); }
    [[nodiscard]] double least() const { return sorted.front(); }
    [[nodiscard]] double median() const { return sorted[(sorted.size() - 1) / 2]; }
    [[nodiscard]] double most() const { return sorted.back(); }
    [[nodiscard]] bool overlaps(const Spread& other) const {
        return least() <= other.most() && other.least() <= most();
    }
};

/// One variant's part in a comparison.
struct Contender {
    Variant variant;
    Measurement run;
    /// Polls executed in each 1,000 ticks of running Java code. Counting them live would change the
    /// code, so they always come from the stepped clock.
    double pollRate = 0;
    Sweep sweep; ///< all the repeats together
    // Live only.
    Spread medianWait;
    Spread slowdown; ///< as a ratio

    [[nodiscard]] const CodeCache& code() const { return run.tally.tables->code; }
    /// What its own run's pauses cost the threads, on average.
    [[nodiscard]] Time heldPerPause() const {
        return run.tally.held / std::max<Time>(std::ssize(run.tally.reaching), 1);
    }
};

struct Comparison {
    std::optional<Variant> round;
    std::vector<Contender> contenders;
    /// Whether the variants differ in how they manage memory, and whether in nothing else.
    bool aboutHeap = false;
    bool onlyAboutHeap = false;
    /// Whether each is just one run as it went, which may be a real JVM's. Then there is only its `run`.
    bool ofWholeRuns = false;
};

/// The scenario's own variants, or else the four suspension modes.
[[nodiscard]] std::vector<Variant> variantsOf(const Lesson& lesson);
/// A variant for each collector that the scenario can be run with.
[[nodiscard]] std::vector<Variant> collectorVariants(const Scenario& scenario, const Assignments& overrides);
/// Every combination of the values in these KEY=A,B,... assignments.
[[nodiscard]] std::vector<Variant> variantsFrom(const Assignments& lists);
/// A variant for each of these values of `pollEvery`. A mode with no polls gives way to `poll-flag`.
[[nodiscard]] std::vector<Variant> pollSpacings(const Settings& settings,
                                                const Token& list = {"1,2,4,8,16,32,64,128"});

/// Runs the variants in turn, never at once; live, it goes round them several times. A round's
/// assignments come before the overrides, and a variant's after them. `onProgress` hears a percentage.
[[nodiscard]] Comparison compare(const Scenario& scenario, const std::optional<Variant>& round,
                                 const Assignments& overrides, const std::vector<Variant>& variants,
                                 Measurement::Options options,
                                 const std::function<void(int)>& onProgress = {});

} // namespace stillpoint
