#pragma once

#include "sim/scenario/scenario.hpp"

namespace stillpoint {

/// Makes the run that an expectation describes. Returns a message, with its place in the file, for
/// each thing that did not hold. Unless it names an outcome, the program must not fail.
[[nodiscard]] std::vector<std::string> test(const Scenario& scenario, const Expectation& expectation,
                                            const Assignments& overrides = {},
                                            std::optional<Duration> duration = std::nullopt);

} // namespace stillpoint
