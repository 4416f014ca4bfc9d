#include "tests/unit/support.hpp"

namespace stillpoint::testing {
namespace {

TEST_SUITE_BEGIN("states");

using State = std::pair<ThreadState, Reason>;

std::vector<State> statesOf(ThreadId thread, const Setup& setup) {
    std::vector<State> states;
    for (const Event& event : only<event::StateChanged>(eventsOf(setup))) {
        if (event.thread == thread) {
            states.emplace_back(event.as<event::StateChanged>()->state,
                                event.as<event::StateChanged>()->reason);
        }
    }
    return states;
}

Failure failureOf(const Measurement& run) {
    return present(run.tally.state.trouble).as<event::Failed>()->failure;
}

TEST_CASE("a thread that sleeps goes through the VM both ways") {
    const State java{ThreadState::InJava, Reason::None};
    const State vm{ThreadState::InVm, Reason::None};
    CHECK(statesOf(0, setUp(oneThread(R"("sleep 3")"))) ==
          std::vector<State>{vm,
                             java,
                             vm,
                             {ThreadState::Blocked, Reason::Sleeping},
                             vm,
                             java,
                             {ThreadState::Terminated, Reason::None}});
}

TEST_CASE("each way of being blocked is safe, and has its reason") {
    constexpr std::string_view scenario =
        R"({"objects": [{"name": "L", "class": "Object"}, {"name": "B", "class": "Object"}],
        "statics": {"lock": "L", "bell": "B"}, "threads": [
        {"name": "sleeper", "script": [{"synchronized": "lock", "do": ["sleep 50"]}]},
        {"name": "locker", "script": ["work 5", {"synchronized": "lock", "do": []}]},
        {"name": "waiter", "script": [{"synchronized": "bell", "do": ["wait bell"]}]},
        {"name": "joiner", "script": ["join waiter"]},
        {"name": "main", "script": ["sleep 20", "gc", {"synchronized": "bell", "do": ["notify bell"]}]}]})";
    const Measurement run = measure(scenario, "verify=true");
    CHECK(run.tally.outcome() == Outcome::Completed);
    CHECK(run.tally.reaching.at(0) == 0);
    for (ThreadId thread = 0;
         const Reason reason : {Reason::Sleeping, Reason::Monitor, Reason::ObjectWait, Reason::Joining}) {
        CHECK(run.tally.pauses.at(0).arrivalOf(thread++)->how == reason);
    }
}

TEST_CASE("notify wakes one waiter, and notifyAll the rest") {
    const auto run = [](std::string_view statement, const std::string& list) {
        return measure(
            std::format(
                R"({{"objects": [{{"name": "B", "class": "Object"}}], "statics": {{"bell": "B"}}, "threads": [
            {{"name": "a", "script": [{{"synchronized": "bell", "do": [{{"synchronized": "bell", "do": ["signal a", "wait bell"]}}]}}, "print 'woken'"]}},
            {{"name": "b", "script": ["await a", {{"synchronized": "bell", "do": ["signal b", "wait bell"]}}, "print 'woken'"]}},
            {{"script": ["await b", {{"synchronized": "bell", "do": ["gc", "{} bell"]}}]}}]}})",
                statement),
            list);
    };
    for (const std::string list : {"clock=stepped", "clock=live", "clock=stepped biasedLocking=true",
                                   "clock=live biasedLocking=true"}) {
        CAPTURE(list);
        const Measurement one = run("notify", list);
        CHECK(one.output.size() == 1);
        CHECK(one.tally.outcome() == Outcome::Deadlock);
        CHECK(run("notifyAll", list).output.size() == 2);
    }
    CHECK(failureOf(measure(oneThread(R"("x = new Node", "wait x")"))) == Failure::IllegalMonitorState);
}

