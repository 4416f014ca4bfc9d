#pragma once

#include "sim/runner/stored_run.hpp"

namespace stillpoint {

/// All that makes one particular run of a scenario.
struct Recipe {
    /// With the Java program's files, and without the folders in its name.
    static Recipe of(const Scenario& scenario, std::vector<Assignments> overrides, const Setup& setup);

    ScenarioText scenario;
    std::vector<Assignments> overrides{{}}; ///< at the start of the run, and after each revision
    std::vector<Intervention> interventions;
};

/// A run that has come from a file: a recording, or a JVM's log.
struct Recorded : Recipe {
    enum class Ending : std::uint8_t { Whole, CutShort, Damaged };

    /// `of` is made from `scenario`. Throws BadInput.
    [[nodiscard]] Setup setUp(const Scenario& of) const;
    [[nodiscard]] const LoggedRun* log() const { return run->tables()->log.get(); }

    std::string path;
    std::shared_ptr<const StoredRun> run;
    Ending ending = Ending::Whole;
};

/// Hears now and then how much of a file has been read, in percent. It may throw, to give up.
using OnProgress = std::function<void(int)>;

} // namespace stillpoint
