#include "sim/course/explore.hpp"
#include "sim/course/one_processor.hpp"
#include "tests/unit/support.hpp"

namespace stillpoint::testing {
namespace {

TEST_SUITE_BEGIN("explore");

/// With no limit of time, so that the outcome does not depend on the machine.
ExploreOptions upTo(std::size_t switches, std::int64_t random) {
    return {switches, random, std::chrono::hours{1}};
}

Outcome outcomeOf(Setup setup, const std::vector<Intervention>& moves) {
    setup.interventions = moves;
    return Measurement::of(setup, {Duration{5000}}).tally.outcome();
}

constexpr const char* philosophers =
    R"({"objects": [{"name": "A", "class": "Object"}, {"name": "B", "class": "Object"}],
    "statics": {"a": "A", "b": "B"}, "threads": [
    {"script": [{"synchronized": "a", "do": ["work 2", {"synchronized": "b", "do": ["work 1"]}]}]},
    {"script": ["work 30", {"synchronized": "b", "do": ["work 2", {"synchronized": "a", "do": ["work 1"]}]}]}]})";

TEST_CASE("it finds the corruption behind each missing safeguard, and none with the safeguard on") {
    for (const std::string safeguard :
         {"stop-the-world", "write-barrier", "native-return-check", "register-maps"}) {
        CAPTURE(safeguard);
        const std::string scenario = readSource("tests/scenarios/races/" + safeguard + ".json");
        const Setup broken = setUp(scenario, "disable=" + safeguard);
        REQUIRE(outcomeOf(broken, {}) == Outcome::Completed);
        const Exploration found = explore(broken, upTo(3, 0));
        const Exploration::Failure& failure = present(found.failure);
        CHECK(outcomeOf(broken, failure.moves) == Outcome::Corrupted);

        const Exploration safe = explore(setUp(scenario), upTo(present(failure.switches), 300));
        CHECK_FALSE(safe.failure);
        CHECK(safe.cutShort == 0);
        CHECK(std::ranges::all_of(safe.levels,
                                  [](const Exploration::Level& level) { return level.tried == level.all; }));
    }
}

TEST_CASE("what it finds has the fewest switches, and no move to spare") {
    const Setup setup = setUp(philosophers);
    CHECK_FALSE(explore(setup, upTo(0, 0)).failure);
    const Exploration found = explore(setup, upTo(3, 0));
    CHECK(present(found.failure).switches == 1);
    CHECK(present(found.failure).moves.size() == 2);
    CHECK(outcomeOf(setup, present(found.failure).moves) == Outcome::Deadlock);
    CHECK(explore(setup, upTo(0, 2000)).failure);
}

TEST_CASE("it counts every interleaving once") {
    // Each switch is forced while both threads have steps left, so the levels add up to all the ways to merge the two.
    const Setup setup = setUp(
        R"({"threads": [{"script": ["print 'a'", "print 'b'"]}, {"script": ["print 'c'", "print 'd'"]}]})");
    std::set<std::string> schedules;
    std::vector<ForcedSwitch> switches;
    const std::function<void()> tryAll = [&] {
        const ScheduledRun run = ScheduledRun::of(setup, switches, 1000);
        std::string moves;
        for (const Intervention& move : run.interventions) {
            moves += std::format("{}@{} ", move.thread, move.at);
        }
        CHECK(schedules.insert(moves).second);
        CHECK(run.outcome == outcomeOf(setup, run.interventions));
        for (std::size_t step = switches.empty() ? 0 : switches.back().step + 1; step < run.others.size();
             ++step) {
            for (std::size_t pick = 0; pick < run.others[step]; ++pick) {
                switches.push_back({step, pick});
                tryAll();
                switches.pop_back();
            }
        }
    };
    tryAll();
    const Exploration found = explore(setup, upTo(100, 50));
    std::int64_t tried = 0;
    for (const Exploration::Level& level : found.levels) {
        tried += level.tried;
    }
    CHECK(tried == std::ssize(schedules));
    CHECK(tried >= 6);
    CHECK(found.random == 0);
}

TEST_CASE("a run that does not end is cut short, and is no failure") {
    const Exploration found =
        explore(setUp(oneThread(R"({"repeat": "forever", "do": ["work 3"]})")), upTo(1, 0));
    CHECK(found.cutShort == 1);
    CHECK_FALSE(found.failure);
}

TEST_SUITE_END();

} // namespace
} // namespace stillpoint::testing
