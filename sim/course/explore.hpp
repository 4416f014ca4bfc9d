// Searching a scenario's schedules for one that fails.
//
// 1. Try the scenario's own schedule, in which every thread has a processor.
// 2. On one processor, try every schedule with no forced context switch, then with one, and so on up to the bound.
//    The first to fail has the fewest that any failure needs.
// 3. Try random schedules with more switches.
// 4. Shorten what was found: take out each freeze, with its thaw, that the failure can do without.
#pragma once

#include "sim/scenario/scenario.hpp"

#include <chrono>

namespace stillpoint {

struct ExploreOptions {
    std::size_t switches = 3;
    std::int64_t randomSchedules = 2000;
    std::chrono::nanoseconds within = std::chrono::seconds{10};
    Time limit = 5000; ///< for one run
    const std::atomic<bool>* cancelled = nullptr;
};

struct Exploration {
    struct Level {
        std::int64_t tried = 0;
        std::int64_t all = 0;
    };
    struct Failure {
        std::optional<std::size_t> switches; ///< none for the scenario's own schedule
        std::vector<Intervention> moves;
    };

    std::vector<Level> levels; ///< for each number of forced switches that it came to
    std::int64_t random = 0;
    std::int64_t cutShort = 0; ///< runs that had not ended at the limit
    std::optional<Failure> failure;
};

/// The setup is stepped, and has no interventions.
[[nodiscard]] Exploration explore(const Setup& setup, const ExploreOptions& options);

} // namespace stillpoint
