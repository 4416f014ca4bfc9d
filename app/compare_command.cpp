#include "app/commands.hpp"
#include "app/output_file.hpp"
#include "core/platform/signals.hpp"
#include "sim/exchange/report.hpp"
#include "sim/exchange/scoreboard.hpp"

#include <iostream>
#include <print>
#include <unistd.h>

namespace stillpoint {
namespace {

std::vector<std::optional<Variant>> roundsToRun(const Arguments& arguments, const Lesson& lesson) {
    if (!arguments.round.empty()) {
        return {arguments.chosenRound(lesson)};
    }
    if (lesson.rounds.empty()) {
        return {std::nullopt};
    }
    return {lesson.rounds.begin(), lesson.rounds.end()};
}

int tabulate(const Arguments& arguments, const Scenario& scenario, const std::vector<Variant>& variants,
             std::string (*table)(const Comparison&)) {
    Measurement::Options options{arguments.limit(), &catchControlC()};
    if (!arguments.repeats.empty()) {
        options.repeats =
            Arguments::optionValue("--repeats", arguments.repeats).integer("the number of repeats", 2, 1000);
    }
    // On a terminal only, where the next line overwrites it.
    const auto showProgress = [](int percent) {
        if (isatty(STDERR_FILENO) != 0) {
            std::print(stderr, "{:>3}%\r", percent);
        }
    };
    std::optional<OutputFile> report;
    if (!arguments.report.empty()) {
        report.emplace(arguments.report, arguments.file);
    }

    std::vector<Comparison> comparisons;
    bool failed = false;
    for (const std::optional<Variant>& round : roundsToRun(arguments, scenario.lesson())) {
        Comparison comparison =
            compare(scenario, round, arguments.settings(), variants, options, showProgress);
        if (*options.cancelled) {
            std::cerr << "stopped; the unfinished comparison is left out\n";
            break;
        }
        std::cout << (comparisons.empty() ? "" : "\n") << table(comparison) << std::flush;
        failed = failed || std::ranges::any_of(comparison.contenders, [](const Contender& contender) {
                     return isFailure(contender.run.tally.outcome());
                 });
        comparisons.push_back(std::move(comparison));
    }
    if (report && !comparisons.empty()) {
        report->commit(reportOf(comparisons));
    }
    return failed ? failedStatus : 0;
}

} // namespace

int compareCommand(const Arguments& arguments) {
    const Scenario scenario = Scenario::open(arguments.file, arguments.java);
    Assignments lists;
    for (const std::string& text : arguments.vary) {
        lists.push_back(Assignment::parse("--vary", text));
    }
    return tabulate(arguments, scenario, lists.empty() ? variantsOf(scenario.lesson()) : variantsFrom(lists),
                    scoreboardOf);
}

int sweepCommand(const Arguments& arguments) {
    const Scenario scenario = Scenario::open(arguments.file, arguments.java);
    const Settings settings = scenario.setUp(arguments.assignments(scenario.lesson())).settings;
    if (!settings.vm.compile.polls()) {
        std::cerr << "this suspension mode has no polls, so the sweep uses poll-flag\n";
    }
    return tabulate(arguments, scenario,
                    arguments.every.empty()
                        ? pollSpacings(settings)
                        : pollSpacings(settings, Arguments::optionValue("--every", arguments.every)),
                    tradeOffOf);
}

} // namespace stillpoint
