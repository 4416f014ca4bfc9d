#include "tests/unit/support.hpp"

#include <sys/wait.h>
#include <unistd.h>

#include <csignal>

namespace stillpoint::testing {
namespace {

TEST_SUITE_BEGIN("live");

TEST_CASE("live, the counted loop runs to its end, and with a long index it stops inside") {
    // The order is fixed by a signal, so that a slow machine cannot change the outcome.
    constexpr std::string_view scenario =
        R"({"vm": {"clock": "live"}, "params": {"index": "int", "n": 300}, "methods": {"flush": ["work 5"]}, "threads": [
        {"name": "worker", "daemon": true, "script": ["signal go", {"repeat": "$n", "index": "$index", "do": ["work 3"]}, "call flush", "sleep 100000"]},
        {"name": "main", "script": ["await go", "gc"]}]})";
    const Measurement counted = measure(scenario, "suspension=poll-flag");
    const Arrival& straggler = *counted.tally.pauses.at(0).straggler();
    CHECK(straggler.thread == 0);
    CHECK(counted.tally.tables->methodName(straggler.stoppedAt) == "flush");
#ifndef __SANITIZE_THREAD__
    CHECK(counted.tally.tables->lineOf(straggler.during) == 3);
#endif

    const Measurement cured = measure(scenario, "index=long n=1e9");
    CHECK(cured.tally.tables->lineOf(cured.tally.pauses.at(0).straggler()->stoppedAt) == 2);
}

#ifndef __SANITIZE_THREAD__
// A counted loop of some weeks.
constexpr std::string_view pollFree = R"({"vm": {"clock": "live"}, "threads": [
    {"name": "worker", "count": 3, "daemon": true, "script": ["signal go", {"repeat": 2e9, "do": ["work 1"]}]},
    {"name": "main", "script": ["await go", "gc"]}]})";

TEST_CASE("only preempt-anywhere stops a loop with no safepoint") {
    CHECK(measure(pollFree, "suspension=preempt-anywhere").tally.heap.full == 1);
}

TEST_CASE("preempt-anywhere finds no unsafe sequence in a loop that only reads") {
    constexpr std::string_view scenario =
        R"({"vm": {"clock": "live", "tick": "1ns", "suspension": "preempt-anywhere"},
        "classes": {"Node": {"refs": ["next"]}}, "threads": [
        {"name": "reader", "daemon": true, "script": ["node = new Node", "node.next = node", "signal go",
            {"repeat": "forever", "do": ["node = node.next", "other = node.next"]}]},
        {"name": "main", "script": ["await go", {"repeat": 40, "do": ["sleep 200000", "gc young"]}]}]})";
    const std::vector<Event> events = eventsOf(setUp(scenario, "verify=true"));
    CHECK(events.back().as<event::RunEnded>()->outcome == Outcome::Completed);
    CHECK(std::ranges::none_of(only<event::InterruptMissed>(events), [](const Event& missed) {
        return missed.as<event::InterruptMissed>()->why == Miss::UnsafeSequence;
    }));
}

TEST_CASE("a run can be stopped while it waits for a loop with no safepoint") {
    for (const std::string mode : {"poll-flag", "poll-page", "preempt", "preempt retries=unlimited"}) {
        CAPTURE(mode);
        const Tally tally =
            runUntil(setUp(pollFree, "suspension=" + mode),
                     [](const Tally& /*soFar*/, const Event& event) { return event.is<event::Sampled>(); });
        CHECK(tally.outcome() == Outcome::Stopped);
        CHECK(tally.unreached);
        CHECK(tally.heap.full == 0);
    }
}

TEST_CASE("a loop of nothing but unsafe sequences is stopped all the same") {
    const Measurement run = measure(
        R"({"vm": {"clock": "live", "suspension": "preempt-anywhere", "verify": true}, "classes": {"Node": {"refs": ["next"]}}, "threads": [
        {"daemon": true, "script": ["a = new Node", "signal go", {"repeat": "forever", "do": ["a.next = a"]}]},
        {"script": ["await go", {"repeat": 300, "do": ["gc"]}]}]})");
    CHECK(run.tally.outcome() == Outcome::Completed);
    CHECK(run.tally.heap.full == 300);
}
#endif

TEST_CASE("two VMs run in one process") {
    const Setup setup = setUp(readSource("tests/scenarios/every-state.json"), "clock=live rounds=200");
    const std::unique_ptr<Run> other =
        Run::start(setUp(readSource("tests/scenarios/allocators.json"), "clock=live"));
    CHECK(Measurement::of(setup, {}).tally.outcome() == Outcome::Completed);
}

TEST_CASE("a run can be abandoned at any moment") {
    for (const std::string& mode : clocksAndModes()) {
        const Setup setup = setUp(readSource("tests/scenarios/every-state.json"), mode + " rounds=1e9");
        for (int events = 1; events < 4000; events += 397) {
            int seen = 0;
            Driver driver{.onEvent = [&](const Event& /*event*/) { return ++seen < events; }};
            driver.drive(*Run::start(setup));
            CHECK(seen == events);
        }
    }
}

#if !defined(__SANITIZE_THREAD__) && !defined(__SANITIZE_ADDRESS__)
TEST_CASE("a fault that is not a poll is not swallowed") {
    static_cast<void>(measure(oneThread(R"("work 1")"), "clock=live")); // installs the handlers
    const pid_t child = fork();
    if (child == 0) {
        alarm(60);
        const Pages guard{1, Pages::Access::None};
        *guard.as<volatile char>() = 1;
        _exit(0);
    }
    int status = 0;
    waitpid(child, &status, 0);
    CHECK(WIFSIGNALED(status));
    CHECK(WTERMSIG(status) == SIGSEGV);
}
#endif

TEST_SUITE_END();

} // namespace
} // namespace stillpoint::testing
