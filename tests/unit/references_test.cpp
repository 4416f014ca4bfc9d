#include "tests/unit/support.hpp"

namespace stillpoint::testing {

namespace {

TEST_SUITE_BEGIN("references");

/// A Zombie's finalizer stores it in `saved`.
void checkOutput(std::string_view script, const Names& expected, const std::string& more = {}) {
    const std::string scenario = std::format(R"({{"classes": {{"Node": {{"refs": ["next"]}},
        "Zombie": {{"extends": "Node", "methods": {{"finalize": ["print 'finalized'", "saved = this"]}}}}}},
        "statics": {{"saved": null}}, "threads": [{{"script": [{}]}}]}})",
                                             script);
    for (const std::string& collector : tracers()) {
        for (const std::string clock : {"clock=stepped", "clock=live tick=1us"}) {
            const std::string all = std::format("{} {} verify=true {}", collector, clock, more);
            CAPTURE(all);
            const Measurement run = measure(scenario, all);
            CHECK(run.tally.outcome() == Outcome::Completed);
            CHECK(run.output == expected);
        }
    }
}

TEST_CASE("a weak reference is cleared and queued by any collection that finds nothing stronger") {
    for (const std::string gc : {"gc", "gc young"}) {
        checkOutput(
            std::format(
                R"x("q = new ReferenceQueue", "a = new Node as A", "w = new WeakReference(a, q) as W", "{0}", "a = w.get()", "print a",
            "a = null", "{0}", "a = w.get()", "print a", "a = q.poll()", "print a", "a = q.poll()", "print a")x",
                gc),
            {"A", "null", "W", "null"});
    }
}

TEST_CASE("a soft reference is kept while it is recent, and keeps a weak one's referent too") {
    const std::string script =
        R"x("a = new Node as A", "s = new SoftReference(a)", "w = new WeakReference(a)", "a = null", "sleep 2000", "gc",
        "a = w.get()", "print a", "a = null", "gc", "a = s.get()", "print a")x";
    checkOutput(script, {"A", "null"});
    checkOutput(script, {"A", "A"}, "softRefLifetime=100000000 heap=8M");
}

TEST_CASE("soft references are cleared before memory is exhausted") {
    std::string cache = R"("all = new SoftReference[9]")";
    for (int entry = 0; entry < 9; ++entry) {
        cache += std::format(R"x(, "a = new byte[1500]", "all[{}] = new SoftReference(a)")x", entry);
    }
    checkOutput(cache + R"x(, "a = all[0].get()", "print a")x", {"null"},
                "softRefLifetime=100000000 compactFallback=true");
    const Measurement run = measure(
        oneThread(R"x("a = new byte[5000]", "s = new SoftReference(a)", "a = null", "a = new byte[9000]")x"),
        "collector=mark-compact");
    CHECK(run.tally.outcome() == Outcome::OutOfMemory);
    CHECK(run.tally.heap.totals[Counter::ClearedReferences] == 1);
}

TEST_CASE(
    "weak is cleared, then the finalizer resurrects, once, and only a later collection queues the phantom") {
    checkOutput(
        R"x("q = new ReferenceQueue", "z = new Zombie as Z", "z.next = new Node as N", "w = new WeakReference(z)",
        "p = new PhantomReference(z, q) as P", "z = null", "gc", "await all finalized", "print saved.next",
        "x = w.get()", "print x", "x = q.poll()", "print x", "saved = null", "gc", "await all finalized", "print saved", "x = q.poll()", "print x")x",
        {"finalized", "N", "null", "null", "null", "P"});
}

TEST_CASE("a phantom keeps its referent in JDK 8 alone, and never gives it out") {
    const std::string scenario =
        oneThread(R"x("a = new Node as A", "p = new PhantomReference(a)", "a = p.get()", "gc")x");
    CHECK(measure(scenario, "model=jdk8").tally.survivors == Names{"A"});
    CHECK(measure(scenario, "model=jdk25").tally.survivors.empty());
}

TEST_SUITE_END();

} // namespace

} // namespace stillpoint::testing
