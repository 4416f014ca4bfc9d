#pragma once

#include "sim/runner/measurement.hpp"
#include "sim/scenario/scenario.hpp"

namespace stillpoint {

/// One thing that was expected, and how it came out.
struct Finding {
    bool holds = false;
    Origin origin;
    std::string_view what;
    std::string expected;
    std::string actual;

    [[nodiscard]] std::string complaint() const;
};

[[nodiscard]] std::vector<Finding> examine(const Measurement& run, const Expectation& expectation,
                                           const Measurement::Options& options);

/// Makes the run that an expectation describes. Returns a message, with its place in the file, for
/// each thing that did not hold. Unless it names an outcome, the program must not fail.
[[nodiscard]] std::vector<std::string> test(const Scenario& scenario, const Expectation& expectation,
                                            const Assignments& overrides = {},
                                            std::optional<Duration> duration = std::nullopt);

} // namespace stillpoint