TEST_CASE("a thread runs when it is started, again if it has ended, and keeps the run alive") {
    for (const std::string clock : {"clock=stepped", "clock=live"}) {
        CHECK(
            measure(
                R"({"threads": [{"script": ["print 'a'", "start t", "join t", "print 'b'", "start t"]}, {"name": "t", "script": ["print 't'"]}]})",
                clock)
                .output == Names{"a", "t", "b", "t"});
        CHECK(
            failureOf(measure(
                R"({"threads": [{"script": ["start t", "start t", "signal s"]}, {"name": "t", "script": ["await s"]}]})",
                clock)) == Failure::IllegalThreadState);
    }
}

TEST_CASE("a thread in the VM is waited for in every mode") {
    for (const std::string& mode : clocksAndModes()) {
        CAPTURE(mode);
        const Measurement run = measure(R"({"vm": {"tick": "100us"}, "threads": [
            {"script": [{"vm": [], "do": ["signal go", "work 50", "x = 1"]}, "await done"]}, {"script": ["await go", "dump", "signal done"]}]})",
                                        mode);
        // At the block's end, or on a slow machine even later.
        CHECK(run.tally.tables->lineOf(run.tally.pauses.at(0).dump.at(0).site) % 4 == 1);
    }
}

TEST_CASE("native code runs on through a pause, and is held when it touches a handle") {
    for (const std::string& mode : clocksAndModes()) {
        CAPTURE(mode);
        // The collection could not end the wait, nor the second signal be raised, if native code were stopped.
        const Measurement run = measure(R"({"vm": {"verify": true, "liveness": true}, "threads": [
            {"script": ["b = new byte[8] as B", {"native": ["b"], "do": ["signal in", "native until out", "use b"]}]},
            {"script": ["await in", "gc", "signal out"]}]})",
                                        mode);
        CHECK(run.tally.pauses.at(0).arrivalOf(0)->state == ThreadState::InNative);
        CHECK(run.tally.survivors == Names{"B"}); // the frame has dropped b, so the handle alone kept it
    }
    const Measurement run = measure(R"({"threads": [
        {"script": ["b = new byte[8]", {"native": ["b"], "do": ["native until safepoint", {"repeat": 3, "do": ["work 1"]}, "use b"]}]},
        {"script": ["sleep 9", "gc"]}]})");
    const Pause& pause = run.tally.pauses.at(0);
    CHECK(pause.arrivalOf(0)->held == pause.total() - 3);
    CHECK(std::ranges::count(statesOf(0, run.setup), State{ThreadState::Stopped, Reason::HeldAtHandle}) == 1);
}

TEST_CASE("native code is safe while it stalls, and between any two calls into the VM") {
    const auto waitFor = [](std::string_view inside) {
        return measure(
                   std::format(
                       R"({{"threads": [{{"script": ["x = new Object", {{"native": ["x"], "do": [{}]}}]}}, {{"script": ["sleep 3", "gc"]}}]}})",
                       inside))
            .tally.reaching.at(0);
    };
    CHECK(waitFor(R"("fault 100")") == 0);
    CHECK(waitFor(R"("use x", "use x", "use x", "use x", "use x", "use x", "use x", "use x")") <= 1);
}

TEST_CASE("a global handle keeps its object, and a weak one follows it or is cleared") {
    for (const std::string list :
         {"kind=young", "kind=full", "kind=young clock=live", "kind=full clock=live"}) {
        CAPTURE(list);
        const Measurement run = measure(R"({"vm": {"verify": true}, "params": {"kind": "full"},
            "objects": [{"name": "Lost", "class": "Object"}, {"name": "Kept", "class": "Object"}],
            "globalHandles": {"g": "Kept"}, "weakHandles": {"follows": "Kept", "lost": "Lost"},
            "threads": [{"script": ["gc $kind", {"native": [], "do": ["use g", "use follows", "print 'fine'", "use lost"]}]}]})",
                                        list);
        CHECK(run.tally.survivors == Names{"Kept"});
        CHECK(run.output == Names{"fine"});
        CHECK(failureOf(run) == Failure::NullPointer);
    }
}

