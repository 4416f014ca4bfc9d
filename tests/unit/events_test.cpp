#include "core/platform/live_clock.hpp"
#include "sim/trace/recording.hpp"
#include "tests/unit/support.hpp"

namespace stillpoint::testing {
namespace {

TEST_SUITE_BEGIN("events");

TEST_CASE("a full buffer drops events, says so once, and recovers") {
    const LiveClock clock{1, 1};
    EventStream stream{clock};
    EventWriter& writer = stream.addWriter(0, 8);
    for (std::uint32_t text = 0; text < 100; ++text) {
        writer.record(event::Printed{text});
    }
    std::vector<Event> events;
    stream.read(events);
    writer.record(event::Printed{100});
    stream.read(events);
    REQUIRE(events.size() == 8);
    CHECK(events[5].as<event::Printed>()->text == 5);
    CHECK(events[6].is<event::Gap>());
    CHECK(events[7].as<event::Printed>()->text == 100);
}

TEST_CASE("a gap is drawn as a gap") {
    const std::unique_ptr<Run> run = Run::start(setUp(oneThread("")));
    Recording recording{run->tables(), StopFinder{{}, 1}};
    const std::vector<Event> events{{0, 0, event::StateChanged{ThreadState::InJava}},
                                    {5, 0, event::Gap{}},
                                    {9, 0, event::StateChanged{ThreadState::Blocked}}};
    recording.append(events, 9);
    recording.focus(3);
    const std::deque<Span>& spans = recording.history().lane(0).spans;
    REQUIRE(spans.size() == 3);
    CHECK(spans[1].kind == Span::Kind::Gap);
    CHECK(spans[2].kind == Span::Kind::Blocked);
}

TEST_CASE("live events arrive in order of time") {
    const std::vector<Event> events =
        eventsOf(setUp(readSource("tests/scenarios/every-state.json"), "clock=live rounds=300"));
    CHECK(std::ranges::is_sorted(events, {}, &Event::time));
}

TEST_CASE("output is never dropped, however fast it is printed") {
    const Measurement run = measure(oneThread(R"({"repeat": 100000, "do": ["print 'x'"]})"), "clock=live");
    CHECK(run.output.size() == 100'000);
}

TEST_CASE("observing changes nothing about a stepped run") {
    Setup setup = setUp(readSource("tests/scenarios/every-state.json"), "suspension=preempt");
    const Tally watched = Measurement::of(setup, {}).tally;
    setup.settings.vm.detail = {};
    const Tally unwatched = Measurement::of(setup, {}).tally;
    CHECK(unwatched.reaching == watched.reaching);
    CHECK(unwatched.duration == watched.duration);
}

TEST_CASE("the event hash follows the seed and nothing else") {
    const std::string scenario = readSource("tests/scenarios/every-state.json");
    for (const std::string& mode : modesUnder("stepped")) {
        CHECK(measure(scenario, mode).tally.eventHash == measure(scenario, mode).tally.eventHash);
        CHECK(measure(scenario, mode).tally.eventHash != measure(scenario, mode + " seed=2").tally.eventHash);
    }
}

TEST_CASE("a recording keeps a bounded window, and can still seek within it") {
    const Setup setup = setUp(readSource("tests/scenarios/every-state.json"), "rounds=100");
    const std::vector<Event> events = eventsOf(setup);
    const std::unique_ptr<Run> run = Run::start(setup);
    Recording recording{run->tables(), StopFinder{{}, 1}, 5000};
    recording.append(events, events.back().time);
    CHECK(recording.begin() > 0);
    CHECK(recording.end() - recording.begin() < 10'000);

    const EventIndex target = recording.end() - 3000;
    WorldState sought{recording.tables()};
    recording.seek(sought, 0, target);
    WorldState folded{recording.tables()};
    std::for_each_n(events.begin(), target, [&](const Event& event) { folded.apply(event); });
    CHECK(sought.heap.byAddress == folded.heap.byAddress);
    CHECK(present(sought.threads.pause).number == present(folded.threads.pause).number);
}

TEST_SUITE_END();

} // namespace
} // namespace stillpoint::testing
