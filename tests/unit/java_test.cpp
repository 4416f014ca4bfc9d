// Java programs as a watcher sees them. The lessons' programs serve, so these need no JDK.

#include "sim/runner/playback.hpp"
#include "tests/unit/support.hpp"

namespace stillpoint::testing {
namespace {

Setup javaLesson(const std::string& name, const std::string& list = {}) {
    return Scenario::open(name).setUp(settings(list));
}

void reachGoal(Playback& playback) {
    while (playback.hasGoal()) {
        playback.work(std::chrono::milliseconds{50});
    }
}

/// Each object with its references, and each root, by address.
std::set<std::string> pictureOf(const WorldState& world) {
    std::set<std::string> facts;
    for (const ObjectView& object : world.heap.objects | std::views::values) {
        std::string fact =
            std::format("{} at {}", world.heap.classOf(object).name, addressOf(object.address));
        for (const auto& [offset, target] : object.references) {
            fact += std::format(", {}: {}", offset, addressOf(world.heap.objects.at(target).address));
        }
        facts.insert(fact);
    }
    for (const auto& [slot, root] : world.roots.roots) {
        if (root.value != Ref::Null) {
            facts.insert(std::format("root {} {} {}: {}", static_cast<int>(slot.kind), slot.depth, slot.index,
                                     addressOf(root.value)));
        }
    }
    return facts;
}

TEST_SUITE("java-runs") {

    TEST_CASE("start-up puts next to nothing on the heap") {
        Playback playback{javaLesson("java-locals"), {}};
        reachGoal(playback);
        CHECK(playback.world().tables().methodName(playback.world().threads.threads[0].site) ==
              "DeadLocal.main");
        Address bytes = 0;
        for (const ObjectView& object : playback.world().heap.objects | std::views::values) {
            bytes += object.size;
        }
        CHECK(bytes > 0);
        CHECK(bytes < 1024);
    }

    TEST_CASE("skipping to a collection or a line arrives at what following every event does") {
        for (const char* target : {"collection:2", "Leak.java:18"}) {
            INFO(target);
            Playback skipped{javaLesson("java-leak", std::string{"keep=3 skipTo="} + target), {}};
            reachGoal(skipped);
            REQUIRE(skipped.world().skipEnded);
            CHECK(skipped.world().collections.young >= 1);
            Playback followed{javaLesson("java-leak", "keep=3"), {}};
            for (const Ticks later : {0, 40}) {
                for (Playback* playback : {&followed, &skipped}) {
                    playback->seekTime(skipped.time() + later);
                    reachGoal(*playback);
                }
                CHECK(pictureOf(skipped.world()) == pictureOf(followed.world()));
            }
            CHECK(skipped.position() < followed.position() / 2);
        }
        CHECK_THROWS_WITH_AS(javaLesson("java-leak", "skipTo=line:3"),
                             doctest::Contains{"no code that can run"}, BadInput);
    }

    TEST_CASE("a stepped Java run is the same each time, and its roots have their variables' names") {
        const Setup setup = javaLesson("java-arrays");
        const Measurement first = Measurement::of(setup, {});
        CHECK(first.tally.eventHash == Measurement::of(setup, {}).tally.eventHash);

        Playback playback{setup, {}};
        playback.seekTime(never, [](const Event& event) { return event.is<event::SafepointReached>(); });
        reachGoal(playback);
        Names names;
        for (const RootSlot slot : playback.world().roots.roots | std::views::keys) {
            const Method& method = playback.world()
                                       .tables()
                                       .code[playback.world().roots.stacks[0][slot.depth].site.code]
                                       .method();
            if (slot.kind == RootKind::Frame && !method.isInternal()) {
                names.push_back(method.variables[slot.index].name);
            }
        }
        CHECK(names == Names{"args", "small", "first", "second"});
    }

    TEST_CASE("a counted loop around an atomic has no poll once C2 has inlined the call") {
        const auto loopIn = [](const std::string& list) {
            const Setup setup = javaLesson("java-atomic-loop", list);
            const CodeCache code{*setup.program, setup.settings.vm.compile};
            const auto count = std::ranges::find(code.methods(), "AtomicLoop.count",
                                                 [](const CompiledMethod& one) { return one.method().name; });
            return count->loops().at(0).poll;
        };
        CHECK(loopIn("") == LoopPoll::DroppedCounted);
        CHECK(loopIn("tier=c1") == LoopPoll::Kept);
        CHECK(loopIn("countedLoopPolls=strip-mined") == LoopPoll::StripMined);
    }

    TEST_CASE("what only scripts can have is refused") {
        CHECK_THROWS_WITH_AS(javaLesson("java-leak", "collector=refcount"),
                             doctest::Contains{"choose a tracing collector"}, BadInput);
        CHECK_THROWS_WITH_AS(javaLesson("java-leak", "disable=write-barrier"),
                             doctest::Contains{"scripts only"}, BadInput);
    }
}

} // namespace
} // namespace stillpoint::testing
