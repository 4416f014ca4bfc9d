#include "tests/unit/support.hpp"

#include <set>

namespace stillpoint::testing {
namespace {

TEST_SUITE_BEGIN("stress");

/// A loop body of exactly so many instructions. It allocates, links, loads, calls and computes, with
/// more references alive than there are registers.
std::string loopBody(int instructions) {
    static const std::vector<std::string> statements{
        "a = new Node",    "work 1",         "a.next = keep", "b = a.next", "keep.other = a",  "work 1",
        "c = new Node[3]", "c[2] = b",       "shared = c",    "d = shared", "e = d[2]",        "call leaf",
        "f = e.next",      "g = keep.other", "h = g",         "use h",      "i = new byte[9]", "j = f"};
    std::string body;
    for (int index = 0; index < instructions; ++index) {
        body += std::format("{}\"{}\"", index == 0 ? "" : ", ", statements[index % statements.size()]);
    }
    return body;
}

/// Eight threads that allocate, and one that asks for collections at moments of its own.
std::string allocators(int instructions) {
    return std::format(R"({{"vm": {{"clock": "live", "tick": "200ns", "heap": "256k", "verify": true}},
        "classes": {{"Node": {{"refs": ["next", "other"]}}}}, "statics": {{"shared": null}},
        "methods": {{"leaf": ["n = new Node", "n.next = n"]}}, "threads": [
        {{"name": "t", "count": 8, "daemon": true, "script": ["keep = new Node", "keep.next = new Node", "signal go",
            {{"repeat": "forever", "do": [{}]}}]}},
        {{"name": "main", "script": ["await go", {{"repeat": "forever", "do": ["gc young", "sleep 100", "gc", "sleep 100"]}}]}}]}})",
                       loopBody(instructions));
}

TEST_CASE(
    "8 allocating threads survive 10,000 live safepoints in each mode, with bodies of 1 to 50 instructions") {
    for (const std::string& mode : modesUnder("live")) {
        std::size_t safepoints = 0;
        std::size_t stoppedInCompiledCode = 0;
        for (int instructions = 1; instructions <= 50; ++instructions) {
            CAPTURE(mode);
            CAPTURE(instructions);
            const std::string variety =
                std::format(" model={} retries={} liveness={}", instructions % 2 == 0 ? "jdk8" : "jdk25",
                            instructions % 3, instructions % 5 == 0);
            const Tally tally = runUntil(
                setUp(allocators(instructions), mode + variety), [&](const Tally& soFar, const Event& event) {
                    const auto* change = event.as<event::StateChanged>();
                    stoppedInCompiledCode += change != nullptr && change->reason >= Reason::PollFlag &&
                                                     change->reason <= Reason::Trap
                                                 ? 1
                                                 : 0;
                    return soFar.safepoints() >= 200;
                });
            // The verifier would have ended it as corrupted, had a collection lost anything.
            REQUIRE(tally.outcome() == Outcome::Stopped);
            safepoints += tally.reaching.size();
        }
        CHECK(safepoints >= 10'000);
        CHECK(stoppedInCompiledCode > 0);
        MESSAGE(mode, ": ", safepoints, " safepoints, ", stoppedInCompiledCode, " stops in compiled code");
    }
}

TEST_CASE("threads in every state, starting and ending too, survive 10,000 safepoints in each mode") {
    for (const std::string& mode : clocksAndModes()) {
        CAPTURE(mode);
        std::int64_t safepoints = 0;
        std::int64_t collections = 0;
        std::int64_t ends = 0;
        std::set<std::pair<ThreadState, Reason>> seen;
        for (const std::string variety : {" model=jdk8", " model=jdk25 liveness=true bulkChunk=16"}) {
            const Setup setup =
                setUp(readSource("tests/scenarios/every-state.json"), mode + variety + " rounds=1e9");
            const Tally tally = runUntil(setup, [&](const Tally& soFar, const Event& event) {
                if (const auto* change = event.as<event::StateChanged>()) {
                    seen.emplace(change->state, change->reason);
                    ends += change->state == ThreadState::Terminated ? 1 : 0;
                }
                return soFar.safepoints() >= 5000;
            });
            REQUIRE(tally.outcome() == Outcome::Stopped);
            safepoints += tally.safepoints();
            collections += tally.heap.young + tally.heap.full;
        }
        CHECK(safepoints >= 10'000);
        CHECK(ends > 50);
        for (const Reason reason : {Reason::Sleeping, Reason::Monitor, Reason::ObjectWait, Reason::Joining,
                                    Reason::Collection, Reason::Operation, Reason::Critical, Reason::OffHeap,
                                    Reason::VmCode, Reason::Suspendible, Reason::ArrayCopy, Reason::Zeroing,
                                    Reason::PageFault, Reason::Descheduled, Reason::HeldOnReturn}) {
            CAPTURE(static_cast<int>(reason));
            CHECK(std::ranges::contains(seen, reason, &std::pair<ThreadState, Reason>::second));
        }
        MESSAGE(mode, ": ", safepoints, " safepoints, ", collections, " verified collections, ", ends,
                " threads ended");
    }
}

TEST_SUITE_END();

} // namespace
} // namespace stillpoint::testing
