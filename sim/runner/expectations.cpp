#include "sim/runner/expectations.hpp"

#include "sim/runner/measurement.hpp"
#include "sim/scenario/bad_input.hpp"

#include <format>

namespace stillpoint {
namespace {

std::int64_t measured(Counter counter, const Measurement& run, const Measurement::Options& /*options*/) {
    return run.tally.heap.totals[counter];
}

std::string_view titleOf(Counter counter) {
    return nameOf(counterNames, counter);
}
std::string_view titleOf(Measure measure) {
    return nameOf(measureNames, measure);
}

/// Times are in ticks under both clocks, as the script's are.
std::int64_t measured(Measure measure, const Measurement& run, const Measurement::Options& options) {
    const Tally& tally = run.tally;
    const Time tick = run.setup.timeOf({1});
    switch (measure) {
    case Measure::Safepoints: return tally.safepoints();
    case Measure::Handshakes: return tally.handshakes;
    case Measure::Held: return tally.held / tick;
    case Measure::Duration: return tally.duration / tick;
    case Measure::Dropped: return tally.dropped;
    case Measure::Deferred: return tally.deferred;
    case Measure::Replacements: return tally.replacements;
    case Measure::Deoptimizations: return tally.deoptimizations;
    case Measure::YoungCollections: return tally.heap.young;
    case Measure::FullCollections: return tally.heap.full;
    case Measure::Paused: return tally.paused / tick;
    case Measure::Kept: return static_cast<std::int64_t>(tally.heap.kept);
    case Measure::Threshold: return tally.heap.threshold;
    case Measure::Reaching:
        return std::max(tally.slowest ? tally.slowest->reaching() : 0,
                        tally.unreached ? tally.unreached->reaching() : 0) /
               tick;
    case Measure::Polls: return tally.polls;
    case Measure::Signals: return tally.signals;
    case Measure::Misses: return tally.misses;
    case Measure::MapBytes: return static_cast<std::int64_t>(tally.tables->code.mapSize().plain);
    case Measure::Promoted: return tally.tenured;
    case Measure::MedianWait:
    case Measure::WorstWait: break;
    }
    const Sweep sweep = run.sweep(options);
    return sweep.waits.empty() ? 0
                               : percentile(sweep.waits, measure == Measure::MedianWait ? 50 : 100) / tick;
}

std::vector<std::string> observed(Fact fact, const Measurement& run) {
    const Tally& tally = run.tally;
    const Arrival* straggler = tally.straggler();
    switch (fact) {
    case Fact::Straggler:
        return {straggler != nullptr ? tally.tables->threadName(straggler->thread) : "nobody"};
    case Fact::Reason:
        return {std::string{straggler != nullptr ? nameOf(delayNames, straggler->delay) : "none"}};
    case Fact::Hottest:
    case Fact::Blamed: {
        const std::optional<Line> line = tally.profile.top(
            fact == Fact::Hottest ? &ProfileState::Share::truth : &ProfileState::Share::samples);
        if (!line) {
            return {"nothing"};
        }
        return {describeLines({{run.setup.program->methods[line->first].name, line->second}})};
    }
    case Fact::WeakHypothesis: return {std::string{nameOf(hypothesisNames, tally.heap.survival.weak())}};
    case Fact::StrongHypothesis: return {std::string{nameOf(hypothesisNames, tally.heap.survival.strong())}};
    case Fact::Survivors: return tally.survivors;
    case Fact::Output: return run.output;
    case Fact::Operations: break;
    }
    std::vector<std::string> operations;
    operations.reserve(tally.pauses.size());
    for (const Pause& pause : tally.pauses) {
        operations.emplace_back(nameOf(operationNames, pause.operation()));
    }
    return operations;
}

std::string describe(const Bounds& bounds) {
    if (bounds.least == bounds.most) {
        return std::to_string(bounds.least);
    }
    if (bounds.least == 0 && bounds.most != never) {
        return std::format("at most {}", bounds.most);
    }
    return bounds.most == never ? std::format("at least {}", bounds.least)
                                : std::format("from {} to {}", bounds.least, bounds.most);
}

std::string describe(Fact fact, const std::vector<std::string>& list) {
    return isList(fact) ? std::format("[{}]", joined(list, ", ")) : list.front();
}

} // namespace

std::vector<Finding> examine(const Measurement& run, const Expectation& expectation,
                             const Measurement::Options& options) {
    const Tally& tally = run.tally;
    const std::string outcome{nameOf(outcomeNames, tally.outcome())};
    std::vector<Finding> findings;
    if (const auto& expected = expectation.outcome) {
        findings.push_back({tally.outcome() == expected->value, expected->origin, "outcome",
                            std::string{nameOf(outcomeNames, expected->value)}, outcome});
    } else if (isFailure(tally.outcome())) {
        findings.push_back({false, expectation.origin, "outcome", "completed or stopped", outcome});
    }
    for (const auto& [expected, origin] : expectation.facts) {
        const auto& [fact, names] = expected;
        const std::vector<std::string> actual = observed(fact, run);
        findings.push_back({actual == names, origin, nameOf(factNames, fact), describe(fact, names),
                            describe(fact, actual)});
    }
    for (const auto& [bounds, origin] : expectation.bounds) {
        const std::int64_t actual =
            std::visit([&](auto measure) { return measured(measure, run, options); }, bounds.measure);
        findings.push_back({actual >= bounds.least && actual <= bounds.most, origin,
                            std::visit([](auto measure) { return titleOf(measure); }, bounds.measure),
                            describe(bounds), std::to_string(actual)});
    }
    return findings;
}

std::string Finding::complaint() const {
    return std::format("expected {} to be {}, but it was {}", what, expected, actual);
}

std::vector<std::string> test(const Scenario& scenario, const Expectation& expectation,
                              const Assignments& overrides, std::optional<Duration> duration) {
    const Measurement::Options options{expectation.duration ? expectation.duration : duration};
    const Measurement run = Measurement::of(scenario.setUp(overrides + expectation.assignments), options);
    std::vector<std::string> failures;
    for (const Finding& finding : examine(run, expectation, options)) {
        if (!finding.holds) {
            failures.emplace_back(BadInput{finding.origin, finding.complaint()}.what());
        }
    }
    return failures;
}

} // namespace stillpoint
