#include "sim/exchange/failure.hpp"
#include "tests/unit/support.hpp"

namespace stillpoint::testing {

namespace {

TEST_SUITE_BEGIN("safeguards");

/// The program is sound with the safeguard on. Returns the chain that it gives without.
std::string chainWithout(const std::string& safeguard, const std::string& scenario,
                         const std::string& list = {}) {
    CHECK(measure(scenario, list + " verify=true").tally.outcome() == Outcome::Completed);
    const Tally tally = measure(scenario, list + " disable=" + safeguard).tally;
    REQUIRE(tally.outcome() == Outcome::Corrupted);
    return describeFailure(tally);
}

void checkChain(const std::string& chain, const Names& links) {
    CAPTURE(chain);
    std::size_t at = 0;
    for (const std::string& link : links) {
        at = chain.find(link, at);
        REQUIRE(at != std::string::npos);
    }
}

TEST_CASE("without the write barrier, a young collection frees what only an old object refers to") {
    checkChain(
        chainWithout(
            "write-barrier",
            oneThread(
                R"("o.next = new Node as Y", "gc young", "x = o.next", "use x")",
                R"("objects": [{"name": "O", "class": "Node", "space": "old"}], "statics": {"o": "O"},)")),
        {"line 1) put it where the collector did not look: o.next = new Node as Y", "freed Y",
         "line 4) used it: use x"});
}

TEST_CASE("without register maps, every tracing collector loses what only a register refers to") {
    for (const std::string& collector : tracers()) {
        CAPTURE(collector);
        checkChain(
            chainWithout("register-maps", oneThread(R"("x = new Node as X", "gc", "use x")"), collector),
            {"x = new Node as X", "freed X", "use x"});
        CHECK(measure(oneThread(R"("x = new Node", "gc", "use x")"),
                      collector + " tier=interpreter disable=register-maps")
                  .tally.outcome() == Outcome::Completed);
    }
}

/// While the collector is between A and B, the second thread moves C from the one to the other.
std::string hidingC(std::string_view waitForA) {
    return std::format(
        R"({{"vm": {{"traceOrder": "breadth-first", "stepCost": 12}}, "classes": {{"Node": {{"refs": ["next"]}}}},
        "objects": [{{"name": "A", "class": "Node"}}, {{"name": "B", "class": "Node", "fields": {{"next": "C"}}}}, {{"name": "C", "class": "Node"}}],
        "statics": {{"a": "A", "b": "B"}}, "threads": [{{"script": ["sleep 5", "gc"]}},
        {{"name": "t", "script": ["{}", "a.next = b.next", "b.next = null", "sleep 900", "use a.next"]}}]}})",
        waitForA);
}

TEST_CASE("without stopping the world, a store hides an object from the marker") {
    checkChain(chainWithout("stop-the-world", hidingC("await scanned A"), "collector=mark-sweep"),
               {"a.next = b.next", "sweep phase, freed C", "use a.next"});
}

TEST_CASE("without the check on return from native code, a thread does the same in the middle of a pause") {
    checkChain(chainWithout("native-return-check", hidingC("native until scanned A"), "collector=mark-sweep"),
               {"a.next = b.next", "freed C", "use a.next"});
}

TEST_CASE("the live clock refuses to disable a safeguard, as does a collector that has none such") {
    const auto refusal = [](const std::string& list) { return setUp(oneThread(""), list); };
    CHECK_THROWS_WITH(refusal("clock=live disable=register-maps"), doctest::Contains("use clock=stepped"));
    CHECK_THROWS_WITH(refusal("collector=copying disable=write-barrier"),
                      doctest::Contains("copying has no write barrier"));
    CHECK_THROWS_WITH(refusal("collector=concurrent disable=stop-the-world"),
                      doctest::Contains("already marks"));
    CHECK_THROWS_WITH(refusal("collector=refcount disable=register-maps"),
                      doctest::Contains("none of these safeguards"));
}

TEST_SUITE_END();

} // namespace

} // namespace stillpoint::testing
