// Whole runs beside each other: ours, recordings, and real JVMs'. Only what a log also knows is compared.
#pragma once

#include "sim/exchange/recording/recorded.hpp"
#include "sim/runner/comparison.hpp"

namespace stillpoint {

struct Side {
    /// Throws BadInput if it was made under the stepped clock.
    static Side of(const Recorded& recorded);
    /// To be run under the live clock.
    static Side of(const Scenario& scenario, const Assignments& overrides);

    std::string name;
    Setup setup;
};

/// For how long a program that has not ended is run, unless the user says.
inline constexpr Time longestSide = 60 * second;

[[nodiscard]] Comparison sideBySide(const std::vector<Side>& sides, Measurement::Options options,
                                    const OnProgress& onProgress = {});

/// Of a run's safepoints, each in ascending order.
struct PauseFigures {
    explicit PauseFigures(const Tally& tally);

    std::vector<Time> totals;
    std::vector<Time> waits; ///< those that are known
    /// Whether it is known which of them were collections.
    bool countsCollections = true;
};

} // namespace stillpoint