TEST_CASE("a critical region delays the collection and not the safepoint") {
    constexpr std::string_view scenario = R"({"vm": {"verify": true}, "threads": [
        {"script": ["b = new byte[8]", {"critical": "b", "do": ["signal in", "native until out", "use b"]}]},
        {"script": ["await in", "gc", "print 'returned'", "signal out"]}]})";
    for (const std::string& mode : clocksAndModes()) {
        CAPTURE(mode);
        const Measurement run = measure(scenario, mode);
        CHECK(run.tally.outcome() == Outcome::Completed);
        REQUIRE(run.tally.pauses.size() == 2);
        CHECK(run.tally.pauses[0].deferred);
        CHECK_FALSE(run.tally.pauses[0].collected);
        CHECK(run.tally.pauses[1].request.cause == Cause::GcLocker);
        CHECK(run.tally.heap.young == 1);

        // Under jdk25 the requester waits for the region, which here waits for the requester.
        const Measurement waits = measure(scenario, mode + " model=jdk25");
        CHECK(waits.tally.outcome() == Outcome::Deadlock);
        CHECK(waits.tally.pauses.empty());
    }
}

TEST_CASE("an allocation waits for a critical region instead of failing") {
    for (const std::string list :
         {"model=jdk8", "model=jdk25", "model=jdk8 clock=live", "model=jdk25 clock=live"}) {
        const Measurement run = measure(R"({"vm": {"verify": true}, "threads": [
            {"script": ["b = new byte[8]", {"critical": "b", "do": ["signal in", "work 60", "use b"]}]},
            {"count": 2, "script": ["await in", {"repeat": 20, "do": ["x = new byte[400]"]}]}]})",
                                        list);
        CHECK(run.tally.outcome() == Outcome::Completed);
        CHECK(run.tally.heap.young > 0);
    }
}

TEST_CASE("a raw address is stale after a collection has moved its object, and a handle is not") {
    for (const std::string list : {"clock=stepped", "clock=live", "clock=live tier=interpreter"}) {
        CHECK(
            measure(oneThread(R"("x = new Node", "p = address x", "dump", "use p")"), list).tally.outcome() ==
            Outcome::Completed);
        CHECK(measure(oneThread(R"("x = new Node", {"vm": ["x"], "do": ["gc", "use x"]})"), list)
                  .tally.outcome() == Outcome::Completed);
        const Measurement moved = measure(
            oneThread(R"("x = new Node", {"vm": ["x"], "do": ["p = address x", "gc", "use p"]})"), list);
        CHECK(moved.tally.outcome() == Outcome::Corrupted);
        CHECK(present(moved.tally.state.trouble).as<event::AddressStale>()->now != Ref::Null);
        const Measurement freed =
            measure(oneThread(R"("x = new Node", "p = address x", "x = null", "gc young", "use p")"), list);
        CHECK(present(freed.tally.state.trouble).as<event::AddressStale>()->now == Ref::Null);
    }
}

TEST_CASE("an array copy copies, with its barrier, also in pieces between which the arrays move") {
    for (const std::string list :
         {"clock=stepped", "clock=live", "bulkChunk=8 bytesPerTick=8", "bulkChunk=8 clock=live"}) {
        CAPTURE(list);
        const Measurement run = measure(
            R"({"vm": {"verify": true, "tick": "1us"}, "objects": [{"name": "To", "class": "Object[40]", "space": "old"}],
            "statics": {"to": "To"}, "threads": [
            {"script": ["from = new Object[50]", "from[39] = new Object as In", "from[40] = new Object as Out",
                {"repeat": 20, "do": ["to[39] = null", "arraycopy from to", "junk = new byte[200]"]}, "from = null", "gc young", "gc", "use to[39]"]},
            {"daemon": true, "script": [{"repeat": "forever", "do": ["sleep 9", "gc young"]}]}]})",
            list);
        CHECK(run.tally.outcome() == Outcome::Completed);
        CHECK(run.tally.survivors == Names{"To", "In"});
    }
    CHECK(failureOf(measure(oneThread(R"("a = new byte[4]", "b = new int[4]", "arraycopy a b")"))) ==
          Failure::ArrayStore);
}

