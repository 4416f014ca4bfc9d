#include "sim/trace/world_state.hpp"
#include "tests/unit/support.hpp"

namespace stillpoint::testing {
namespace {

TEST_SUITE_BEGIN("collector");

/// The picture that the events of a whole run give.
struct Ending {
    explicit Ending(const Setup& setup) : run{Run::start(setup)}, world{*run->vm().tables()} {
        Driver driver{.onEvent = [this](const Event& event) {
            world.apply(event);
            return true;
        }};
        driver.drive(*run);
    }

    [[nodiscard]] const ObjectView& object(std::string_view name) const {
        const auto found = std::ranges::find_if(world.heap.objects, [&](const auto& entry) {
            return entry.second.name != noName && world.tables().program->texts[entry.second.name] == name;
        });
        if (found == world.heap.objects.end()) {
            throw std::logic_error{"the object is not in the heap"};
        }
        return found->second;
    }
    [[nodiscard]] bool isOld(std::string_view name) const {
        return world.tables().layout.spaceOf(object(name).address) == SpaceId::Old;
    }

    std::unique_ptr<Run> run;
    WorldState world;
};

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
            fmt::format(R"("a = new Node as A", {{"repeat": {}, "do": ["gc young"]}})", collections)));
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
        return oneThread(fmt::format(
            R"("head = null", {{"repeat": {}, "do": ["n = new Node", "n.next = head", "head = n"]}})",
            nodes));
    };
    for (const std::string clock : {"clock=stepped", "clock=live"}) {
        CHECK(measure(list(230), clock + " verify=true").tally.outcome() == Outcome::Completed);
        CHECK(measure(list(260), clock + " verify=true").tally.outcome() == Outcome::OutOfMemory);
    }
}

TEST_CASE("a long list overflows no stack of the collector's") {
    const Measurement run = measure(
        oneThread(
            R"("head = null", {"repeat": 1000000, "do": ["n = new Node", "n.next = head", "head = n"]}, "gc")"),
        "clock=live heap=64M");
    CHECK(run.tally.outcome() == Outcome::Completed);
    CHECK(run.tally.youngCollections > 0);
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
