#include "sim/runner/cures.hpp"
#include "tests/unit/support.hpp"

namespace stillpoint::testing {
namespace {

TEST_SUITE_BEGIN("diagnosis");

std::string late(std::string_view script) {
    return std::format(
        R"({{"vm": {{"heap": "1M", "bytesPerTick": 128}}, "methods": {{"leaf": ["work 5"]}}, "threads": [
        {{"name": "late", "script": ["a = new byte[20000]", "b = new byte[20000]", "signal go", {}]}},
        {{"script": ["await go", "sleep 5", "gc"]}}]}})",
        script);
}

TEST_CASE("each reason is recognised at its line, and every cure that is offered helps") {
    struct Case {
        std::string script;
        std::string settings;
        Delay delay;
        std::uint32_t line;
        std::size_t cures;
    };
    for (const Case& one : std::vector<Case>{
             {R"({"repeat": 100, "do": ["work 2"]})", "", Delay::CountedLoop, 5, 3},
             {R"({"repeat": 100, "do": ["work 2"]})", "suspension=preempt retries=1", Delay::CountedLoop, 5,
              3},
             {R"({"repeat": 100, "do": ["work 2"]})", "countedLoopPolls=strip-mined", Delay::NextPoll, 5, 3},
             {R"({"retry": 30, "do": ["work 9"]})", "", Delay::ExceptionLoop, 5, 3},
             {R"({"repeat": 100, "index": "long", "do": ["work 2"]})", "removePolls=late:4",
              Delay::RemovedPoll, 5, 2},
             {R"("work 200")", "", Delay::NextPoll, 4, 2},
             {R"("work 200")", "removePolls=late:4", Delay::NextPoll, 4, 2},
             {R"({"repeat": 1, "do": ["work 200"]})", "", Delay::NextPoll, 5, 2},
             {R"({"repeat": 50, "do": [{"repeat": 2, "do": ["work 2"]}]})", "", Delay::CountedLoop, 6, 3},
             {R"({"repeat": 100, "do": ["work 2"]})", "removePolls=late:4", Delay::CountedLoop, 5, 3},
             {R"({"repeat": 100, "do": ["call leaf"]})", "removePolls=leaf:2", Delay::RemovedPoll, 1, 2},
             {R"({"repeat": 100, "do": ["arraycopy a b"]})", "bytesPerTick=8k", Delay::CountedLoop, 5, 3},
             {R"("work 200")", "tier=interpreter model=jdk25", Delay::NextPoll, 4, 1},
             {R"({"repeat": 300, "index": "long", "do": ["work 29"]})",
              "suspension=preempt retries=unlimited", Delay::Misses, 5, 3},
             {R"("arraycopy a b")", "", Delay::ArrayCopy, 4, 1},
             {R"("arraycopy a b")", "suspension=preempt-anywhere", Delay::ArrayCopy, 4, 1},
             {R"("c = new byte[20000]")", "", Delay::Zeroing, 4, 1},
             {R"("c = new Object[5000]")", "", Delay::Zeroing, 4, 0},
             {R"("fault 200", "work 9")", "", Delay::PageFault, 4, 1},
             {R"("descheduled 200", "work 9")", "suspension=preempt-anywhere", Delay::Descheduled, 4, 1},
             {R"("vm 200")", "", Delay::VmCode, 4, 0}}) {
        CAPTURE(one.script);
        CAPTURE(one.settings);
        const Scenario scenario{late(one.script), "test.json"};
        const Measurement run = Measurement::of(scenario.setUp(settings(one.settings)), {});
        const Arrival& straggler = *run.tally.straggler();
        CHECK(straggler.delay == one.delay);
        CHECK(run.tally.tables->lineOf(straggler.during) == one.line);
        const std::vector<Cure> cures = curesFor(straggler, *run.tally.tables, run.setup.settings);
        CHECK(cures.size() == one.cures);
        for (const Cure& cure : cures) {
            CAPTURE(cure.assignments.front().key.text);
            CHECK(Measurement::of(scenario.setUp(settings(one.settings) + cure.assignments), {})
                      .tally.reaching.at(0) < straggler.after / 2);
        }
    }
}

TEST_CASE("live, a stall holds up the safepoint and is named") {
    // The stall is endless, so the outcome does not depend on the machine's speed.
    for (const auto& [statement, reason] :
         {std::pair{"fault 1e9", Reason::PageFault}, std::pair{"descheduled 1e9", Reason::Descheduled}}) {
        for (const std::string& mode : modesUnder("live")) {
            const std::unique_ptr<Run> run =
                Run::start(setUp(oneThread(std::format("\"{}\"", statement)), mode));
            ThreadsState state{*run->tables()};
            bool heldUp = false;
            Driver driver;
            driver.onEvent = [&, wanted = reason](const Event& event) {
                state.apply(event);
                if (event.is<event::StateChanged>() && state.threads[0].reason == wanted) {
                    driver.requestAt = 0;
                } else if (event.is<event::SafepointRequested>()) {
                    heldUp = state.isLate(0);
                    driver.limit = event.time + (5 * millisecond);
                }
                return true;
            };
            driver.drive(*run);
            CHECK(heldUp);
            CHECK_FALSE(present(state.pause).reached());
            CHECK(present(state.pause).misses == 0);
        }
    }
}

TEST_CASE("a thread that had little of a processor during its wait was descheduled") {
    const Tally tally = measure(late(R"("work 200")")).tally;
    const auto delayWith = [&](std::uint32_t percent) {
        WaitLog log;
        log.note(100, tally.straggler()->during, Reason::None, *tally.tables);
        log.noteProcessorShare(percent);
        Arrival arrival;
        log.explain(arrival, tally.pauses.at(0), *tally.tables);
        return arrival.delay;
    };
    CHECK(delayWith(10) == Delay::Descheduled);
    CHECK(delayWith(90) == Delay::NextPoll);
}

TEST_CASE("each miss is put down to the line that it hit") {
    const Pause pause =
        measure(late(R"("work 40", "work 40")"), "suspension=preempt retries=unlimited").tally.pauses.at(0);
    CHECK(pause.missesOn.at({1, 4}) > 1);
    CHECK(pause.missesOn.at({1, 5}) > 1);
}

TEST_SUITE_END();

} // namespace

} // namespace stillpoint::testing
