// Each property is tried on the same seeded programs every time. RC_PARAMS="seed=2 max_success=500" tries others.

#include "tests/unit/random_program.hpp"

#include <ranges>
#include <rapidcheck.h>

namespace stillpoint::testing {

namespace {

TEST_SUITE_BEGIN("properties");

const Names& tracingCollectors() {
    static const Names all{
        "collector=generational",
        "maxTenuringThreshold=1 traceOrder=depth-first",
        "survivorRatio=40 pretenureSize=48",
        "oldGeneration=mark-sweep maxTenuringThreshold=0 fit=best-fit",
        "boundary=floating forwarding=side-table",
        "collector=mark-sweep",
        "collector=mark-sweep fit=size-classes freeListOrder=lifo traceOrder=breadth-first",
        "collector=mark-sweep coalescing=false compactFallback=true heap=6k",
        "collector=mark-compact",
        "collector=mark-compact forwarding=side-table traceOrder=depth-first",
        "collector=copying",
        "collector=copying traceOrder=depth-first",
        "collector=concurrent concurrentTrigger=5",
        "collector=concurrent concurrentTrigger=5 barrier=incremental-update"};
    return all;
}

Names survivorsOf(const Measurement& run) {
    Names names = run.tally.survivors;
    std::ranges::sort(names);
    return names;
}

/// `property` is given a program, and the settings for a clock, a mode and a tier.
void forRandomPrograms(const std::function<void(const RandomProgram&, const std::string&)>& property) {
    setenv("RC_PARAMS", "seed=1 max_success=30 max_size=150", 0); // NOLINT(concurrency-mt-unsafe)
    CHECK(rc::check([&] {
        const rc::Gen<Choices> choices =
            rc::gen::container<Choices>(rc::gen::resize(100, rc::gen::arbitrary<std::uint16_t>()));
        const Choices heap = *choices;
        const RandomProgram program{heap, *choices};
        const std::string mode = *rc::gen::elementOf(clocksAndModes());
        property(program,
                 mode + *rc::gen::elementOf(Names{" tier=interpreter", " tier=c1", " tier=c2 model=jdk25"}));
    }));
}

TEST_CASE("every tracing collector keeps exactly what is reachable") {
    forRandomPrograms([](const RandomProgram& program, const std::string& mode) {
        for (const std::string& collector : tracingCollectors()) {
            RC_LOG(collector);
            const Measurement run =
                measure(program.scenario(), std::format("{} {} verify=true", mode, collector));
            RC_ASSERT(run.tally.outcome() == Outcome::Completed);
            RC_ASSERT(survivorsOf(run) == program.reachable());
            RC_ASSERT(run.output == program.output());
        }
    });
}

TEST_CASE("a conservative scan keeps at least what is reachable") {
    forRandomPrograms([](const RandomProgram& program, const std::string& mode) {
        const Measurement run =
            measure(program.scenario(), mode + " collector=mark-sweep stackScan=conservative verify=true");
        RC_ASSERT(run.output == program.output());
        RC_ASSERT(std::ranges::includes(survivorsOf(run), program.reachable()));
    });
}

TEST_CASE("reference counting keeps exactly what is reachable, and what hangs on cycles") {
    forRandomPrograms([](const RandomProgram& program, const std::string& mode) {
        const Measurement run = measure(program.scenario(), mode + " collector=refcount");
        RC_ASSERT(survivorsOf(run) == program.heldByStaticsOrCycles());
        RC_ASSERT(run.output == program.output());
    });
}

TEST_CASE("a collection at every allocation changes no output") {
    forRandomPrograms([](const RandomProgram& program, const std::string& mode) {
        for (const std::string& collector :
             tracingCollectors() |
                 std::views::filter([turn = program.script().size()](const std::string& one) {
                     return (one.size() + turn) % 3 == 0;
                 })) {
            RC_LOG(collector);
            const Measurement run =
                measure(program.scenario(),
                        std::format("{} {} collectAlways=true liveness=true verify=true", mode, collector));
            RC_ASSERT(run.tally.outcome() == Outcome::Completed);
            RC_ASSERT(run.output == program.output());
            RC_ASSERT(run.tally.heap.young + run.tally.heap.full >= std::ssize(run.tally.survivors) - 12);
        }
    });
}

/// Threads that store into whatever main has put in its statics. They may well throw.
std::string rivalsOf(const RandomProgram& program) {
    return std::format(
        R"(, {{"name": "twin", "script": [{{"repeat": 2, "do": {}}}]}}, {{"name": "rival", "daemon": true, "count": 2, "script": [
        "mine = new Node", {{"repeat": "forever", "do": ["mine.next = r0", "mine.other = new Node", "work 3", {{"native": ["mine"], "do": ["work 9"]}}, "use mine.other"]}}]}})",
        program.script());
}

TEST_CASE("threads that race on the same objects never damage the heap") {
    forRandomPrograms([](const RandomProgram& program, const std::string& mode) {
        Names collectors = tracingCollectors();
        collectors.emplace_back("collector=refcount");
        const std::string collector = *rc::gen::elementOf(collectors);
        const Outcome outcome = measure(program.scenario(rivalsOf(program)),
                                        std::format("{} {} heap=24k tick=1us verify=true", mode, collector))
                                    .tally.outcome();
        RC_ASSERT(outcome == Outcome::Completed || outcome == Outcome::Exception);
    });
}

TEST_CASE("with any safeguard off the process survives, and a corruption has its chain") {
    std::int64_t corruptions = 0;
    forRandomPrograms([&](const RandomProgram& program, const std::string& mode) {
        for (const std::string& collector : tracingCollectors()) {
            const std::string off =
                *rc::gen::elementOf(Names{"stop-the-world", "write-barrier", "native-return-check",
                                          "register-maps", "stop-the-world,register-maps"});
            const CollectorTraits traits = Settings{settings(collector)}.vm.collector.traits();
            if ((off == "write-barrier" && traits.barrier == WriteBarrier::None) ||
                (off.starts_with("stop") && traits.hasThread)) {
                continue;
            }
            RC_LOG(collector);
            const Tally tally =
                Measurement::of(setUp(program.scenario(rivalsOf(program)),
                                      std::format("{} {} clock=stepped disable={}", mode, collector, off)),
                                {Duration{20'000}})
                    .tally;
            if (tally.outcome() == Outcome::Corrupted) {
                ++corruptions;
                RC_ASSERT(present(tally.state.trouble).is<event::StaleUse>());
            }
        }
    });
    CHECK(corruptions > 0);
}

TEST_SUITE_END();

} // namespace

} // namespace stillpoint::testing
