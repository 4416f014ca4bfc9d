#include "sim/runner/playback.hpp"
#include "tests/unit/support.hpp"

#include <ranges>

namespace stillpoint::testing {
namespace {

TEST_SUITE_BEGIN("playback");

using Step = Playback::Step;

Playback openLesson(const std::string& name, const std::string& list = {}) {
    const Scenario scenario = Scenario::open(name);
    return {scenario.setUp(settings(list)), scenario.lesson().stops};
}

void arrive(Playback& playback) {
    while (playback.hasGoal()) {
        playback.work(std::chrono::milliseconds{10});
    }
}

void step(Playback& playback, Step size) {
    playback.stepForward(size);
    arrive(playback);
}

std::uint64_t hashOf(const Playback& playback) {
    const Recording& recording = playback.recording();
    Tally tally{{std::shared_ptr<void>{}, &recording.tables()}, Tally::Keep::Figures};
    for (EventIndex index = 0; index < recording.end(); ++index) {
        tally.add(recording[index]);
    }
    return tally.eventHash;
}

TEST_CASE("a program that begins with a collection opens before it") {
    const Scenario scenario{{R"({"threads": [{"script": ["gc"]}]})", "first.json"}};
    const Playback playback{scenario.setUp({}), {}};
    CHECK_FALSE(playback.world().threads.pause);
}

TEST_CASE("once a thread is back from native code, its entering it is no longer the latest news") {
    const Scenario scenario{{R"({"threads": [{"script": ["native 10", "work 50"]}]})", "back.json"}};
    Playback playback{scenario.setUp({}), {}};
    playback.seekTime(30);
    arrive(playback);
    const Event latest = playback.world().latest.value_or(Event{});
    REQUIRE(latest.is<event::StateChanged>());
    CHECK(latest.as<event::StateChanged>()->state == ThreadState::InJava);
}

TEST_CASE("a run has the same event hash whether stepped through or run straight") {
    for (const std::string& mode : modesUnder("stepped")) {
        const Setup setup = setUp(readSource("tests/scenarios/every-state.json"), mode + " rounds=4");
        const std::uint64_t straight = Measurement::of(setup, {}).tally.eventHash;
        for (const Step size : {Step::Tick, Step::Event, Step::Milestone}) {
            Playback playback{setup, {}};
            for (int steps = 0; !playback.atEnd(); ++steps) {
                step(playback, size);
                if (steps % 7 == 6 && !playback.atEnd()) {
                    playback.stepBack(size);
                    arrive(playback);
                }
            }
            CHECK(hashOf(playback) == straight);
        }
    }
}

TEST_CASE("stepping back retraces stepping forward") {
    Playback playback = openLesson("counted-loop");
    std::vector<std::pair<EventIndex, std::size_t>> trail;
    while (!playback.atEnd()) {
        trail.emplace_back(playback.position(), playback.world().heap.objects.size());
        step(playback, Step::Event);
    }
    for (; !trail.empty(); trail.pop_back()) {
        playback.stepBack(Step::Event);
        arrive(playback);
        CHECK(std::pair{playback.position(), playback.world().heap.objects.size()} == trail.back());
    }
}

TEST_CASE("a stepped run goes back beyond what its recording holds, and looks the same there") {
    const Setup setup = Scenario::open("busy-heap").setUp(settings("clock=stepped"));
    Playback whole{setup, {}};
    Playback forgetful{setup, {}, 8000};
    const auto both = [&](const std::function<void(Playback&)>& command) {
        for (Playback* playback : {&whole, &forgetful}) {
            command(*playback);
            arrive(*playback);
        }
        REQUIRE(forgetful.position() == whole.position());
        CHECK(forgetful.world().heap.byAddress == whole.world().heap.byAddress);
        CHECK(forgetful.recording().history().lane(1).spans.front().index < forgetful.position());
    };
    both([](Playback& playback) { playback.seekTime(30'000); });
    REQUIRE(forgetful.recording().earliest() > 20'000);
    for (int pause = 0; pause < 25; ++pause) {
        both([](Playback& playback) { playback.stepBack(Step::Pause); });
    }
    both([](Playback& playback) { playback.seekTime(7); });
    CHECK(forgetful.time() == 7);
}

TEST_CASE("a step by instruction follows one thread, and playing halts at each kind of breakpoint") {
    const auto haltsAt = [](const Breakpoint& breakpoint) {
        Playback playback{Scenario::open("first-safepoint").setUp(), {}};
        playback.setBreakpoints({breakpoint});
        playback.playUntil(never);
        arrive(playback);
        REQUIRE(playback.breakpointHit() == breakpoint);
        return playback.recording()[playback.position() - 1];
    };
    CHECK(haltsAt(Line{1, 4}).thread == 1);
    CHECK(haltsAt(Anchor::Moved).is<event::ObjectMoved>());
    CHECK(haltsAt(ObjectId{1}).is<event::ObjectMoved>());
    CHECK(haltsAt(ObjectId{2}).is<event::SpaceEmptied>());

    Playback playback = openLesson("first-safepoint");
    playback.stepForward(Step::Instruction, 2);
    arrive(playback);
    const Event last = playback.recording()[playback.position() - 1];
    CHECK((last.is<event::Executed>() && last.thread == 2));
}

TEST_CASE("a lesson's stops come in order in every mode") {
    for (const std::string& mode : modesUnder("stepped")) {
        CAPTURE(mode);
        Playback playback = openLesson("first-safepoint", mode);
        std::vector<std::size_t> seen;
        for (; !playback.atEnd(); step(playback, Step::Stop)) {
            seen.push_back(present(playback.currentStop()));
        }
        CHECK(seen == std::vector<std::size_t>{0, 1, 2, 3, 4, 5, 6});
    }
}

TEST_CASE("a lesson's stops pass over a pause that the user asked for") {
    Playback playback = openLesson("first-safepoint");
    playback = {playback.forked({Steering::Collect}), Scenario::open("first-safepoint").lesson().stops};
    step(playback, Step::Stop);
    CHECK(present(playback.world().threads.pause).request.cause == Cause::Explicit);
}

TEST_CASE("a request from the past runs again from there") {
    Playback playback = openLesson("counted-loop");
    playback.seekTime(never);
    arrive(playback);
    playback.seekTime(9);
    arrive(playback);
    playback = {playback.forked({Steering::Collect}), {}};
    playback.seekTime(10);
    arrive(playback);
    const Pause& pause = present(playback.world().threads.pause);
    CHECK(pause.requestedAt == 10);
    CHECK(pause.request.cause == Cause::User);
}

TEST_CASE("one button walks through a pause, unless none is coming") {
    Playback playback = openLesson("voluntary-vs-preemptive", "requests=0");
    CHECK_FALSE(playback.stepThroughPause());
    playback = {playback.forked({Steering::Collect}), {}};
    Names milestones;
    do {
        REQUIRE(playback.stepThroughPause());
        arrive(playback);
        const ThreadsState& state = playback.world().threads;
        milestones.emplace_back(state.phase ? nameOf(phaseNames, *state.phase) : "-");
    } while (playback.world().threads.inPause());
    CHECK(milestones == Names{"-", "-", "-", "roots", "mark", "forward", "adjust", "compact", "-", "-"});
}

TEST_CASE("each bundled lesson comes to all of its stops, in order") {
    for (const BundledLesson& bundled : bundledLessons()) {
        CAPTURE(std::string{bundled.name});
        const Scenario scenario = Scenario::open(std::string{bundled.name});
        if (scenario.lesson().shows(Pane::Compare) || scenario.setUp().settings.clock == ClockKind::Live) {
            continue;
        }
        Playback playback{scenario.setUp(), scenario.lesson().stops};
        playback.seekTime(20'000);
        while (playback.hasGoal()) {
            playback.work(std::chrono::seconds{1});
        }
        auto found = playback.recording().stops() | std::views::transform(&StopFinder::Found::stop) |
                     std::ranges::to<std::vector<std::size_t>>();
        CHECK(found.size() == scenario.lesson().stops.size());
        CHECK(std::ranges::is_sorted(found));
    }
}

TEST_SUITE_END();

} // namespace
} // namespace stillpoint::testing
