// Runs and comparisons in words, for a terminal.
#pragma once

#include "sim/runner/comparison.hpp"

namespace stillpoint {

[[nodiscard]] std::string summaryOf(const Tally& tally);
[[nodiscard]] std::string summaryOf(const Comparison& comparison);
/// Why a run whose outcome is a failure failed.
[[nodiscard]] std::string describeFailure(const Tally& tally);

/// What Java calls it.
[[nodiscard]] std::string_view exceptionName(Failure failure);

} // namespace stillpoint
