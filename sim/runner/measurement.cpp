#include "sim/runner/measurement.hpp"

#include "sim/runner/program_timing.hpp"

namespace stillpoint {
namespace {

constexpr Duration endlessRun{1000};
constexpr Duration steppedPatience{10'000'000};
constexpr Duration livePatience{10 * second, false};
constexpr EventIndex eventsAroundFirstPause = 50'000;

} // namespace

Measurement Measurement::of(const Setup& setup, const Options& options) {
    const std::unique_ptr<Run> run = Run::start(setup);
    const std::shared_ptr<const RunTables>& tables = run->vm().tables();
    Measurement result{setup, Tally{tables, Tally::Keep::EveryPause}, History{*tables}};

    EventIndex index = 0;
    EventIndex afterFirstPause = 0;
    Driver driver{.cancelled = options.cancelled};
    if (options.duration || isEndless(*setup.program)) {
        driver.limit = setup.timeOf(options.duration.value_or(endlessRun));
    }
    const bool endsEarly =
        !options.duration && driver.limit != never && setup.settings.clock == ClockKind::Live;
    driver.onEvent = [&](const Event& event) {
        result.tally.add(event);
        if (const auto* printed = event.as<event::Printed>()) {
            result.output.push_back(setup.program->texts[printed->text]);
        }
        // Live, every tick is somebody's time, so do not run on for long past the first pause.
        if (endsEarly && event.is<event::SafepointReleased>()) {
            driver.limit = std::min(driver.limit, std::max(event.time * 5 / 4, second));
        }
        afterFirstPause += result.tally.reaching.empty() ? 0 : 1;
        if (afterFirstPause < eventsAroundFirstPause) {
            result.opening.append(event, index++, result.tally.state);
            result.openingEnds = event.time;
        }
        if (!result.tally.state.pause && index % eventsAroundFirstPause == 0) {
            result.opening.trim(index - eventsAroundFirstPause);
        }
        return true;
    };
    driver.drive(*run);
    return result;
}

Sweep Measurement::sweep(const Options& options) const {
    if (opening.pauses().empty()) {
        return {};
    }
    const Duration patience =
        options.duration.value_or(setup.settings.clock == ClockKind::Live ? livePatience : steppedPatience);
    return sweepRequests(setup, opening.pauses().front().pause, setup.timeOf(patience), options.cancelled);
}

} // namespace stillpoint
