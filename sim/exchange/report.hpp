// The JSON that `--report` writes. docs/command-line.md describes its fields.
#pragma once

#include "sim/exchange/log/pause_log.hpp"
#include "sim/runner/comparison.hpp"

namespace stillpoint {

inline constexpr int reportVersion = 1;

[[nodiscard]] std::string reportOf(const Tally& tally);
/// Those of the same fields that the log gives.
[[nodiscard]] std::string reportOf(const PauseLog& log);
[[nodiscard]] std::string reportOf(const std::vector<Comparison>& comparisons);

} // namespace stillpoint
