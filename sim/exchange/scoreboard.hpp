// Comparisons as tables, for a terminal.
#pragma once

#include "sim/runner/comparison.hpp"

namespace stillpoint {

[[nodiscard]] std::string scoreboardOf(const Comparison& comparison);
/// For a comparison of poll spacings.
[[nodiscard]] std::string tradeOffOf(const Comparison& comparison);
/// What went wrong in any variant, and the caveats.
[[nodiscard]] std::vector<std::string> notesOn(const Comparison& comparison);

} // namespace stillpoint
