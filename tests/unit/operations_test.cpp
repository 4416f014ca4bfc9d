#include "tests/unit/support.hpp"

namespace stillpoint::testing {
namespace {

TEST_SUITE_BEGIN("operations");

std::vector<Operation> operationsOf(const Measurement& run) {
    std::vector<Operation> operations;
    operations.reserve(run.tally.pauses.size());
    for (const Pause& pause : run.tally.pauses) {
        operations.push_back(pause.operation());
    }
    return operations;
}

TEST_CASE("requests are served in order, and only a collection that has been satisfied is dropped") {
    const Measurement run = measure(
        R"({"threads": [{"script": ["work 30"]}, {"script": ["work 2", "gc young"]}, {"script": ["work 4", "dump"]},
        {"script": ["work 6", "gc young"]}, {"script": ["work 8", "gc"]}, {"script": ["work 10", "dump"]}]})");
    CHECK(operationsOf(run) == std::vector{Operation::YoungCollection, Operation::ThreadDump,
                                           Operation::FullCollection, Operation::ThreadDump});
    CHECK(run.tally.dropped == 1);
}

TEST_CASE("a dump lists each frame, innermost first") {
    for (const std::string clock : {"clock=stepped", "clock=live"}) {
        const Measurement run =
            measure(oneThread(R"("work 1", "call m")", R"("methods": {"m": ["dump"]},)"), clock);
        Names frames;
        for (const event::FrameDumped& frame : run.tally.pauses.at(0).dump) {
            frames.push_back(std::format("{}:{}", run.tally.tables->methodName(frame.site),
                                         run.tally.tables->lineOf(frame.site)));
        }
        CHECK(frames == Names{"m:1", "main:2"});
    }
}

// `stuck` has no safepoint for weeks, so only a handshake can get at `target`.
constexpr std::string_view oneStuck = R"({"params": {"ask": "dump target"}, "threads": [
    {"name": "target", "daemon": true, "script": ["signal a", {"repeat": "forever", "do": ["work 1"]}]},
    {"name": "stuck", "daemon": true, "script": ["signal b", {"repeat": 2e9, "do": ["work 1"]}]},
    {"name": "main", "script": ["await a", "await b", {"repeat": 5, "do": ["sleep 2", "$ask"]}]}]})";

TEST_CASE("a handshake stops one thread while the others run") {
    for (const std::string& mode : clocksAndModes()) {
#ifdef __SANITIZE_THREAD__
        if (mode.starts_with("clock=live")) {
            continue; // the stuck thread could not be got out of its loop
        }
#endif
        CAPTURE(mode);
        const Measurement run = measure(oneStuck, mode + " handshakes=true retries=1");
        CHECK(run.tally.handshakes == 5);
        CHECK(run.tally.safepoints() == 0);
        CHECK(run.tally.pauses.at(0).arrivals.size() == 1);
        CHECK(run.tally.pauses.at(0).dump.size() == 1);
    }
    const Tally global = Measurement::of(setUp(oneStuck, "handshakes=false"), {Duration{5000}}).tally;
    REQUIRE(global.neverArrived.size() == 1);
    CHECK(global.neverArrived[0].thread == 1);
    CHECK(global.neverArrived[0].delay == Delay::CountedLoop);
}

TEST_CASE("exit needs a safepoint, and ends every thread") {
    const Setup stuck = setUp(oneStuck, "ask=exit");
    CHECK(present(Measurement::of(stuck, {Duration{5000}}).tally.unreached).operation() == Operation::Exit);
    for (const std::string& mode : clocksAndModes()) {
        const Measurement run = measure(
            R"({"threads": [{"script": [{"repeat": "forever", "do": ["work 1"]}]}, {"script": ["exit", "print 'after'"]}]})",
            mode);
        CHECK(run.tally.outcome() == Outcome::Completed);
        CHECK(operationsOf(run) == std::vector{Operation::Exit});
        CHECK(run.output.empty());
    }
}

TEST_CASE("idle monitors are cleaned up by a safepoint of their own under jdk8, if no other comes") {
    const auto run = [](std::string_view then, const std::string& list) {
        return measure(
            oneThread(std::format(R"("x = new Node", {{"synchronized": "x", "do": []}}, {})", then)), list);
    };
    for (const std::string clock : {"clock=stepped", "clock=live cleanupInterval=50"}) {
        const Measurement cleaned = run(R"({"repeat": 2, "do": ["sleep 600"]})", clock);
        CHECK(operationsOf(cleaned) == std::vector{Operation::Cleanup});
        CHECK(cleaned.tally.pauses.at(0).monitorsDeflated == 1);
    }
    CHECK(run(R"("sleep 5000")", "model=jdk25").tally.pauses.empty());
    CHECK(operationsOf(run(R"("dump", "sleep 5000")", "")) == std::vector{Operation::ThreadDump});
    CHECK(measure(oneThread(R"("sleep 5000")")).tally.pauses.empty());
}

