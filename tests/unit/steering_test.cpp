#include "sim/scenario/rewriting.hpp"
#include "sim/trace/slot.hpp"
#include "tests/unit/random_program.hpp"
#include <ranges>

namespace stillpoint::testing {

namespace {

TEST_SUITE_BEGIN("steering");

Setup steered(Setup setup, std::vector<Intervention> interventions) {
    setup.interventions = std::move(interventions);
    return setup;
}

/// Hands the world at the end of that tick to `look`.
void lookAt(const Setup& setup, Time tick, const std::function<void(const WorldState&)>& look) {
    const std::unique_ptr<Run> run = Run::start(setup);
    WorldState world{*run->tables()};
    std::vector<Event> events;
    while (run->advance(tick, events) < tick && (events.empty() || !events.back().is<event::RunEnded>())) {
    }
    std::ranges::for_each(events, [&](const Event& event) { world.apply(event); });
    look(world);
}

constexpr std::string_view race =
    R"({"threads": [{"script": ["work 5", "print 'a'"]}, {"script": ["work 6", "print 'b'"]}]})";

TEST_CASE("picking the thread that moves, or freezing another, decides a race") {
    CHECK(measure(race).output == Names{"a", "b"});
    const Setup picked =
        steered(setUp(race), {{Steering::MoveOnly, 1, {}, 1}, {Steering::MoveOnly, 1, {}, 2}});
    CHECK(Measurement::of(picked, {}).output == Names{"b", "a"});
    const Measurement frozen = Measurement::of(
        steered(setUp(race), {{Steering::Freeze, 0, {}, 1}, {Steering::Thaw, 0, {}, 90}}), {});
    CHECK(frozen.output == Names{"b", "a"});
    CHECK(frozen.tally.duration > 90);
}

TEST_CASE("a frozen thread holds up a safepoint, but not the end of the run") {
    const Setup setup = Scenario::open("first-safepoint").setUp();
    const Tally tally = Measurement::of(steered(setup, {{Steering::Freeze, 2, {}, 5},
                                                        {Steering::Thaw, 2, {}, 200},
                                                        {Steering::Freeze, 1, {}, 230}}),
                                        {})
                            .tally;
    CHECK(tally.outcome() == Outcome::Completed);
    CHECK(tally.straggler()->thread == 2);
    CHECK(tally.straggler()->delay == Delay::Descheduled);
}

TEST_CASE("a poll that is added in the middle of a wait ends it, and leaves the past as it was") {
    const Scenario scenario = Scenario::open("counted-loop");
    Setup fork = steered(scenario.setUp(), {{Steering::Revise, vmThreadId, {}, 100}});
    fork.settings.vm.revisions = {
        present(fork.settings.vm.revisionTo(scenario.setUp(settings("addPolls=worker:3")).settings.vm))};
    const Pause pause = Measurement::of(fork, {}).tally.pauses.at(0);
    CHECK(pause.reachedAt > 100);
    CHECK(pause.reachedAt < 112);
    const std::vector<Event> before = eventsOf(scenario.setUp());
    const std::vector<Event> after = eventsOf(fork);
    const auto alike = [](const Event& one, const Event& other) {
        return one.time == other.time && one.thread == other.thread && one.what.index() == other.what.index();
    };
    CHECK(std::ranges::mismatch(before, after, alike).in2->is<event::Steered>());
    CHECK_FALSE(fork.settings.vm.revisionTo(scenario.setUp(settings("heap=64k")).settings.vm));
}

TEST_CASE("a revised setting of the collector holds from then on") {
    const std::string scenario = oneThread(R"("a = new Node", "gc young", "sleep 100", "gc young")");
    Setup fork = steered(setUp(scenario), {{Steering::Revise, vmThreadId, {}, 60}});
    fork.settings.vm.revisions = {
        present(fork.settings.vm.revisionTo(setUp(scenario, "maxTenuringThreshold=0").settings.vm))};
    const std::vector<Event> moves = only<event::ObjectMoved>(eventsOf(fork));
    CHECK(moves.at(0).as<event::ObjectMoved>()->why == Move::Copied);
    CHECK(moves.at(1).as<event::ObjectMoved>()->why == Move::Tenured);
}

/// Any store that is allowed just then, or none.
std::optional<HandStore> randomStore(const WorldState& world, Random& random) {
    std::vector<ReferenceSlot> slots;
    std::vector<ObjectId> targets{0};
    for (const RootSlot root : world.roots.roots | std::views::keys) {
        slots.push_back({.root = root});
    }
    for (const auto& [id, object] : world.heap.objects) {
        if (object.name != noName) {
            slots.push_back({id, 16});
            targets.push_back(id);
        }
    }
    const ReferenceSlot slot = slots[random.below(slots.size())];
    const auto store = storeInto(slot, targets[random.below(targets.size())], world);
    return store.index() == 0 ? std::optional{std::get<HandStore>(store)} : std::nullopt;
}

TEST_CASE("whatever stores the user is allowed to make, and whenever, no collector damages the heap") {
    Names collectors = tracers();
    collectors.insert(collectors.end(),
                      {"collector=refcount",
                       "collector=concurrent barrier=incremental-update concurrentTrigger=1",
                       "disable=register-maps tier=interpreter"});
    Random random{1};
    std::size_t stores = 0;
    for (std::size_t trial = 0; trial < 12 * collectors.size(); ++trial) {
        Choices choices(80);
        std::ranges::generate(choices, [&] { return static_cast<std::uint16_t>(random.below(65536)); });
        Setup setup = setUp(RandomProgram{choices, choices}.scenario(),
                            collectors[trial % collectors.size()] + " verify=true");
        for (Time tick = 1; tick < 400; tick += 1 + static_cast<Time>(random.below(40))) {
            lookAt(setup, tick, [&](const WorldState& world) {
                if (const std::optional<HandStore> store = randomStore(world, random);
                    store && !world.threads.outcome) {
                    setup.interventions.push_back({Steering::Store, vmThreadId, *store, tick});
                }
            });
        }
        stores += setup.interventions.size();
        CAPTURE(trial);
        CHECK(Measurement::of(setup, {}).tally.outcome() != Outcome::Corrupted);
    }
    CHECK(stores > 200);
}

TEST_CASE("settings are written into a scenario's text, and all else is left as it was") {
    const Assignments some = settings("heap=64k seed=7 verify=true work=3");
    CHECK(withSettings("{\"vm\": {\"Seed\": 1 /* mine */, \"heap\": 512}, // é\n\"threads\": []}", some) ==
          "{\"vm\": {\"Seed\": 7 /* mine */, \"heap\": \"64k\", \"verify\": true}, // é\n\"threads\": []}");
    CHECK(withSettings(R"({"threads": []})", settings("seed=2")) ==
          "{\n  \"vm\": {\"seed\": 2},\"threads\": []}");
    CHECK(withSettings(R"({"vm": {"disable": ["a", "b"]}})", settings("disable=none")) ==
          R"({"vm": {"disable": "none"}})");
}

TEST_SUITE_END();

} // namespace

} // namespace stillpoint::testing
