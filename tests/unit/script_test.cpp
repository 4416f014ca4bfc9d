#include "sim/exchange/summary.hpp"
#include "tests/unit/support.hpp"

namespace stillpoint::testing {
namespace {

TEST_SUITE_BEGIN("script");

std::vector<std::string> executors() {
    return {"clock=stepped tier=interpreter", "clock=stepped tier=c2", "clock=live tier=interpreter",
            "clock=live tier=c1", "clock=live tier=c2"};
}

TEST_CASE("both executors run loops and calls alike") {
    const std::string scenario = oneThread(
        R"json({"repeat": 2, "do": ["print 'a'", {"repeat": 3, "index": "long", "do": ["call m();"]}]},
        {"repeat": 0, "do": ["print 'never'"]}, "print \"it's over\"")json",
        R"("methods": {"m": ["print 'b'"]},)");
    for (const std::string& executor : executors()) {
        CAPTURE(executor);
        CHECK(measure(scenario, executor).output ==
              Names{"a", "b", "b", "b", "a", "b", "b", "b", "it's over"});
    }
}

TEST_CASE("a failure names its exception, thread and line") {
    const std::vector<std::pair<std::string, std::string>> cases{
        {R"("x = null", "use x")", "NullPointerException in thread main (main, line 2): use x"},
        {R"("x = new Node", "x.next.next = x")",
         "NullPointerException in thread main (main, line 2): x.next.next = x"},
        {R"("x = null", {"synchronized": "x", "do": []})",
         "NullPointerException in thread main (main, line 2): synchronized (x)"},
        {R"("x = new Node[2]", "y = x[2]")",
         "ArrayIndexOutOfBoundsException in thread main (main, line 2): index 2, length 2"},
        {R"("x = new byte[64]", "x[0] = x")",
         "NoSuchFieldError in thread main (main, line 2): byte[] has no elements that are references"},
        {R"("x = new Object", "y = x.next")",
         "NoSuchFieldError in thread main (main, line 2): Object has no field next"},
        {R"("call again")", "StackOverflowError in thread main (again, line 1): call again"},
        {R"("x = new byte[9000]")",
         "OutOfMemoryError in thread main (main, line 1): no room for 8.8 KB after a full collection"},
    };
    for (const std::string& executor : executors()) {
        for (const auto& [script, message] : cases) {
            CAPTURE(executor);
            CHECK(
                describeFailure(
                    measure(oneThread(script, R"("methods": {"again": ["call again"]},)"), executor).tally) ==
                message);
        }
    }
}

TEST_CASE("a monitor excludes, is re-entrant, and follows its object through a collection") {
    constexpr std::string_view scenario =
        R"({"objects": [{"name": "L", "class": "Object"}], "statics": {"lock": "L"}, "threads": [
        {"script": [{"synchronized": "lock", "do": ["signal in", {"synchronized": "lock", "do": ["sleep 9", "gc"]}, "sleep 9", "print 'first'"]}]},
        {"script": ["await in", {"synchronized": "lock", "do": ["print 'second'"]}]}]})";
    for (const std::string& executor : executors()) {
        CHECK(measure(scenario, executor + " verify=true").output == Names{"first", "second"});
    }
}

TEST_CASE("threads that all wait for one another are a deadlock") {
    constexpr std::string_view scenario =
        R"({"threads": [{"name": "a", "script": ["await x", "signal y"]}, {"name": "b", "script": ["await y", "signal x"]}]})";
    for (const std::string& executor : executors()) {
        const Tally tally = measure(scenario, executor).tally;
        CHECK(tally.outcome() == Outcome::Deadlock);
        CHECK(describeFailure(tally).ends_with("a (a, line 1), b (b, line 1)"));
    }
}

TEST_CASE("a thread can wait until an object has been scanned") {
    CHECK(
        measure(
            R"({"threads": [{"script": ["a = new Object as A", "gc", "print 'collected'"]}, {"script": ["await scanned A", "work 5", "print 'saw'"]}]})")
            .output == Names{"collected", "saw"});
}

TEST_CASE("statements cost their ticks, and loop control costs none") {
    const auto ticks = [](std::string_view script) {
        return measure(oneThread(script)).tally.duration - measure(oneThread("")).tally.duration;
    };
    CHECK(ticks(R"("work 7", "sleep 5", "native 3")") == 15);
    CHECK(ticks(R"({"repeat": 80, "do": ["work 3"]})") == 240);
    CHECK(ticks(R"("x = new Node", "x.next = new Node")") == 3);
}

TEST_CASE("an endless loop that does nothing still lets time pass") {
    for (const std::string body : {"", R"("work 0")", R"("sleep 0")", R"({"repeat": 0, "do": ["work 1"]})"}) {
        const Setup setup = setUp(oneThread(R"({"repeat": "forever", "do": [)" + body + "]}"));
        CHECK(Measurement::of(setup, {Duration{1000}}).tally.outcome() == Outcome::Stopped);
    }
}

TEST_SUITE_END();

} // namespace
} // namespace stillpoint::testing
