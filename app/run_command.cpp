#include "app/commands.hpp"
#include "app/log_writer.hpp"
#include "app/recorder.hpp"
#include "app/report_files.hpp"
#include "core/platform/signals.hpp"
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

/// What to run or to play again, and the choices that lead to it.
std::pair<Setup, std::vector<Assignments>> setUpFor(const Opened& opened, const Scenario& scenario,
                                                    const Assignments& overrides) {
    if (opened.solution) {
        return {opened.solution->setUp(scenario, overrides),
                {opened.solution->settings + overrides + Assignments{Assignment::of("clock", "stepped")}}};
    }
    if (!opened.recorded) {
        return {scenario.setUp(overrides), {overrides}};
    }
    if (opened.recorded->log() != nullptr) {
        throw BadInput{Origin::named(opened.recorded->path),
                       "this is a JVM's log; give it to stillpoint log"};
    }
    if (overrides.empty()) {
        Setup setup = opened.recorded->setUp(scenario);
        setup.settings.log = {}; // its lines are among the events
        return {setup, opened.recorded->overrides};
    }
    std::cerr << "with other settings, this is a new run of the recording's scenario\n";
    const Assignments all = opened.recorded->overrides.back() + overrides;
    return {scenario.setUp(all), {all}};
}

} // namespace

int runCommand(const Arguments& arguments) {
    const Opened opened = arguments.open();
    const Scenario scenario{opened.scenario};
    for (const std::string& warning : scenario.warnings()) {
        std::cerr << "warning: " << warning << '\n';
    }
    const auto [setup, overrides] = setUpFor(opened, scenario, arguments.assignments(scenario.lesson()));
    const std::optional<Duration> limit = arguments.limit();
    ReportFiles reports{arguments};
    std::optional<OutputFile> traceFile;
    if (!arguments.trace.empty()) {
        traceFile.emplace(arguments.trace, arguments.file);
    }

    LogWriter logWriter{setup.settings.log, arguments.file};
    std::optional<OutputFile> recordingFile;
    if (!arguments.record.empty()) {
        recordingFile.emplace(arguments.record, arguments.file, OutputFile::Part::Useful);
    }

    Driver driver{.limit = limit ? setup.timeOf(*limit) : never, .cancelled = &catchControlC()};
    const std::unique_ptr<Run> run = Run::start(recordingFile ? withObjects(setup) : setup);
    const std::unique_ptr<Recorder> recorder =
        recordingFile
            ? std::make_unique<Recorder>(std::move(*recordingFile), Recipe::of(scenario, overrides, setup),
                                         *run->tables(), setup.settings)
            : nullptr;
    Tally tally{run->tables(), reports.wanted() ? Tally::Keep::EveryPause : Tally::Keep::Figures};
    JvmLog log{*run->tables(), setup.settings, logWriter.process(),
               [&](const LogTarget& target, std::string_view line) { logWriter.write(target, line); }};
    std::optional<ChromeTrace> trace;
    if (traceFile) {
        trace.emplace(*tally.tables, [&device = traceFile->device()](std::string_view text) {
            device.write(text.data(), static_cast<qint64>(text.size()));
        });
    }
    // So that whoever reads a pipe or follows a file sees the lines as the run goes.
    driver.beforeCommands = [&](Time /*now*/) {
        logWriter.flush();
        recorder ? recorder->flushNowAndThen() : void();
    };
    driver.onEvent = [&](const Event& event) {
        if (recorder) {
            recorder->add(event);
        }
        if (const auto* wrote = event.as<event::Wrote>(); wrote != nullptr && wrote->stream == Stream::Log) {
            std::cout << wrote->text(); // a recording's, and no part of the run itself
            return true;
        }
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
    if (recorder) {
        recorder->finish();
    }

    std::cerr << summaryOf(tally, setup.settings);
    if (reports.wanted()) {
        reports.commit(reportOf(tally));
    }
    if (trace && traceFile) {
        trace->finish();
        traceFile->commit();
    }
    // Everything has been written, and taking the VM apart would be a good part of a short run's time.
    std::cout.flush();
    std::quick_exit(isFailure(tally.outcome()) ? failedStatus : 0);
}

} // namespace stillpoint