TEST_CASE("a large array is zeroed, although its memory has been used before") {
    for (const std::string clock : {"clock=stepped", "clock=live"}) {
        const Measurement run = measure(
            oneThread(
                R"("a = new Node[300]", "a[299] = a", "a = null", "gc young", "b = new Node[300]", "use b[299]")"),
            clock);
        CHECK(failureOf(run) == Failure::NullPointer);
    }
}

TEST_CASE("an internal thread runs on if it is off the heap, and otherwise stops where it yields") {
    for (const std::string& mode : clocksAndModes()) {
        CAPTURE(mode);
        const Measurement run = measure(R"({"vm": {"tick": "100us"}, "threads": [
            {"internal": true, "script": ["signal a", "await safepoint", "signal during", "await never"]},
            {"internal": true, "script": [{"suspendible": true, "do": ["signal b", {"repeat": "forever", "do": ["work 3", "yield"]}]}]},
            {"script": ["await a", "await b", "sleep 100", "gc", "signal never"]}]})",
                                        mode);
        const Pause& pause = run.tally.pauses.at(0);
        CHECK(pause.arrivalOf(0)->how == Reason::OffHeap);
        CHECK(pause.arrivalOf(0)->held == 0);
        CHECK(pause.arrivalOf(1)->how == Reason::Yield);
        CHECK(pause.signals == 0);
    }
}

TEST_CASE("what a realm does not allow is refused") {
    const auto refusal = [](std::string_view scenario) -> std::string {
        try {
            static_cast<void>(setUp(scenario));
        } catch (const BadInput& mistake) {
            return mistake.what();
        }
        return "accepted";
    };
    const std::vector<std::pair<std::string, std::string>> cases{
        {oneThread(R"("b = null", {"critical": "b", "do": ["gc"]})"),
         "a critical region may not call the VM"},
        {R"({"threads": [{"internal": true, "script": ["x = null"]}, {"script": []}]})",
         "only inside {\"suspendible\""},
        {oneThread(R"({"suspendible": true, "do": []})"), "\"internal\": true"},
        {oneThread(R"("use w")", R"("weakHandles": {"w": null},)"), "is a JNI handle"},
        {oneThread(R"("x = 1", "use x")"), "holds a number, and this needs a reference"},
        {oneThread(R"("x = null", "x = 1")"), "cannot be given a number"},
        {oneThread(R"("x = new Node", "x.next = 1")"), "only a local can hold a number"},
        {oneThread(R"({"repeat": 2, "do": ["i = 5"]})"), "a loop's index"},
        {oneThread(R"("x = 1 / 2")"), "expected +, - or *"},
        {oneThread(R"("x = 1 + s")", R"("statics": {"s": null},)"),
         "holds a reference, and this needs a number"},
        {oneThread(R"("vm 5")", R"("vm": {"addPolls": "main:1"},)"), "holds no Java code"},
        {oneThread("", R"("vm": {"addPolls": "main:1", "removePolls": ["main:1"]},)"), "keep one of the two"},
        {oneThread(R"("x = 2", "x--", "x *= -3", "y = x-1", "print 5")"), "accepted"},
        {oneThread(R"("x = 1 + 2 + 3")"), "one operator"},
        {oneThread(R"("join mian")"), "did you mean \"main\""},
        {oneThread(R"("start main")"), "no script has to start"},
        {oneThread(R"({"do": []})"), "a block needs one of the keys"},
        {oneThread("", R"("vm": {"handshakes": true, "pollPage": "global"},)"), "rules out handshakes"}};
    for (const auto& [scenario, message] : cases) {
        CHECK_MESSAGE(refusal(scenario).contains(message), refusal(scenario));
    }
}

TEST_SUITE_END();

} // namespace

} // namespace stillpoint::testing
