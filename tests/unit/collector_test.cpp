#include "tests/unit/ending.hpp"

namespace stillpoint::testing {
namespace {

TEST_SUITE_BEGIN("collector");

TEST_CASE("eden and the survivor spaces are 8:1:1, and the old generation is twice the young") {
    const HeapLayout layout{{.bytes = Address{30} << 20}};
    CHECK(layout[SpaceId::Eden].size() == Address{8} << 20);
    CHECK(layout[SpaceId::Survivor0].size() == Address{1} << 20);
    CHECK(layout[SpaceId::Survivor1].size() == Address{1} << 20);
    CHECK(layout[SpaceId::Old].size() == Address{20} << 20);
    CHECK(layout.cardSize() == 512);
}

TEST_CASE("both collections keep what is reachable, and free a cycle that is not") {
    for (const std::string& mode : clocksAndModes()) {
        for (const std::string gc : {"gc", "gc young"}) {
            CAPTURE(mode);
            CAPTURE(gc);
            const Measurement run =
                measure(oneThread(R"("x = new Node as X", "x.next = new Node as Y", "x.next.next = x",
                "x = new Node as A", "x.other = new Node[2] as B", "x.other[1] = new byte[5] as C", ")" +
                                  gc + R"(", "use x.other[1]")"),
                        mode + " verify=true");
            CHECK(run.tally.outcome() == Outcome::Completed);
            CHECK(run.tally.survivors == Names{"A", "B", "C"});
        }
    }
}

TEST_CASE("an object ages at each young collection, and is promoted past the threshold") {
    const auto after = [](int collections) {
        return setUp(oneThread(
            std::format(R"("a = new Node as A", {{"repeat": {}, "do": ["gc young"]}})", collections)));
    };
    CHECK(Ending{after(3)}.object("A").age == 3);
    CHECK_FALSE(Ending{after(15)}.isOld("A"));
    CHECK(Ending{after(16)}.isOld("A"));
}

TEST_CASE("survivors that fill half a survivor space are promoted at the next collection") {
    const Ending ending{setUp(oneThread(R"("a = new byte[130] as A", "gc young", "gc young")"))};
    CHECK(ending.isOld("A"));
    CHECK(ending.object("A").age == 1);
}

TEST_CASE("what does not fit to-space is promoted, and what does not fit eden is born old") {
    CHECK(Ending{setUp(oneThread(R"("a = new byte[400] as A", "gc young")"))}.isOld("A"));
    CHECK(Ending{setUp(oneThread(R"("a = new byte[3000] as A")"))}.isOld("A"));
}

TEST_CASE("a dirty card keeps a young object alive that only an old one refers to") {
    constexpr std::string_view old =
        R"("objects": [{"hole": 240, "space": "old"}, {"name": "O", "class": "Node", "space": "old"},
        {"name": "T", "class": "Node[300]", "space": "old"}], "statics": {"o": "O", "t": "T"},)";
    for (const std::string& mode : clocksAndModes()) {
        CAPTURE(mode);
        const Measurement run = measure(
            oneThread(R"("o.other = new Node as A", "t[299] = new Node as B", "gc young", "gc young")", old),
            mode + " verify=true");
        CHECK(run.tally.outcome() == Outcome::Completed);
        CHECK(run.tally.survivors == Names{"A", "B", "O", "T"});
    }
}

TEST_CASE("a full collection slides everything to the start of the old generation, in order") {
    const Ending ending{setUp(oneThread(
        R"("a = new Node as A", "gc")",
        R"("objects": [{"name": "Dead", "class": "Node", "space": "old"}, {"name": "O", "class": "Node", "space": "old"}], "statics": {"o": "O"},)"))};
    const Address start = ending.world.tables().layout[SpaceId::Old].start;
    CHECK(addressOf(ending.object("O").address) == start);
    CHECK(addressOf(ending.object("A").address) == start + 32);
    CHECK(ending.world.heap.objects.size() == 2);
}

TEST_CASE("live data may fill eden too, and only then is memory exhausted") {
    const auto list = [](int nodes) {
        return oneThread(std::format(
            R"("head = null", {{"repeat": {}, "do": ["n = new Node", "n.next = head", "head = n"]}})",
            nodes));
    };
    for (const std::string clock : {"clock=stepped", "clock=live"}) {
        CHECK(measure(list(230), clock + " verify=true").tally.outcome() == Outcome::Completed);
        CHECK(measure(list(260), clock + " verify=true").tally.outcome() == Outcome::OutOfMemory);
    }
}

TEST_CASE("a list of ten million nodes overflows no stack, whether it is traced or freed") {
#if defined(__SANITIZE_ADDRESS__) || defined(__SANITIZE_THREAD__)
    constexpr std::int64_t nodes = 300'000;
#else
    constexpr std::int64_t nodes = 10'000'000;
#endif
    const std::string scenario =
        std::format(R"({{"classes": {{"Node": {{"refs": ["next"]}}}}, "threads": [{{"script": ["head = null",
        {{"repeat": {}, "do": ["n = new Node", "n.next = head", "head = n"]}}, "gc", "n = null", "head = null"]}}]}})",
                    nodes);
    for (const std::string& collector : tracers()) {
        CAPTURE(collector);
        const Tally tally =
            measure(scenario, collector + " clock=live heap=400M traceOrder=depth-first").tally;
        CHECK(tally.outcome() == Outcome::Completed);
        CHECK(tally.heap.kept >= nodes * 16);
    }
    CHECK(measure(scenario, "collector=refcount clock=live heap=400M")
              .tally.heap.totals[Counter::LongestCascade] == nodes);
}

