// What a student hands in, and what `explore` finds: the choices that turn a scenario into one particular run.
//
// It never states a result. Whoever reads it replays it.
#pragma once

#include "sim/scenario/scenario.hpp"

namespace stillpoint {

/// Raise it whenever a stepped run's timing changes, since moves are made at ticks. A test pins that timing.
inline constexpr std::int64_t tickCostsVersion = 1;

/// A worksheet's cells by their keys, as they were typed.
using Answers = std::map<std::string, std::string>;

struct Solution {
    static constexpr std::int64_t formatVersion = 1;
    static constexpr std::size_t mostMoves = 100'000;

    struct Step {
        Steering how = Steering::Collect;
        std::optional<Token> thread; ///< without it, the VM thread
        Time at = 0;
    };

    /// None if the text is something else, such as a scenario. Throws BadInput.
    static std::optional<Solution> read(const ScenarioText& file);
    static Solution of(const Scenario& scenario);
    /// The setup's interventions must be neither stores nor revisions.
    static Solution of(const Scenario& scenario, const Assignments& overrides, const Setup& setup);

    [[nodiscard]] std::string write() const;
    /// Throws BadInput.
    [[nodiscard]] Setup setUp(const Scenario& of, const Assignments& more = {}) const;

    ScenarioText scenario; ///< a copy, so that the file opens by itself
    std::int64_t tickCosts = tickCostsVersion;
    std::string student;
    Assignments settings;
    std::vector<Step> moves;
    Answers answers;
};

} // namespace stillpoint
