#include "sim/runner/expectations.hpp"

#include "sim/runner/measurement.hpp"

#include <fmt/format.h>

namespace stillpoint {
namespace {

/// Times are in ticks under both clocks, as the script's are.
std::int64_t measured(Measure measure, const Measurement& run, const Measurement::Options& options) {
    const Tally& tally = run.tally;
    const Time tick = run.setup.timeOf({1});
    switch (measure) {
    case Measure::Safepoints: return std::ssize(tally.reaching);
    case Measure::YoungCollections: return tally.youngCollections;
    case Measure::FullCollections: return tally.fullCollections;
    case Measure::Reaching:
        return std::max(tally.slowest ? tally.slowest->reaching() : 0,
                        tally.unreached ? tally.unreached->reaching() : 0) /
               tick;
    case Measure::Polls: return tally.polls;
    case Measure::Signals: return tally.signals;
    case Measure::Misses: return tally.misses;
    case Measure::MedianWait: break;
    }
    const Sweep sweep = run.sweep(options);
    return sweep.waits.empty() ? 0 : percentile(sweep.waits, 50) / tick;
}

std::string describe(const Bounds& bounds) {
    if (bounds.least == bounds.most) {
        return std::to_string(bounds.least);
    }
    return bounds.most == never ? fmt::format("at least {}", bounds.least)
                                : fmt::format("from {} to {}", bounds.least, bounds.most);
}

std::string describe(const std::vector<std::string>& list) {
    return fmt::format("[{}]", fmt::join(list, ", "));
}

} // namespace

std::vector<std::string> test(const Scenario& scenario, const Expectation& expectation,
                              const Assignments& overrides, std::optional<Duration> duration) {
    const Measurement::Options options{expectation.duration ? expectation.duration : duration};
    const Measurement run = Measurement::of(scenario.setUp(overrides + expectation.assignments), options);
    const Tally& tally = run.tally;

    std::vector<std::string> failures;
    const auto require = [&](bool holds, const Origin& origin, std::string_view what,
                             std::string_view expected, std::string_view actual) {
        if (!holds) {
            failures.emplace_back(
                BadInput{origin, fmt::format("expected {} to be {}, but it was {}", what, expected, actual)}
                    .what());
        }
    };

    const std::string_view outcome = nameOf(outcomeNames, tally.outcome());
    if (const auto& expected = expectation.outcome) {
        require(tally.outcome() == expected->value, expected->origin, "outcome",
                nameOf(outcomeNames, expected->value), outcome);
    } else {
        require(!isFailure(tally.outcome()), expectation.origin, "outcome", "completed or stopped", outcome);
    }
    if (const auto& expected = expectation.straggler) {
        const Arrival* straggler = tally.slowest ? tally.slowest->straggler() : nullptr;
        const std::string actual =
            straggler != nullptr ? tally.tables->threadName(straggler->thread) : "nobody";
        require(actual == expected->value, expected->origin, "straggler", expected->value, actual);
    }
    if (const auto& expected = expectation.survivors) {
        require(tally.survivors == expected->value, expected->origin, "survivors", describe(expected->value),
                describe(tally.survivors));
    }
    if (const auto& expected = expectation.output) {
        require(run.output == expected->value, expected->origin, "output", describe(expected->value),
                describe(run.output));
    }
    for (const auto& [bounds, origin] : expectation.bounds) {
        const std::int64_t actual = measured(bounds.measure, run, options);
        require(actual >= bounds.least && actual <= bounds.most, origin, nameOf(measureNames, bounds.measure),
                describe(bounds), std::to_string(actual));
    }
    return failures;
}

} // namespace stillpoint
