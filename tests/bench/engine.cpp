#include "sim/course/explore.hpp"
#include "tests/bench/bench.hpp"

#include <print>

namespace stillpoint::bench {

namespace {

std::string describeRates(const Spread& rates) {
    return std::format("{:.0f} ({:.0f} to {:.0f})", rates.median(), rates.least(), rates.most());
}

void steppedSpeed() {
    const Setup setup = load("scenarios/01-busy-heap.json", {"clock=stepped"});
    constexpr Ticks ticks = 2'000'000;
    Spread rates;
    for (int round = 0; round < 5; ++round) {
        const Time took = timed([&] { static_cast<void>(Measurement::of(setup, {Duration{ticks}})); });
        rates.add(1e9 * ticks / static_cast<double>(took));
    }
    std::println("\nThe stepped clock on busy-heap, with every event, in ticks a second: {}",
                 describeRates(rates));
}

void exploring() {
    for (const std::string lesson : {"first-safepoint", "handshake", "concurrent", "weak-moment"}) {
        const Setup setup = Scenario::open(lesson).setUp(assignmentsOf({"clock=stepped"}));
        Spread rates;
        for (int round = 0; round < 3; ++round) {
            Exploration found;
            const Time took = timed([&] { found = explore(setup, {.within = std::chrono::seconds{1}}); });
            const std::int64_t tried = std::ranges::fold_left(
                found.levels | std::views::transform(&Exploration::Level::tried), found.random, std::plus{});
            rates.add(1e9 * static_cast<double>(tried) / static_cast<double>(took));
        }
        std::println("explore {}, in schedules a second: {}", lesson, describeRates(rates));
    }
}

void costOfEvents() {
    std::println("\nWall time with the summary's events, against none");
    for (const auto& [name, argument] :
         {std::pair{"Trees", "19"}, {"Allocators", "5000000"}, {"Monitors", "300000"}}) {
        const Setup setup =
            Scenario::open(name, {.classPath = classes().toStdString(), .arguments = {argument}}).setUp();
        Setup silent = setup;
        silent.settings.vm.silent = true;
        const auto time = [](const Setup& one) {
            return timed([&] { static_cast<void>(Measurement::of(one, {})); });
        };
        Rounds rounds;
        for (int round = 0; round < 9; ++round) {
            // Whichever goes second finds memory that has just been given back, so they take turns.
            const Time first = time(round % 2 == 0 ? setup : silent);
            const Time next = time(round % 2 == 0 ? silent : setup);
            round % 2 == 0 ? rounds.add(first, next) : rounds.add(next, first);
        }
        std::println("  {:<12}{}", name, rounds.times());
    }
}

} // namespace

void engine() {
    steppedSpeed();
    exploring();
    costOfEvents();
}

} // namespace stillpoint::bench
