#include "sim/runner/comparison.hpp"
#include "tests/unit/support.hpp"

namespace stillpoint::testing {
namespace {

TEST_SUITE_BEGIN("protocol");

/// `worker` holds a reference in a register and loops for ever, and `main` collects once.
std::string spinning(std::string_view body, std::string_view tier = "c2") {
    return std::format(
        R"({{"classes": {{"Node": {{"refs": ["next"]}}}}, "vm": {{"verify": true, "tick": "100us"}}, "threads": [
        {{"name": "worker", "tier": "{}", "daemon": true, "script": ["a = new Node as A", "signal ready", {{"repeat": "forever", "do": [{}]}}]}},
        {{"name": "main", "script": ["await ready", "sleep 20", "gc"]}}]}})",
        tier, body);
}

const Arrival& firstArrival(const Measurement& run, ThreadId thread = 0) {
    return *run.tally.pauses.at(0).arrivalOf(thread);
}

TEST_CASE("the straggler of the counted loop is named, and a long index cures it under jdk8") {
    const std::string scenario = readSource("tests/scenarios/straggler.json");
    const Measurement counted = measure(scenario);
    const Arrival& straggler = *counted.tally.pauses.at(0).straggler();
    CHECK(counted.tally.tables->threadName(straggler.thread) == "worker");
    CHECK(counted.tally.tables->lineOf(straggler.during) == 4);
    CHECK(counted.tally.tables->methodName(straggler.stoppedAt) == "flush");
    CHECK(counted.tally.reaching.at(0) == 231);
    CHECK(measure(scenario, "index=long").tally.reaching.at(0) == 3);
    CHECK(measure(scenario, "index=long model=jdk25").tally.reaching.at(0) == 231);
}

TEST_CASE("each mode stops compiled code in its own way, and the register is rewritten") {
    const std::map<std::string, Reason> ways{{"poll-flag", Reason::PollFlag},
                                             {"poll-page", Reason::PollPage},
                                             {"preempt", Reason::Trap},
                                             {"preempt-anywhere", Reason::Interrupt}};
    for (const std::string& mode : clocksAndModes()) {
        for (const std::string model : {" model=jdk8", " model=jdk25"}) {
            CAPTURE(mode);
            CAPTURE(model);
            const Reason way = ways.at(mode.substr(mode.rfind('=') + 1));
            const Measurement run =
                measure(spinning(R"("work 7")"),
                        mode + model + (way == Reason::Trap ? " retries=0" : " retries=unlimited"));
            CHECK(run.tally.outcome() == Outcome::Completed);
            CHECK(firstArrival(run).how == way);
            CHECK(run.tally.survivors == Names{"A"});
        }
    }
}

TEST_CASE("the interpreter stops itself in every mode") {
    for (const std::string& mode : clocksAndModes()) {
        CAPTURE(mode);
        const Measurement run = measure(spinning(R"("work 7")", "interpreter"), mode);
        CHECK(firstArrival(run).how == Reason::Interpreter);
    }
}

TEST_CASE("preempt plants traps after so many misses, and not before") {
    const Measurement bounded = measure(spinning(R"("work 5000")"), "suspension=preempt retries=3");
    CHECK(bounded.tally.misses == 3);
    CHECK(bounded.tally.pauses.at(0).trapsPlanted());
    CHECK(firstArrival(bounded).how == Reason::Trap);

    const Measurement unbounded = measure(spinning(R"("work 50")"), "suspension=preempt retries=unlimited");
    CHECK_FALSE(unbounded.tally.pauses.at(0).trapsPlanted());
    CHECK(unbounded.tally.signals == unbounded.tally.misses + 1);
    CHECK(firstArrival(unbounded).how == Reason::Interrupt);
}

TEST_CASE("a thread in native code or blocked is not waited for, and is held on its way back") {
    constexpr std::string_view scenario = R"({"threads": [
        {"name": "native", "script": ["b = new byte[8] as B", {"native": ["b"], "do": ["native until safepoint"]}, "use b", "print 'back'"]},
        {"name": "blocked", "script": ["await phase roots"]},
        {"name": "main", "script": ["sleep 5", "gc"]}]})";
    const Measurement run = measure(scenario, "verify=true");
    CHECK(run.tally.reaching.at(0) == 0);
    CHECK(firstArrival(run, 0).state == ThreadState::InNative);
    CHECK(firstArrival(run, 1).state == ThreadState::Blocked);
    CHECK(firstArrival(run, 0).held == run.tally.pauses.at(0).total());
    CHECK(firstArrival(run, 1).held == run.tally.pauses.at(0).total());
    CHECK(run.output == Names{"back"});
    CHECK(run.tally.survivors == Names{"B"});
}

