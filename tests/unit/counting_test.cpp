#include "tests/unit/ending.hpp"

namespace stillpoint::testing {

namespace {

TEST_SUITE_BEGIN("counting");

TEST_CASE("dropping a list frees it in one cascade, whose pause grows with it") {
    const auto cascadeOf = [](int nodes) {
        return measure(
                   oneThread(std::format(
                       R"("head = null", {{"repeat": {}, "do": ["n = new Node", "n.next = head", "head = n"]}}, "n = null", "head = null")",
                       nodes)),
                   "collector=refcount")
            .tally.heap.longestCascade;
    };
    CHECK(cascadeOf(50).objects == 50);
    CHECK(cascadeOf(50).took > 4 * cascadeOf(10).took);
}

TEST_CASE("a cycle leaks and is shown as leaked, and gc does nothing") {
    const std::string scenario = oneThread(
        R"("a = new Node as A", "a.next = a", "a.other = new Node as B", "kept = new Node as K", "a = null", "gc")",
        R"("statics": {"kept": null},)");
    for (const std::string clock : {"clock=stepped", "clock=live"}) {
        const Ending ending{setUp(scenario, clock + " collector=refcount")};
        const std::set<ObjectId> leaked = leakedIn(ending.world.heap);
        CHECK(ending.namesOf({leaked.begin(), leaked.end()}) == Names{"A", "B"});
        CHECK(ending.world.collections.totals[Counter::Leaked] == 2);
        CHECK_FALSE(ending.world.threads.pause);
    }
}

TEST_CASE("threads that share a count pay for it, and lose no update") {
    const auto scenario = [](std::string_view source) {
        return std::format(
            R"({{"classes": {{"Node": {{}}}}, "objects": [{{"name": "S", "class": "Node"}}], "statics": {{"shared": "S"}}, "threads": [
            {{"name": "t", "count": 4, "script": ["own = new Node", {{"repeat": 3000, "do": ["x = {}", "x = null"]}}]}},
            {{"script": ["join t", "print shared", "shared = null"]}}]}})",
            source);
    };
    const Tally apart = measure(scenario("own"), "collector=refcount").tally;
    const Tally shared = measure(scenario("shared"), "collector=refcount").tally;
    CHECK(apart.heap.totals[Counter::ContendedUpdates] == 0);
    CHECK(shared.duration > apart.duration * 3 / 2);
    CHECK_FALSE(shared.ranCompiledCode);
    const Measurement live = measure(scenario("shared"), "collector=refcount clock=live");
    CHECK(live.output == Names{"S"});
    CHECK(live.tally.survivors.empty());
}

TEST_CASE("it has no reference objects, and says so") {
    CHECK_THROWS_WITH(
        setUp(oneThread(R"x("a = new Node", "w = new WeakReference(a)")x"), "collector=refcount"),
        doctest::Contains("refcount has no reference objects"));
}

TEST_SUITE_END();

} // namespace

} // namespace stillpoint::testing
