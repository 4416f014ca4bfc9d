// Judging a solution: each part of the goal is a run of the challenge's own scenario, with the student's choices.
#pragma once

#include "sim/course/solution.hpp"
#include "sim/runner/expectations.hpp"

namespace stillpoint {

/// A run that a goal does not limit, and that has not ended by then, has timed out.
inline constexpr Ticks longestChallenge = 100'000;

struct Judgement {
    struct Part {
        Text label;
        std::vector<Finding> findings;

        [[nodiscard]] bool isMet() const { return std::ranges::all_of(findings, &Finding::holds); }
    };

    /// Settings, parameters, "schedule" or "collect". If there are any, nothing was run.
    std::vector<std::string> forbidden;
    bool tooManyMoves = false;
    bool timedOut = false;
    std::vector<Part> parts;

    [[nodiscard]] bool solved() const {
        return forbidden.empty() && !tooManyMoves && !timedOut && std::ranges::all_of(parts, &Part::isMet);
    }
};

/// Throws BadInput if the solution does not fit the scenario.
[[nodiscard]] Judgement judge(const Scenario& scenario, const Challenge& challenge, const Solution& solution,
                              const std::atomic<bool>* cancelled = nullptr);

} // namespace stillpoint
