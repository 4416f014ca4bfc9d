#include "tests/unit/ending.hpp"

namespace stillpoint::testing {

namespace {

TEST_SUITE_BEGIN("free-list");

/// Freed in this order: 64 bytes at 200, 32 at 400, and 48 at 8.
Address startOfChunkFor(Address bytes, FreeListOptions options) {
    FreeList list{options};
    for (const Extent freed : {Extent{200, 264}, Extent{400, 432}, Extent{8, 56}}) {
        list.add(freed, nullptr);
    }
    return present(list.take(bytes, nullptr).chunk).start;
}

TEST_CASE("the fit and the order decide which chunk is taken") {
    CHECK(startOfChunkFor(32, {Fit::First, ChunkOrder::ByAddress}) == 8);
    CHECK(startOfChunkFor(32, {Fit::First, ChunkOrder::Fifo}) == 200);
    CHECK(startOfChunkFor(56, {Fit::First, ChunkOrder::Lifo}) == 200);
    CHECK(startOfChunkFor(24, {Fit::Best}) == 400);
    CHECK(startOfChunkFor(40, {Fit::SizeClasses}) == 8);
}

TEST_CASE("size classes need no search") {
    for (const auto& [fit, length] :
         {std::pair{Fit::First, 11U}, std::pair{Fit::Best, 12U}, std::pair{Fit::SizeClasses, 1U}}) {
        FreeList list{{fit}};
        for (Address chunk = 1; chunk <= 12; ++chunk) {
            list.add({chunk * 128, (chunk * 128) + (chunk > 10 ? 64 : 16)}, nullptr);
        }
        CHECK(list.take(48, nullptr).length == length);
    }
}

TEST_CASE("chunks that touch become one, unless coalescing is off") {
    for (const bool coalesces : {true, false}) {
        FreeList list{{.coalesces = coalesces}};
        for (const Address start : {32, 96, 64}) {
            list.add({start, start + 32}, nullptr);
        }
        CHECK(list.bytes() == 96);
        CHECK(list.largest() == (coalesces ? 96 : 32));
    }
}

TEST_CASE("an allocation fails although enough is free, unless the collector may compact") {
    const std::string scenario = oneThread(
        R"("head = null", {"repeat": 16, "do": ["n = new Node", "n.next = head", "head = n", "junk = new Node"]},
        "big = new byte[100]")");
    for (const std::string clock : {"clock=stepped", "clock=live"}) {
        const Tally failed = measure(scenario, clock + " collector=mark-sweep heap=1k").tally;
        CHECK(failed.outcome() == Outcome::OutOfMemory);
        CHECK(present(failed.heap.fragmented).free * objectAlignment == 15 * 32);
        CHECK(present(failed.heap.fragmented).largest * objectAlignment == 32);
        CHECK(measure(scenario, clock + " collector=mark-sweep heap=1k compactFallback=true verify=true")
                  .tally.outcome() == Outcome::Completed);
    }
}

TEST_CASE("a conservative scan takes a number for a reference, and looks at more words") {
    const std::string declared = R"("objects": [{"name": "X", "class": "Node"}],)";
    const Address address = Ending{setUp(oneThread("", declared), "collector=mark-sweep")}.addressOf("X");
    const std::string scenario = oneThread(std::format(R"("n = {}", "gc", "print n")", address), declared);
    for (const std::string clock : {"clock=stepped", "clock=live"}) {
        const Tally precise = measure(scenario, clock + " collector=mark-sweep").tally;
        const Tally guessed = measure(scenario, clock + " collector=mark-sweep stackScan=conservative").tally;
        CHECK(precise.survivors.empty());
        CHECK(guessed.survivors == Names{"X"});
        CHECK(guessed.heap.totals[Counter::StackWords] > precise.heap.totals[Counter::StackWords]);
    }
}

TEST_SUITE_END();

} // namespace

} // namespace stillpoint::testing
