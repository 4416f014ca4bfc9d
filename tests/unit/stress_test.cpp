#include "tests/unit/support.hpp"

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
        body += fmt::format("{}\"{}\"", index == 0 ? "" : ", ", statements[index % statements.size()]);
    }
    return body;
}

/// Eight threads that allocate, and one that asks for collections at moments of its own.
std::string allocators(int instructions) {
    return fmt::format(R"({{"vm": {{"clock": "live", "tick": "200ns", "heap": "256k", "verify": true}},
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
                fmt::format(" model={} retries={} liveness={}", instructions % 2 == 0 ? "jdk8" : "jdk25",
                            instructions % 3, instructions % 5 == 0);
            const std::unique_ptr<Run> run = Run::start(setUp(allocators(instructions), mode + variety));
            Tally tally{run->vm().tables(), Tally::Keep::Figures};
            Driver driver;
            driver.onEvent = [&](const Event& event) {
                tally.add(event);
                const auto* change = event.as<event::StateChanged>();
                stoppedInCompiledCode +=
                    change != nullptr && change->reason >= Reason::PollFlag && change->reason <= Reason::Trap
                        ? 1
                        : 0;
                driver.limit = tally.reaching.size() >= 200 ? 0 : never;
                return true;
            };
            driver.drive(*run);
            // The verifier would have ended it as corrupted, had a collection lost anything.
            REQUIRE(tally.outcome() == Outcome::Stopped);
            safepoints += tally.reaching.size();
        }
        CHECK(safepoints >= 10'000);
        CHECK(stoppedInCompiledCode > 0);
        MESSAGE(mode, ": ", safepoints, " safepoints, ", stoppedInCompiledCode, " stops in compiled code");
    }
}

TEST_CASE("threads in every state survive live safepoints in each mode") {
    for (const std::string& mode : modesUnder("live")) {
        CAPTURE(mode);
        const Measurement run = measure(readSource("tests/scenarios/every-state.json"), mode + " rounds=500");
        CHECK(run.tally.outcome() == Outcome::Completed);
        CHECK(run.tally.reaching.size() >= 500);
    }
}

TEST_SUITE_END();

} // namespace
} // namespace stillpoint::testing
