#include "sim/runner/measurement.hpp"

#include "sim/runner/program_timing.hpp"

namespace stillpoint {
namespace {

Time shortRun(const Setup& setup) {
    return setup.settings.clock == ClockKind::Live ? second : 1000;
}

/// How long to wait for something that may never happen, unless the user says.
Time patienceOf(const Setup& setup, const Measurement::Options& options) {
    const Time otherwise = setup.settings.clock == ClockKind::Live ? 4 * second : 1'000'000;
    return options.duration ? setup.timeOf(*options.duration) : otherwise;
}

} // namespace

Measurement Measurement::of(const Setup& setup, const Options& options) {
    const std::unique_ptr<Run> run = Run::start(setup);
    const std::shared_ptr<const RunTables>& tables = run->tables();
    Measurement result{setup, Tally{tables, Tally::Keep::EveryPause}, History{*tables}};

    EventIndex index = 0;
    EventIndex afterFirstPause = 0;
    OutputState printed{.most = SIZE_MAX};
    Driver driver{.cancelled = options.cancelled};
    if (setup.stored) {
        driver.limit = never;
    } else if (!options.duration && isEndless(*setup.program)) {
        driver.limit = shortRun(setup);
        driver.beforeCommands = [&](Time now) {
            if (now >= driver.limit && result.tally.reaching.empty()) {
                driver.limit = std::min(driver.limit * 5 / 4, patienceOf(setup, options));
            }
        };
    } else if (options.duration || options.impatient) {
        driver.limit = patienceOf(setup, options);
    }
    driver.onEvent = [&](const Event& event) {
        result.tally.add(event);
        printed.apply(event, *setup.program);
        afterFirstPause += result.tally.reaching.empty() ? 0 : 1;
        if (afterFirstPause < options.laidOut) {
            result.opening.append(event, index++, result.tally.state);
            result.openingEnds = event.time;
        }
        if (!result.tally.state.pause && index % options.laidOut == 0) {
            result.opening.trim(index - options.laidOut);
        }
        return true;
    };
    driver.drive(*run);
    for (OutputState::Line& line : printed.lines) {
        if (line.stream == Stream::Out) {
            result.output.push_back(std::move(line.text));
        }
    }
    return result;
}

const Pause* Measurement::firstPause() const {
    return opening.pauses().empty() ? nullptr : &opening.pauses().front().pause;
}

Ticks Measurement::firstWait() const {
    return firstPause() != nullptr ? firstPause()->reaching(openingEnds) / setup.timeOf({1}) : 0;
}

Sweep Measurement::sweep(const Options& options, Ticks stretch, std::int64_t repeat) const {
    const Pause* first = firstPause();
    // A request that the program's own end overtook tells us nothing.
    if (first == nullptr || (!first->reached() && tally.outcome() != Outcome::Stopped)) {
        return {};
    }
    Pause asked = *first;
    // A statement's request that had to wait for a critical region is moved like any other statement's.
    const auto collects = [](const Instruction& one) {
        return one.requests(Operation::YoungCollection) || one.requests(Operation::FullCollection);
    };
    if (asked.request.cause == Cause::GcLocker && asked.reached() &&
        setup.program->anyInstruction(collects)) {
        asked.request.cause = Cause::Explicit;
        asked.reachedAt = tally.firstQueuedAt + asked.reaching();
        asked.requestedAt = tally.firstQueuedAt;
    }
    return sweepRequests(setup, {asked, std::max(stretch, firstWait()), patienceOf(setup, options),
                                 options.cancelled, repeat});
}

} // namespace stillpoint
