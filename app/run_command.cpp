#include "app/commands.hpp"
#include "app/log_writer.hpp"
#include "app/report_files.hpp"
#include "core/platform/signals.hpp"
#include "sim/course/solution.hpp"
#include "sim/exchange/chrome_trace.hpp"
#include "sim/exchange/log/jvm_log.hpp"
#include "sim/exchange/report.hpp"
#include "sim/exchange/summary.hpp"

#include <iostream>

namespace stillpoint {

namespace {

void printOutput(const Event& event, const Tally& tally) {
    const std::optional<Pause>& pause = tally.state.pause;
    if (const auto* wrote = event.as<event::Wrote>()) {
        (wrote->stream == Stream::Out ? std::cout : std::cerr) << wrote->text();
    } else if (const std::optional<std::string> line = outputOf(event, *tally.tables->program)) {
        std::cout << *line << '\n';
    } else if (event.is<event::SafepointReleased>() && pause && pause->operation() == Operation::ThreadDump) {
        std::cout << describeDump(*pause, *tally.tables);
    }
}

} // namespace

int runCommand(const Arguments& arguments) {
    const Opened opened{arguments.file, arguments.java};
    const Scenario scenario{opened.scenario};
    for (const std::string& warning : scenario.warnings()) {
        std::cerr << "warning: " << warning << '\n';
    }
    const Assignments overrides = arguments.assignments(scenario.lesson());
    const Setup setup =
        opened.solution ? opened.solution->setUp(scenario, overrides) : scenario.setUp(overrides);
    const std::optional<Duration> limit = arguments.limit();
    ReportFiles reports{arguments};
    std::optional<OutputFile> traceFile;
    if (!arguments.trace.empty()) {
        traceFile.emplace(arguments.trace, arguments.file);
    }

    LogWriter logWriter{setup.settings.log, arguments.file};

    Driver driver{.limit = limit ? setup.timeOf(*limit) : never, .cancelled = &catchControlC()};
    const std::unique_ptr<Run> run = Run::start(setup);
    Tally tally{run->vm().tables(), reports.wanted() ? Tally::Keep::EveryPause : Tally::Keep::Figures};
    JvmLog log{*run->vm().tables(), setup.settings, logWriter.process(),
               [&](const LogTarget& target, std::string_view line) { logWriter.write(target, line); }};
    std::optional<ChromeTrace> trace;
    if (traceFile) {
        trace.emplace(*tally.tables, [&device = traceFile->device()](std::string_view text) {
            device.write(text.data(), static_cast<qint64>(text.size()));
        });
    }
    // So that whoever reads a pipe or follows a file sees the lines as the run goes.
    driver.beforeCommands = [&](Time /*now*/) { logWriter.flush(); };
    driver.onEvent = [&](const Event& event) {
        tally.add(event);
        log.add(event);
        if (trace) {
            trace->add(event);
        }
        printOutput(event, tally);
        return true;
    };
    driver.drive(*run);
    logWriter.flush();

    std::cerr << summaryOf(tally, setup.settings);
    if (reports.wanted()) {
        reports.commit(reportOf(tally));
    }
    if (trace && traceFile) {
        trace->finish();
        traceFile->commit();
    }
    return isFailure(tally.outcome()) ? failedStatus : 0;
}

} // namespace stillpoint