TEST_CASE("waiting for a safepoint is no deadlock if a timer will bring one") {
    const std::string awaits =
        oneThread(R"("x = new Node", {"synchronized": "x", "do": []}, "await safepoint")");
    CHECK(measure(awaits).tally.outcome() == Outcome::Completed);
    CHECK(measure(awaits, "cleanupInterval=0 profileInterval=9").tally.outcome() == Outcome::Completed);
    CHECK(measure(awaits, "cleanupInterval=0").tally.outcome() == Outcome::Deadlock);
    CHECK(
        measure(oneThread(R"("await safepoint", "await phase mark")"), "profileInterval=9").tally.outcome() ==
        Outcome::Deadlock);
}

TEST_CASE("the profiler counts a thread that it waited for, although that then blocked") {
    const ProfileState profile =
        measure(oneThread(R"({"repeat": 30, "do": ["work 10", "sleep 20"]})"), "profileInterval=7")
            .tally.profile;
    CHECK(profile.top(&ProfileState::Share::samples) == Line{0, 3});
}

TEST_CASE(
    "a bias survives collections, and is revoked for another thread although the owner holds the lock") {
    constexpr std::string_view scenario = R"({"vm": {"biasedLocking": true, "verify": true},
        "objects": [{"name": "L", "class": "Object"}], "statics": {"lock": "L"}, "threads": [
        {"script": [{"synchronized": "lock", "do": []}, "gc young", "gc",
                    {"synchronized": "lock", "do": [{"synchronized": "lock", "do": ["gc young", "signal held", "sleep 30"]}, "sleep 5", "print 'owner'"]}]},
        {"script": ["await held", {"synchronized": "lock", "do": ["print 'visitor'"]}]}]})";
    for (const std::string list :
         {"clock=stepped", "clock=live", "clock=stepped handshakes=true", "clock=live handshakes=true"}) {
        CAPTURE(list);
        const Measurement run = measure(scenario, list);
        CHECK(run.output == Names{"owner", "visitor"});
        CHECK(run.tally.pauses.at(3).operation() == Operation::RevokeBias);
        CHECK(run.tally.pauses.at(3).isHandshake() == list.ends_with("true"));
        const std::vector<Event> changes = only<event::BiasChanged>(eventsOf(run.setup));
        REQUIRE(changes.size() == 2);
        CHECK((changes[0].as<event::BiasChanged>()->header & 0b111) == 0b101);
        CHECK(MarkWord{changes[0].as<event::BiasChanged>()->header}.biasOwner() == 0);
        CHECK((changes[1].as<event::BiasChanged>()->header & 0b111) == 0b010); // its owner still holds it
    }
}

TEST_CASE("the 20th revocation in a class rebiases it, and the 40th ends its biasing") {
    const Measurement run = measure(
        R"({"vm": {"biasedLocking": true, "verify": true, "cleanupInterval": 0}, "statics": {"box": null, "held": null}, "threads": [
        {"script": ["held = new Object", {"synchronized": "held", "do": [
            {"repeat": 60, "do": ["box = new Object", {"synchronized": "box", "do": []}, "start visitor", "join visitor"]},
            "start rival", "sleep 20", "print 'owner'"]}]},
        {"name": "visitor", "script": [{"synchronized": "box", "do": []}]},
        {"name": "rival", "script": [{"synchronized": "held", "do": ["print 'rival'"]}]}]})");
    std::vector expected(40, Operation::RevokeBias);
    expected[19] = Operation::BulkRebias;
    expected[39] = Operation::BulkRevoke;
    CHECK(operationsOf(run) == expected);
    CHECK(run.output == Names{"owner", "rival"});
}

TEST_CASE("the profiler sees only safepoints, and the truth does not") {
    using Share = ProfileState::Share;
    constexpr std::string_view scenario =
        R"({"vm": {"profileInterval": 30, "tick": "50us"}, "methods": {"log": []},
        "threads": [{"script": [{"repeat": 60, "do": [{"repeat": 20, "do": ["work 5"]}, "call log"]}]}]})";
    for (const std::string& mode : clocksAndModes()) {
        CAPTURE(mode);
        const ProfileState profile = measure(scenario, mode).tally.profile;
#ifndef __SANITIZE_THREAD__
        CHECK(profile.top(&Share::truth) == Line{1, 3});
#endif
        CHECK(profile.top(&Share::samples) == (mode.ends_with("anywhere") ? Line{1, 3} : Line{0, 1}));
    }
}

TEST_SUITE_END();

} // namespace

} // namespace stillpoint::testing
