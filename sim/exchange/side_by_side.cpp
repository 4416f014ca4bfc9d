#include "sim/exchange/side_by_side.hpp"

#include "sim/exchange/log/logged_run.hpp"
#include "sim/runner/program_timing.hpp"

namespace stillpoint {

Side Side::of(const Recorded& recorded) {
    if (recorded.run->tables()->clock != ClockKind::Live) {
        throw BadInput{
            Origin::named(recorded.path),
            "its times are ticks, which cannot be set beside real ones; record it under the live clock"};
    }
    return {std::filesystem::path{recorded.path}.filename(), recorded.setUp(Scenario{recorded.scenario})};
}

Side Side::of(const Scenario& scenario, const Assignments& overrides) {
    return {"Stillpoint", scenario.setUp(overrides + Assignments{Assignment::of("clock", "live")})};
}

Comparison sideBySide(const std::vector<Side>& sides, Measurement::Options options,
                      const OnProgress& onProgress) {
    options.laidOut = 500'000;
    Comparison comparison{.ofWholeRuns = true};
    for (const auto& [name, setup] : sides) {
        if (onProgress) {
            onProgress(static_cast<int>(100 * comparison.contenders.size() / sides.size()));
        }
        Measurement::Options own = options;
        own.duration = options.duration.value_or(
            Duration{!setup.program->java && isEndless(*setup.program) ? 3 * second : longestSide, false});
        comparison.contenders.push_back({{name, Text::plain(name)}, Measurement::of(setup, own)});
    }
    return comparison;
}

PauseFigures::PauseFigures(const Tally& tally) {
    const LoggedRun* log = tally.tables->log.get();
    countsCollections = log == nullptr || !log->collections.empty() || !log->command.empty();
    for (const Pause& pause : tally.pauses) {
        if (!pause.isHandshake()) {
            totals.push_back(pause.total());
        }
        if (!pause.isHandshake() && (log == nullptr || log->splits(pause.number))) {
            waits.push_back(pause.reaching());
        }
    }
    std::ranges::sort(totals);
    std::ranges::sort(waits);
}

} // namespace stillpoint
