#include "tests/unit/ending.hpp"

namespace stillpoint::testing {

namespace {

TEST_SUITE_BEGIN("generations");

TEST_CASE("the threshold is the first age at which the sum passes the target, though no one age does") {
    const std::string scenario = oneThread(
        R"("a = new byte[40]", "gc young", "b = new byte[40]", "gc young", "c = new byte[40]", "gc young")");
    CHECK(measure(scenario).tally.heap.threshold == 3);
    CHECK(measure(scenario, "targetSurvivorRatio=30").tally.heap.threshold == 2);
    CHECK(measure(scenario, "survivorRatio=2").tally.heap.threshold == 15);
}

TEST_CASE("a large object is pretenured, in every tier") {
    for (const std::string& mode : clocksAndModes()) {
        const Ending ending{setUp(
            oneThread(
                R"("s = new byte[8] as S", "b = new byte[16]", "gc young", "s = null", "b = new byte[16]", "gc young")"),
            mode + " pretenureSize=32")};
        CHECK(ending.world.heap.usedIn(SpaceId::Old) == 64);
    }
}

TEST_CASE("a failed promotion loses nothing, and a full collection follows") {
    const std::string scenario = oneThread(
        R"x("head = null", {"repeat": 30, "do": ["n = new Node", "n.next = head", "head = n", "h = n.hashCode()"]},
        "print h", "gc young", "h = head.hashCode()", "print h")x",
        R"("objects": [{"class": "byte[5200]", "space": "old"}],)");
    for (const std::string& mode : clocksAndModes()) {
        for (const std::string old : {" oldGeneration=mark-compact", " oldGeneration=mark-sweep"}) {
            const Measurement run = measure(scenario, mode + old + " verify=true");
            REQUIRE(run.tally.outcome() == Outcome::Completed);
            CHECK(run.tally.heap.totals[Counter::PromotionFailures] == 1);
            CHECK(run.tally.collections.back().plan.technique == Technique::MarkCompact);
            CHECK(run.tally.collections.back().usedAfter == 30 * 32);
            CHECK(run.output[0] == run.output[1]);
        }
    }
    CHECK(measure(scenario, "handlePromotionFailure=false").tally.heap.young == 0);
}

TEST_CASE("an object that is promoted onto a dirty card keeps that card dirty, in any order of tracing") {
    const std::string scenario =
        oneThread(R"("a = new Node", "gc young", "a.next = new Node", "o.next = o", "gc young", "gc young")",
                  R"("objects": [{"name": "O", "class": "Node", "space": "old"}], "statics": {"o": "O"},)");
    for (const std::string order : {"usual", "depth-first"}) {
        CHECK(measure(scenario, "verify=true maxTenuringThreshold=1 traceOrder=" + order).tally.outcome() ==
              Outcome::Completed);
    }
}

TEST_CASE("a swept old generation leaves its objects where they are") {
    const std::string scenario = oneThread(
        R"("gc")",
        R"("objects": [{"name": "X", "class": "Node", "space": "old"}, {"name": "O", "class": "Node", "space": "old"}], "statics": {"o": "O"},)");
    CHECK(Ending{setUp(scenario, "oldGeneration=mark-sweep")}.addressOf("O") ==
          Ending{setUp(scenario)}.addressOf("O") + 32);
}

TEST_CASE("a floating boundary follows what is alive") {
    const auto oldSize = [](const std::string& script) {
        return Ending{setUp(oneThread(script), "boundary=floating verify=true")}
            .world.heap.layout[SpaceId::Old]
            .size();
    };
    CHECK(oldSize(R"("gc")") < oldSize(""));
    CHECK(oldSize(R"("a = new byte[3200]", "gc")") > oldSize(""));
}

TEST_CASE("the hypotheses are tested on the running program") {
    const Survival usual =
        measure(
            oneThread(
                R"("keep = new Node", {"repeat": 12, "do": ["a = new Node", {"repeat": 40, "do": ["n = new Node"]}, "gc young"]})"))
            .tally.heap.survival;
    CHECK(usual.weak() == Hypothesis::Holds);
    CHECK(usual.strong() == Hypothesis::Holds);
    const Survival queue =
        measure(
            oneThread(
                R"("a = null", "b = null", "c = null", {"repeat": 12, "do": ["c = b", "b = a", "a = new Node", "gc young"]})"))
            .tally.heap.survival;
    CHECK(queue.weak() == Hypothesis::Fails);
    CHECK(queue.strong() == Hypothesis::Fails);
}

TEST_SUITE_END();

} // namespace

} // namespace stillpoint::testing