constexpr std::string_view tree =
    R"("objects": [{"name": "X", "class": "Node"}, {"name": "E", "class": "Node"},
    {"name": "D", "class": "Node"}, {"name": "C", "class": "Node", "fields": {"next": "E", "other": "D"}},
    {"name": "B", "class": "Node", "fields": {"next": "D"}}, {"name": "A", "class": "Node", "fields": {"next": "B", "other": "C"}}],
    "statics": {"root": "A", "again": "A"},)";

TEST_CASE("the order of tracing is the one that a course works by hand") {
    for (const std::string& collector : tracers()) {
        CAPTURE(collector);
        const auto orderOf = [&](const std::string& order) {
            const Ending ending{
                setUp(oneThread(R"("gc")", tree), std::format("{} traceOrder={}", collector, order))};
            return ending.namesOf(ending.world.heap.work.reached);
        };
        CHECK(orderOf("depth-first") == Names{"A", "B", "D", "C", "E"});
        CHECK(orderOf("breadth-first") == Names{"A", "B", "C", "D", "E"});
    }
}

TEST_CASE("copying moves each survivor once, in Cheney's order, and compaction keeps the order") {
    const std::string scenario = oneThread(R"("gc")", tree);
    CHECK(only<event::ObjectMoved>(eventsOf(setUp(scenario, "collector=copying"))).size() == 5);
    CHECK(measure(scenario, "collector=copying").tally.survivors == Names{"A", "B", "C", "D", "E"});
    CHECK(measure(scenario, "collector=mark-compact").tally.survivors == Names{"E", "D", "C", "B", "A"});
    CHECK(only<event::ObjectMoved>(eventsOf(setUp(scenario, "collector=mark-sweep"))).empty());
}

TEST_CASE(
    "forwarding in the header preserves the marks of hashed and locked objects, and a side table need not") {
    const std::string scenario = oneThread(
        R"x("h = root.hashCode()", "print h", {"synchronized": "root.next", "do": ["gc", "notify root.next"]},
        "h = root.hashCode()", "print h")x",
        tree);
    for (const auto& [forwarding, preserved] : {std::pair{"header", 2}, std::pair{"side-table", 0}}) {
        const Measurement run =
            measure(scenario, std::format("collector=mark-compact verify=true forwarding={}", forwarding));
        REQUIRE(run.tally.outcome() == Outcome::Completed);
        CHECK(run.output[0] == run.output[1]);
        CHECK(run.tally.heap.totals[Counter::PreservedMarks] == preserved);
    }
}

TEST_CASE("every collector, clock and mode survives threads that allocate, and reports a full heap") {
    const std::string busy =
        R"({"classes": {"Node": {"refs": ["next"]}}, "statics": {"shared": null}, "threads": [{"count": 3, "script": [
        "keep = new Node", {"repeat": 600, "do": ["n = new Node", "n.next = shared", "keep.next = n", "shared = new byte[40]", "use keep.next"]}]}]})";
    Names collectors = tracers();
    collectors.emplace_back("collector=refcount");
    for (const std::string& mode : clocksAndModes()) {
        for (const std::string& collector : collectors) {
            const std::string both = std::format("{} {} verify=true", mode, collector);
            CAPTURE(both);
            const Tally tally = measure(busy, both).tally;
            CHECK(tally.outcome() == Outcome::Completed);
            CHECK(tally.heap.totals[Counter::Allocated] == 3 * (16 + (600 * (16 + 56))));
            CHECK(
                measure(
                    oneThread(
                        R"("head = null", {"repeat": 300, "do": ["n = new Node", "n.next = head", "head = n"]})"),
                    both)
                    .tally.outcome() == Outcome::OutOfMemory);
        }
    }
}

TEST_CASE("with liveness an object can die while its variable is in scope") {
    const std::string scenario = oneThread(R"("a = new Node as A", "gc")");
    CHECK(measure(scenario).tally.survivors == Names{"A"});
    CHECK(measure(scenario, "liveness=true").tally.survivors.empty());
}

TEST_CASE("the events' picture of the heap has every reference that the program stored") {
    for (const std::string clock : {"clock=stepped", "clock=live"}) {
        const Ending ending{setUp(
            oneThread(
                R"("a = new Node as A", "gc young", "a.next = new Node as B", "a.next.other = a", "gc")"),
            clock)};
        const HeapState& heap = ending.world.heap;
        CHECK(heap.find(ending.object("A").references.at(12)) == &ending.object("B"));
        CHECK(heap.find(ending.object("B").references.at(16)) == &ending.object("A"));
        CHECK(heap.idAt(ending.object("A").address) == 1);
    }
}

TEST_SUITE_END();

} // namespace
} // namespace stillpoint::testing
