// The shape of the bundled course, and challenges with their solutions.

#include "sim/course/challenge.hpp"
#include "sim/exchange/opened.hpp"
#include "tests/unit/support.hpp"

#include <format>

namespace stillpoint::testing {
namespace {

TEST_SUITE_BEGIN("course");

bool isTranslated(const Text& text) {
    return text.empty() || text.chinese != text.english;
}

Solution solutionOf(const std::string& members) {
    return present(
        Solution::read({R"({"solution": 1, "tickCosts": 1, "scenario": "s", )" + members + "}", "s.json"}));
}

Judgement judged(const std::string& challenge, const Solution& solution) {
    const Scenario scenario{oneThread(R"("work 10", "a = new Node as A", "work 10")",
                                      R"("challenge": {"task": "t", )" + challenge + "},"),
                            "c.json"};
    return judge(scenario, present(scenario.lesson().challenge), solution);
}

TEST_CASE("each lesson asks, answers and ends with something to try, in both languages") {
    for (const BundledLesson& bundled : bundledLessons()) {
        CAPTURE(std::string{bundled.name});
        const Lesson lesson = bundled.read();
        CHECK(isTranslated(lesson.title));
        for (const Stop& stop : lesson.stops) {
            CHECK(std::ranges::all_of(std::array{stop.claim, stop.caption, stop.question, stop.toTry},
                                      isTranslated));
        }
        if (lesson.stops.size() > 1) {
            const auto asks = [](const Stop& stop) { return !stop.question.empty(); };
            CHECK(std::ranges::count_if(lesson.stops, asks) == 1);
            CHECK_FALSE(asks(lesson.stops.back()));
            CHECK_FALSE(lesson.stops.back().toTry.empty());
        }
    }
}

TEST_CASE("each bundled challenge is solved by its model solution, and not by doing nothing") {
    int challenges = 0;
    for (const BundledLesson& bundled : bundledLessons()) {
        const std::string name{bundled.name};
        CAPTURE(name);
        const Scenario scenario = Scenario::open(name);
        if (const std::optional<Challenge>& challenge = scenario.lesson().challenge) {
            ++challenges;
            const Solution model = present(Opened{SOURCE_DIR "/tests/solutions/" + name + ".json"}.solution);
            CHECK(judge(scenario, *challenge, model).solved());
            CHECK_FALSE(judge(scenario, *challenge, {}).solved());
            CHECK((isTranslated(challenge->task) && isTranslated(challenge->hint)));
            CHECK(std::ranges::all_of(challenge->goal, isTranslated, &Expectation::label));
        }
    }
    CHECK(challenges >= 8);
}

TEST_CASE("a challenge allows only what it lists") {
    const std::string collecting = R"("may": ["collect"], "mostMoves": 1, "goal": {"fullCollections": 1})";
    CHECK(judged(collecting, solutionOf(R"("moves": [{"at": 3, "do": "collect"}])")).solved());
    CHECK(judged(collecting,
                 solutionOf(R"("set": {"suspension": "poll-page"}, "moves": [{"at": 3, "do": "collect"}])"))
              .solved());
    CHECK(judged(collecting,
                 solutionOf(R"("moves": [{"at": 3, "do": "collect"}, {"at": 900, "do": "collect"}])"))
              .tooManyMoves);
    CHECK(judged(collecting,
                 solutionOf(R"("set": {"collectAlways": true}, "moves": [{"at": 3, "do": "move"}])"))
              .forbidden == Names{"collectAlways", "schedule"});
    CHECK_THROWS_WITH(judged(R"("may": ["schedul"], "goal": {})", {}),
                      doctest::Contains("did you mean \"schedule\""));
}

TEST_CASE("a solution reads back as it was written, and replays the same run") {
    const Scenario scenario = Scenario::open("first-safepoint");
    const Assignments overrides = settings("seed=2 suspension=preempt seed=3");
    Setup setup = scenario.setUp(overrides);
    setup.interventions = {{.how = Steering::Freeze, .thread = 2, .at = 4},
                           {.how = Steering::MoveOnly, .at = 21},
                           {.how = Steering::Thaw, .thread = 2, .at = 60}};
    const Solution read =
        present(Solution::read({Solution::of(scenario, overrides, setup).write(), "s.json"}));
    CHECK(read.settings.size() == 2);
    CHECK(Measurement::of(read.setUp(Scenario{read.scenario}), {}).tally.eventHash ==
          Measurement::of(setup, {}).tally.eventHash);
    CHECK_THROWS_WITH(solutionOf(R"("moves": [{"at": 3, "do": "collect"}, {"at": 2, "do": "collect"}])"),
                      doctest::Contains("list them in order"));
}

// Students' moves are made at ticks. If these figures have to change, so has `tickCostsVersion`.
TEST_CASE("the tick costs are those of their version") {
    const std::string program = oneThread(
        R"({"repeat": 30, "do": ["a = new Node", "a.next = a", "work 2"]}, "gc", "native 3", "sleep 2")");
    std::vector<Time> durations;
    for (const char* list :
         {"tier=interpreter", "tier=c1", "tier=c2", "collector=refcount", "collector=mark-sweep",
          "collector=mark-compact", "collector=copying", "collector=concurrent"}) {
        durations.push_back(measure(program, list).tally.duration);
    }
    for (const std::string& mode : modesUnder("stepped")) {
        durations.push_back(measure(readSource("tests/scenarios/straggler.json"), mode).tally.duration);
    }
    CHECK(std::format("{}: {}", tickCostsVersion, durations) ==
          "1: [136, 136, 136, 216, 161, 136, 131, 163, 270, 272, 288, 270]");
}

TEST_SUITE_END();

} // namespace
} // namespace stillpoint::testing
