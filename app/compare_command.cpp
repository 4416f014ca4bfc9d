#include "app/commands.hpp"
#include "app/output_file.hpp"
#include "app/progress_bar.hpp"
#include "core/platform/signals.hpp"
#include "sim/exchange/hotspot_run.hpp"
#include "sim/exchange/report.hpp"
#include "sim/exchange/scoreboard.hpp"
#include "sim/exchange/side_by_side.hpp"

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

/// A scenario, and the settings to compare it under. A recording's own come first.
struct Subject {
    explicit Subject(const Arguments& arguments)
        : opened{arguments.open()}, scenario{opened.scenario},
          settings{(opened.recorded ? opened.recorded->overrides.back() : Assignments{}) +
                   arguments.settings()} {
        if (opened.solution) {
            throw BadInput{Origin::named(arguments.file),
                           "this is a solution, not a scenario; open it in the "
                           "window, or give it to run, render or grade"};
        }
    }

    [[nodiscard]] bool isLog() const { return opened.recorded && opened.recorded->log() != nullptr; }

    Opened opened;
    Scenario scenario;
    Assignments settings;
};

using Measure =
    std::function<Comparison(const std::optional<Variant>&, const Measurement::Options&, const OnProgress&)>;

int tabulate(const Arguments& arguments, const Lesson& lesson, const Measure& measure,
             std::string (*table)(const Comparison&)) {
    Measurement::Options options{arguments.limit(), &catchControlC()};
    if (!arguments.repeats.empty()) {
        options.repeats =
            Arguments::optionValue("--repeats", arguments.repeats).integer("the number of repeats", 2, 1000);
    }
    std::optional<OutputFile> report;
    if (!arguments.report.empty()) {
        for (const std::string& input : arguments.with) {
            refuseToOverwrite(arguments.report, input);
        }
        report.emplace(arguments.report, arguments.file);
    }

    std::vector<Comparison> comparisons;
    bool failed = false;
    for (const std::optional<Variant>& round : roundsToRun(arguments, lesson)) {
        Comparison comparison = measure(round, options, ProgressBar{}.listener());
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

Measure ofVariants(const Subject& subject, std::vector<Variant> variants) {
    return [&subject, variants = std::move(variants)](const auto& round, const auto& options,
                                                      const auto& onProgress) {
        return compare(subject.scenario, round, subject.settings, variants, options, onProgress);
    };
}

Measure ofWholeRuns(const Subject& subject, const Arguments& arguments) {
    return [&](const std::optional<Variant>& round, const Measurement::Options& options,
               const OnProgress& onProgress) {
        const Assignments settings = (round ? round->assignments : Assignments{}) + subject.settings;
        const Recorded* recorded = subject.opened.recorded.get();
        const bool asRecorded = subject.isLog() || (recorded != nullptr && arguments.settings().empty());
        std::vector sides{asRecorded ? Side::of(*recorded) : Side::of(subject.scenario, settings)};
        for (const std::string& path : arguments.with) {
            sides.push_back(Side::of(Arguments{.file = path}.open().requireRecorded(path)));
        }
        if (arguments.hotSpot) {
            const Time limit = options.duration ? sides.front().setup.timeOf(*options.duration) : longestSide;
            sides.push_back(Side::of(runOnHotSpot(subject.scenario, settings, limit, *options.cancelled)));
        }
        Comparison comparison = sideBySide(sides, options, onProgress);
        comparison.round = round;
        return comparison;
    };
}

} // namespace

int compareCommand(const Arguments& arguments) {
    const Subject subject{arguments};
    const Lesson& lesson = subject.scenario.lesson();
    if (subject.isLog() || arguments.hotSpot || !arguments.with.empty()) {
        return tabulate(arguments, lesson, ofWholeRuns(subject, arguments), scoreboardOf);
    }
    Assignments lists;
    for (const std::string& text : arguments.vary) {
        lists.push_back(Assignment::parse("--vary", text));
    }
    return tabulate(arguments, lesson,
                    ofVariants(subject, lists.empty() ? variantsOf(lesson) : variantsFrom(lists)),
                    scoreboardOf);
}

int sweepCommand(const Arguments& arguments) {
    const Subject subject{arguments};
    if (subject.isLog()) {
        throw BadInput{Origin::named(arguments.file), "this is a JVM's log, which has no program to sweep"};
    }
    const Lesson& lesson = subject.scenario.lesson();
    const Settings settings =
        subject.scenario.setUp(subject.settings + arguments.assignments(lesson)).settings;
    if (!settings.vm.compile.polls()) {
        std::cerr << "this suspension mode has no polls, so the sweep uses poll-flag\n";
    }
    return tabulate(
        arguments, lesson,
        ofVariants(subject, arguments.every.empty()
                                ? pollSpacings(settings)
                                : pollSpacings(settings, Arguments::optionValue("--every", arguments.every))),
        tradeOffOf);
}

} // namespace stillpoint
