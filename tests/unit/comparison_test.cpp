#include "sim/runner/caveats.hpp"
#include "tests/unit/support.hpp"

#include <thread>

namespace stillpoint::testing {
namespace {

TEST_SUITE_BEGIN("comparison");

constexpr std::string_view busy = R"({"vm": {"tick": "10us"}, "params": {"threads": 1}, "threads": [
    {"count": "$threads", "daemon": true, "script": ["a = new Object", {"repeat": "forever", "do": ["work 100"]}]},
    {"script": ["sleep 200", "gc"]}]})";

bool says(const Comparison& comparison, Caveat::Kind kind) {
    return std::ranges::contains(caveatsOf(comparison), kind, &Caveat::kind);
}

TEST_CASE("a sweep of the spacing trades the wait against polls and bytes") {
    const Scenario scenario{busy, "test.json"};
    const std::vector<Contender> sweep =
        compare(scenario, std::nullopt, settings("suspension=preempt"),
                pollSpacings(scenario.setUp(settings("suspension=preempt")).settings, {"4,16,64"}), {})
            .contenders;
    REQUIRE(sweep.size() == 3);
    for (std::size_t index = 1; index < sweep.size(); ++index) {
        CHECK(sweep[index].sweep.waits.back() > sweep[index - 1].sweep.waits.back());
        CHECK(sweep[index].pollRate < sweep[index - 1].pollRate);
        CHECK(sweep[index].code().mapSize().delta < sweep[index - 1].code().mapSize().delta);
        CHECK(sweep[index].code().debugInfoSize().plain < sweep[index - 1].code().debugInfoSize().plain);
    }
}

TEST_CASE("a live comparison repeats each variant, and says when threads outnumber cores") {
    const Scenario scenario{busy, "test.json"};
    const Comparison comparison =
        compare(scenario, std::nullopt,
                settings(std::format("clock=live threads={}", std::thread::hardware_concurrency())),
                variantsFrom(settings("suspension=poll-flag,poll-page")), {.repeats = 2});
    for (const Contender& contender : comparison.contenders) {
        CHECK(contender.medianWait.sorted.size() == 2);
        CHECK(contender.slowdown.sorted.size() == 2);
        CHECK(contender.slowdown.least() > 0);
        CHECK(contender.sweep.waits.size() >= 4);
    }
    CHECK(says(comparison, Caveat::Kind::MoreThreadsThanCores));
}

TEST_CASE("a comparison says when nothing is compiled, and when a difference is within the noise") {
    const Scenario scenario{busy, "test.json"};
    const std::vector<Variant> two = variantsFrom(settings("suspension=poll-flag,preempt"));
    CHECK(says(compare(scenario, std::nullopt, settings("tier=interpreter"), two, {}),
               Caveat::Kind::NothingCompiled));

    Comparison comparison = compare(scenario, std::nullopt, {}, two, {});
    CHECK(caveatsOf(comparison).empty());
    comparison.contenders[0].medianWait = {{10, 12, 15}};
    comparison.contenders[1].medianWait = {{16, 20, 21}};
    comparison.contenders[1].slowdown = {{1.2, 1.3}};
    CHECK(caveatsOf(comparison).empty());
    comparison.contenders[1].medianWait.add(14);
    comparison.contenders[1].slowdown.add(0.97);
    CHECK(says(comparison, Caveat::Kind::WaitsWithinNoise));
    CHECK(says(comparison, Caveat::Kind::SlowdownWithinNoise));
}

TEST_CASE("a request that waits for a critical region is swept like one that does not") {
    const Scenario scenario{R"({"threads": [{"script": ["work 10", "gc", "work 700"]},
        {"script": ["a = new byte[8]", {"critical": "a", "do": ["work 50"]}]}]})",
                            "test.json"};
    for (const Contender& contender :
         compare(scenario, std::nullopt, {}, variantsFrom(settings("model=jdk8,jdk25")), {}).contenders) {
        REQUIRE_FALSE(contender.sweep.waits.empty());
        CHECK(contender.sweep.waits.back() == 0);
    }
}

TEST_CASE("a handshake is compared with the global stop for the same job") {
    const Scenario scenario = Scenario::open("handshake");
    const std::vector<Contender> both =
        compare(scenario, std::nullopt, {}, variantsOf(scenario.lesson()), {}).contenders;
    CHECK(percentile(both.at(0).sweep.waits, 50) < percentile(both.at(1).sweep.waits, 50));
    CHECK(both.at(0).heldPerPause() < both.at(1).heldPerPause());
}

TEST_SUITE_END();

} // namespace

} // namespace stillpoint::testing
