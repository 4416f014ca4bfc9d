#pragma once

#include "sim/runner/measurement.hpp"

namespace stillpoint {

/// One variant's part in a comparison.
struct Contender {
    Variant variant;
    Measurement run;
    Sweep sweep;
    /// Polls executed in each 1,000 ticks of running Java code. Counting them live would change the
    /// code, so they always come from the stepped clock.
    double pollRate = 0;

    [[nodiscard]] std::int64_t mapBytes() const { return run.tally.tables->code.mapBytes(); }
};

struct Comparison {
    std::optional<Variant> round;
    std::vector<Contender> contenders;
};

/// The scenario's own variants, or else the four suspension modes.
[[nodiscard]] std::vector<Variant> variantsOf(const Lesson& lesson);
/// Every combination of the values in these KEY=A,B,... assignments.
[[nodiscard]] std::vector<Variant> variantsFrom(const Assignments& lists);

/// Runs the variants in turn, never at once. A round's assignments come before the overrides, and a
/// variant's after them. `onProgress` hears a percentage.
[[nodiscard]] Comparison compare(const Scenario& scenario, const std::optional<Variant>& round,
                                 const Assignments& overrides, const std::vector<Variant>& variants,
                                 Measurement::Options options,
                                 const std::function<void(int)>& onProgress = {});

} // namespace stillpoint
