#include "app/commands.hpp"
#include "app/output_file.hpp"
#include "core/platform/signals.hpp"
#include "sim/exchange/report.hpp"
#include "sim/exchange/summary.hpp"

#include <iostream>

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

} // namespace

int compareCommand(const Arguments& arguments) {
    const Scenario scenario = Scenario::open(arguments.file);
    Assignments lists;
    for (const std::string& text : arguments.vary) {
        lists.push_back(Assignment::parse("--vary", text));
    }
    const std::vector<Variant> variants = lists.empty() ? variantsOf(scenario.lesson()) : variantsFrom(lists);
    const Measurement::Options options{arguments.limit(), &catchControlC()};
    std::optional<OutputFile> report;
    if (!arguments.report.empty()) {
        report.emplace(arguments.report, arguments.file);
    }

    std::vector<Comparison> comparisons;
    bool failed = false;
    for (const std::optional<Variant>& round : roundsToRun(arguments, scenario.lesson())) {
        Comparison comparison = compare(scenario, round, arguments.settings(), variants, options);
        if (*options.cancelled) {
            std::cerr << "stopped; the unfinished comparison is left out\n";
            break;
        }
        std::cout << (comparisons.empty() ? "" : "\n") << summaryOf(comparison) << std::flush;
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

} // namespace stillpoint