TEST_CASE("under any schedule, no mutator touches a reference at a safepoint") {
    const std::string scenario = readSource("tests/scenarios/every-state.json");
    for (const std::string& mode : modesUnder("stepped")) {
        for (int seed = 1; seed <= 25; ++seed) {
            const std::string list = std::format("{} seed={} model={} liveness={}", mode, seed,
                                                 seed % 2 == 0 ? "jdk8" : "jdk25", seed % 3 == 0);
            CAPTURE(list);
            const std::vector<Event> events = eventsOf(setUp(scenario, list + " rounds=12"));
            bool stopped = false;
            bool global = false;
            std::size_t trespasses = 0;
            for (const Event& event : events) {
                if (const auto* request = event.as<event::SafepointRequested>()) {
                    global = request->target == everyThread;
                }
                stopped = (global && event.is<event::SafepointReached>()) ||
                          (stopped && !event.is<event::SafepointReleased>());
                trespasses += stopped && event.thread != vmThreadId &&
                                      event.is<event::RootSet, event::FieldStored, event::ObjectPlaced>()
                                  ? 1
                                  : 0;
            }
            CHECK(trespasses == 0);
            CHECK(events.back().as<event::RunEnded>()->outcome == Outcome::Completed);
        }
    }
}

TEST_CASE("threads that find eden full together cause one collection") {
    const Measurement run =
        measure(R"({"threads": [{"name": "t", "count": 8, "script": ["sleep 3", "gc young"]}]})");
    CHECK(run.tally.heap.young == 1);
}

TEST_CASE("the wait is a distribution over every phase of the loop") {
    const Measurement run = measure(spinning(R"("work 10")"), "suspension=poll-flag");
    const Sweep sweep = run.sweep({});
    CHECK(sweep.period % 10 == 0);
    CHECK(sweep.everyPhase);
    REQUIRE(sweep.waits.size() == 200);
    // A request in the very tick of a poll comes either just before it or just after.
    for (Time wait = 1; wait < 10; ++wait) {
        CHECK(std::ranges::count(sweep.waits, wait) == 20);
    }
    CHECK(sweep.waits.back() <= 10);
}

TEST_CASE(
    "the worst wait for a strip-mined loop is a whole strip, wherever the program's own request falls") {
    for (const int delay : {2, 20, 39}) {
        const std::string scenario = std::format(R"({{"threads": [
            {{"tier": "c2", "daemon": true, "script": [{{"repeat": 100000, "index": "int", "do": ["work 5"]}}]}},
            {{"script": ["sleep {}", "gc"]}}]}})",
                                                 delay);
        const Measurement run =
            measure(scenario, "suspension=poll-flag countedLoopPolls=strip-mined stripLength=8");
        CHECK(run.sweep({}).waits.back() == 40);
    }
}

TEST_CASE("in a long loop that runs once, the request is moved over all that is left of it") {
    const Sweep sweep = measure(readSource("tests/scenarios/straggler.json")).sweep({});
    CHECK(sweep.period == 231);
    CHECK(sweep.waits.front() <= 3);
    CHECK(percentile(sweep.waits, 50) == doctest::Approx(116).epsilon(0.02));
    CHECK(sweep.waits.back() == 231);
}

TEST_CASE("where eden makes the first request, the sweep asks while the threads are running") {
    const Measurement run = measure(
        R"({"threads": [{"name": "t", "count": 8, "script": [{"repeat": "forever", "do": ["x = new byte[100]", "work 10"]}]}]})");
    const Sweep sweep = run.sweep({});
    CHECK(sweep.waits.size() >= 200);
    CHECK(percentile(sweep.waits, 10) >= 2);
}

TEST_CASE("a comparison waits for a late first request, and gives up on an endless wait") {
    const Scenario late{oneThread(R"({"repeat": "forever", "do": ["sleep 5000", "gc"]})"), "test.json"};
    CHECK_FALSE(
        compare(late, std::nullopt, {}, variantsOf(late.lesson()), {}).contenders.at(0).sweep.waits.empty());

    const Scenario stuck{
        R"({"threads": [{"script": [{"repeat": 2e9, "do": ["work 99"]}]}, {"script": ["sleep 5", "gc"]}]})",
        "test.json"};
    const Comparison comparison = compare(stuck, std::nullopt, {}, variantsOf(stuck.lesson()), {});
    CHECK(comparison.contenders.at(0).sweep.cutShortAt(50));
    CHECK(comparison.contenders.at(3).sweep.waits.back() == 3);
}

TEST_CASE("a comparison counts what each mode costs to run and to stop") {
    const Scenario scenario{spinning(R"("work 10")"), "test.json"};
    const Comparison comparison = compare(scenario, std::nullopt, {}, variantsOf(scenario.lesson()), {});
    REQUIRE(comparison.contenders.size() == 4);
    const auto& [flag, page, retry, anywhere] = std::tie(comparison.contenders[0], comparison.contenders[1],
                                                         comparison.contenders[2], comparison.contenders[3]);
    CHECK(flag.pollRate == doctest::Approx(100).epsilon(0.01));
    CHECK(page.pollRate == flag.pollRate);
    CHECK(retry.pollRate == 0);
    CHECK(page.sweep.signals == 0);
    CHECK(anywhere.sweep.perRequest(anywhere.sweep.signals) == 1);
    CHECK(retry.sweep.signals > anywhere.sweep.signals);
    CHECK(retry.code().mapSize().plain == page.code().mapSize().plain);
    CHECK(anywhere.code().mapSize().plain > page.code().mapSize().plain);
}

TEST_SUITE_END();

} // namespace
} // namespace stillpoint::testing
