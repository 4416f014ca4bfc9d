#include "tests/unit/support.hpp"

namespace stillpoint::testing {
namespace {

TEST_SUITE_BEGIN("tiers");

/// `worker` computes in nested calls, with more variables than registers, while `meddler` deoptimizes and collects.
constexpr std::string_view meddled =
    R"({"vm": {"tick": "1us", "verify": true, "c1Threshold": 3, "c2Threshold": 5, "retries": 2},
    "params": {"n": 40}, "classes": {"Node": {"refs": ["next"]}},
    "methods": {"inner": ["t = new Node", "k = 0", {"repeat": 3, "do": ["k += i", "work 1"]}, "use t"],
                "outer": ["u = new Node", "call inner", "u.next = u"]},
    "threads": [
        {"name": "worker", "script": ["keep = new Node as Keep", "a = 1", "b = 2", "c = 3", "d = 4", "e = 5", "f = 6", "g = 7", "h = 8", "m = 9", "dead = 0",
            {"repeat": "$n", "index": "long", "do": ["a = a * 31", "a += i", "b = a - b", "call outer", "c = c * b", "d += c", "e = d - 12345678901",
                "dead += a", "keep.next = new Node", "f += e", "work 2", "g = 3 * f", {"native": ["keep"], "do": ["h += g", "use keep"]}, "m -= h"]},
            "gc", "use keep", "print a", "print m"]},
        {"name": "meddler", "tier": "c1", "daemon": true, "script": [{"repeat": "forever", "do": ["sleep 23", "deoptimize", "sleep 17", "gc young", "sleep 11", "deoptimize inner"]}]}]})";

Names expectedOutput(std::uint64_t rounds) {
    std::uint64_t a = 1;
    std::uint64_t b = 2;
    std::uint64_t c = 3;
    std::uint64_t d = 4;
    std::uint64_t f = 6;
    std::uint64_t h = 8;
    std::uint64_t m = 9;
    for (std::uint64_t i = 0; i < rounds; ++i) {
        a = (a * 31) + i;
        b = a - b;
        c *= b;
        d += c;
        f += d - 12345678901;
        h += 3 * f;
        m -= h;
    }
    return {std::to_string(static_cast<std::int64_t>(a)), std::to_string(static_cast<std::int64_t>(m))};
}

TEST_CASE("a program computes the same in every tier, however often it is deoptimized") {
    for (const std::string& mode : clocksAndModes()) {
        std::int64_t deoptimizations = 0;
        const int rounds = mode.starts_with("clock=live") ? 1500 : 40;
        for (const std::string more : {"tier=interpreter", "tier=c1", "tier=c2", "tier=tiered",
                                       "tier=tiered model=jdk25 liveness=true", "tier=tiered pollEvery=3"}) {
            CAPTURE(mode);
            CAPTURE(more);
            const Measurement run = measure(meddled, std::format("{} {} n={}", mode, more, rounds));
            CHECK(run.tally.outcome() == Outcome::Completed);
            CHECK(run.output == expectedOutput(rounds));
            CHECK(run.tally.survivors == Names{"Keep"});
            deoptimizations += run.tally.deoptimizations;
        }
        CHECK((deoptimizations > 20 || mode.starts_with("clock=live"))); // where that is up to the scheduler
    }
}

TEST_CASE("a hot loop moves up on the stack, and a hot method at its entry") {
    using Move = std::pair<Tier, Replacement>;
    const auto moves = [](std::string_view script, const std::string& clock) {
        const Setup setup = setUp(oneThread(script, R"("methods": {"m": ["work 1"]},)"),
                                  "tier=tiered tick=1us c1Threshold=10 c2Threshold=20 " + clock);
        const CodeCache code{*setup.program, setup.settings.vm.compile};
        std::vector<Move> found;
        for (const Event& event : only<event::FrameReplaced>(eventsOf(setup))) {
            found.emplace_back(code[event.as<event::FrameReplaced>()->site.code].tier(),
                               event.as<event::FrameReplaced>()->why);
        }
        return found;
    };
    for (const std::string clock : {"clock=stepped", "clock=live"}) {
        CAPTURE(clock);
        CHECK(moves(R"({"repeat": 8, "do": ["work 1"]})", clock).empty());
        CHECK(moves(R"({"repeat": 50, "do": ["work 1"]})", clock) ==
              std::vector<Move>{{Tier::C1, Replacement::OnStack}, {Tier::C2, Replacement::OnStack}});
        CHECK(moves(R"({"repeat": 3, "do": ["call m", "call m", "call m", "call m"]})", clock) ==
              std::vector<Move>{{Tier::C1, Replacement::AtEntry}});
    }
}

TEST_CASE("a caller is deoptimized only when control returns to it") {
    constexpr std::string_view scenario = R"({"methods": {"callee": ["deoptimize main", "dump"]}, "threads": [
        {"name": "main", "script": ["x = 41", "call callee", "dump", "x++", "print x"]}]})";
    for (const std::string& mode : clocksAndModes()) {
        CAPTURE(mode);
        const Measurement run = measure(scenario, mode);
        const auto tierAt = [&](std::size_t pause) {
            return run.tally.tables->code[run.tally.pauses.at(pause).dump.back().site.code].tier();
        };
        CHECK(tierAt(1) == Tier::C2);
        CHECK(tierAt(2) == Tier::Interpreter);
        CHECK(run.output == Names{"42"});
        CHECK(measure(scenario, mode + " debugInfo=false").tally.deoptimizations == 0);
    }
}

TEST_CASE("a loop is deoptimized where it was stopped, and climbs again") {
    constexpr std::string_view scenario =
        R"({"vm": {"tick": "1us", "c1Threshold": 2, "c2Threshold": 2}, "threads": [
        {"tier": "tiered", "script": [{"repeat": "forever", "do": ["work 3"]}]},
        {"tier": "interpreter", "script": [{"repeat": "forever", "do": ["sleep 50", "deoptimize"]}]}]})";
    for (const std::string& mode : clocksAndModes()) {
        CAPTURE(mode);
        const Tally tally = runUntil(setUp(scenario, mode), [](const Tally& soFar, const Event& /*event*/) {
            return soFar.deoptimizations >= 20 || soFar.safepoints() >= 20'000;
        });
        CHECK(tally.deoptimizations >= 20);
        CHECK(tally.replacements >= 20);
    }
}

TEST_CASE("endless recursion through the tiers overflows the simulated stack only") {
    for (const std::string clock : {"clock=stepped", "clock=live"}) {
        const Measurement run =
            measure(oneThread(R"("call m")", R"("methods": {"m": ["call m"]},)"), "tier=tiered " + clock);
        CHECK(present(run.tally.state.trouble).as<event::Failed>()->failure == Failure::StackOverflow);
    }
}

TEST_SUITE_END();

} // namespace

} // namespace stillpoint::testing
