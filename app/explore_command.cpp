#include "app/commands.hpp"
#include "app/output_file.hpp"
#include "core/platform/signals.hpp"
#include "sim/course/explore.hpp"
#include "sim/course/solution.hpp"
#include "sim/exchange/failure.hpp"
#include "sim/runner/measurement.hpp"

#include <filesystem>
#include <iostream>
#include <print>

namespace stillpoint {

namespace {

ExploreOptions optionsOf(const Arguments& arguments, const Setup& setup) {
    ExploreOptions options{.cancelled = &catchControlC()};
    if (!arguments.switches.empty()) {
        options.switches =
            Arguments::optionValue("--switches", arguments.switches).integer("the bound", 0, 100);
    }
    if (!arguments.random.empty()) {
        options.randomSchedules =
            Arguments::optionValue("--random", arguments.random).integer("the number of schedules", 0, never);
    }
    if (!arguments.within.empty()) {
        options.within = std::chrono::nanoseconds{
            Arguments::optionValue("--within", arguments.within).nanoseconds("the time")};
    }
    if (const std::optional<Duration> limit = arguments.limit()) {
        options.limit = std::min<Time>(setup.timeOf(*limit), 1'000'000);
    }
    return options;
}

void printCoverage(const Exploration& found, const ExploreOptions& options) {
    std::cout << "schedules tried, beside the scenario's own:\n";
    for (std::size_t switches = 0; const auto& [tried, all] : found.levels) {
        std::println("  {} forced switch{:<4}{}", switches, switches == 1 ? ":" : "es:",
                     tried == all
                         ? std::format("all {}", all)
                         : std::format("{} of {} ({:.3g}%)", tried, all,
                                       100.0 * static_cast<double>(tried) / static_cast<double>(all)));
        ++switches;
    }
    std::println("  more, at random:   {}", found.random);
    if (found.cutShort > 0) {
        std::println("{} of them had not ended after {} ticks, and were followed no further; see --for",
                     found.cutShort, options.limit);
    }
}

void printMoves(const Setup& setup) {
    for (const Intervention& move : setup.interventions) {
        std::println("  after tick {}: {} {}", move.at, move.how == Steering::Freeze ? "freeze" : "thaw",
                     move.thread == vmThreadId ? "the VM thread" : setup.program->threads[move.thread].name);
    }
}

/// A name that is not yet taken, since the user has not agreed to lose any file.
std::string freshName(const std::string& scenario) {
    const std::string stem = std::filesystem::path{scenario}.stem().string() + "-schedule";
    std::string name = stem + ".json";
    for (int number = 2; std::filesystem::exists(name); ++number) {
        name = std::format("{}-{}.json", stem, number);
    }
    return name;
}

} // namespace

int exploreCommand(const Arguments& arguments) {
    const Scenario scenario = Scenario::open(arguments.file, arguments.java);
    const Assignments overrides = arguments.assignments(scenario.lesson());
    Setup setup = Solution{.settings = overrides}.setUp(scenario);
    const ExploreOptions options = optionsOf(arguments, setup);
    const std::string path = arguments.output.empty() ? freshName(arguments.file) : arguments.output;
    OutputFile output{path, arguments.file};

    const Exploration found = explore(setup, options);
    if (!found.levels.empty()) {
        printCoverage(found, options);
    }
    if (!found.failure) {
        std::cout << "none of them fails\n";
        return 0;
    }
    setup.interventions = found.failure->moves;
    if (const std::optional<std::size_t> switches = found.failure->switches) {
        std::println("one with {} forced switch{} fails; shortened, it is:", *switches,
                     *switches == 1 ? "" : "es");
    } else {
        std::cout << "the scenario's own schedule fails\n";
    }
    printMoves(setup);
    std::cout << describeFailure(Measurement::of(setup, {Duration{options.limit + 1}}).tally) << '\n';
    output.commit(Solution::of(scenario, overrides, setup).write());
    std::println("saved as {}, which the window opens", path);
    return failedStatus;
}

} // namespace stillpoint
