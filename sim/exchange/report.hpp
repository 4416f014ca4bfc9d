// The JSON that `--report` writes. docs/command-line.md describes its fields.
#pragma once

#include "sim/runner/comparison.hpp"

namespace stillpoint {

inline constexpr int reportVersion = 1;

[[nodiscard]] std::string reportOf(const Tally& tally);
[[nodiscard]] std::string reportOf(const std::vector<Comparison>& comparisons);

} // namespace stillpoint
