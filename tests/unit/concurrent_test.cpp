#include "tests/unit/ending.hpp"

namespace stillpoint::testing {

namespace {

TEST_SUITE_BEGIN("concurrent");

/// The marker scans A, then a long list, at whose end is C. Meanwhile the thread runs the statements.
std::string duringMarking(std::string_view statements) {
    return std::format(
        R"({{"vm": {{"collector": "concurrent", "traceOrder": "breadth-first", "concurrentTrigger": 100, "verify": true}},
        "classes": {{"Node": {{"refs": ["next", "other"]}}}},
        "objects": [{{"name": "A", "class": "Node"}}, {{"name": "B", "class": "Node", "fields": {{"next": "C"}}}}, {{"name": "C", "class": "Node"}}],
        "statics": {{"a": "A", "list": "B"}}, "methods": {{"grow": [{{"repeat": 30, "do": ["n = new Node", "n.next = list", "list = n"]}}]}},
        "threads": [{{"name": "main", "script": ["call grow", "gc"]}}, {{"name": "t", "script": ["await scanned A", {}]}}]}})",
        statements);
}

std::string pathToB() {
    std::string path = "list";
    for (int link = 0; link < 30; ++link) {
        path += ".next";
    }
    return path;
}

TEST_CASE("a cycle has two pauses, and the threads run between them") {
    const Tally tally = measure(duringMarking(R"("work 5")")).tally;
    REQUIRE(tally.pauses.size() == 2);
    CHECK(tally.pauses[0].operation() == Operation::InitialMark);
    CHECK(tally.pauses[1].operation() == Operation::Remark);
    CHECK(tally.paused * 4 < tally.collections.at(0).ended - tally.collections.at(0).began);
}

TEST_CASE("either barrier saves an object that is moved behind the marker, and without one it is lost") {
    const std::string scenario = duringMarking(
        std::format(R"("b = {}", "a.next = b.next", "b.next = null", "sleep 500", "use a.next")", pathToB()));
    for (const std::string barrier : {"barrier=snapshot", "barrier=incremental-update"}) {
        CHECK(measure(scenario, barrier + " stepCost=3").tally.outcome() == Outcome::Completed);
        CHECK(measure(scenario, barrier + " stepCost=3 verify=false disable=write-barrier").tally.outcome() ==
              Outcome::Corrupted);
    }
}

TEST_CASE("what dies during marking floats: under the snapshot barrier even if it was still white") {
    const std::string scenario =
        duringMarking(std::format(R"("a = null", "{}.next = null", "sleep 500")", pathToB()));
    const Ending snapshot{setUp(scenario, "stepCost=3")};
    CHECK(snapshot.object("A").floating);
    CHECK(snapshot.object("C").floating);
    CHECK_FALSE(snapshot.object("B").floating);
    CHECK(measure(scenario, "stepCost=3 barrier=incremental-update").tally.survivors == Names{"A", "B"});
}

TEST_SUITE_END();

} // namespace

} // namespace stillpoint::testing
