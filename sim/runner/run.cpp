#include "sim/runner/run.hpp"

#include "core/platform/live_clock.hpp"
#include "sim/runner/stepped_run.hpp"
#include "sim/runner/stored_run.hpp"

namespace stillpoint {
namespace {

class LiveRun final : public VmRun {
public:
    LiveRun(const Setup& setup, Priority priority)
        : clock_{setup.settings.tick, setup.program->declaredThreads(), priority},
          vm_{clock_, setup.program, setup.settings.vm} {}

    ~LiveRun() override { abandon(); }

    void abandon() override {
        vm_.abandon();
        clock_.join();
    }

    Time advance(Time /*until*/, std::vector<Event>& into) override { return vm_.events().read(into); }

    Vm& vm() override { return vm_; }
    [[nodiscard]] bool runsByItself() const override { return true; }

private:
    LiveClock clock_;
    Vm vm_;
};

} // namespace

std::unique_ptr<Run> Run::start(const Setup& setup, Priority priority) {
    if (setup.stored) {
        return StoredRun::replay(setup.stored);
    }
    std::unique_ptr<VmRun> run;
    if (setup.settings.clock == ClockKind::Live) {
        run = std::make_unique<LiveRun>(setup, priority);
    } else {
        run = std::make_unique<SteppedRun>(setup);
    }
    run->vm().start();
    return run;
}

void Driver::drive(Run& run) {
    const bool live = run.runsByItself();
    // Stepped, a command has to be given just before the tick in which it is to take effect.
    const auto dueAt = [live](Time time) { return live || time == never ? time : time - 1; };
    const auto goesOn = [this](const Event& event) { return onEvent(event) && !event.is<event::RunEnded>(); };
    std::vector<Event> events;
    for (bool stopping = false;; events.clear()) {
        const Time due = stopping ? never : std::min(dueAt(limit), dueAt(requestAt));
        const Time now = run.advance(due, events);
        if (!std::ranges::all_of(events, goesOn)) {
            return;
        }
        if (beforeCommands && !stopping) {
            beforeCommands(live ? now : now + 1);
        }
        if (!stopping && (now >= dueAt(limit) || (cancelled != nullptr && *cancelled))) {
            stopping = true;
            run.stop();
        } else if (now >= dueAt(requestAt)) {
            requestAt = never;
            run.requestCollection();
        } else if (live && events.size() < 1024) {
            std::this_thread::sleep_for(std::chrono::nanoseconds{
                std::clamp<Time>(due - now, 0, std::min(4 * millisecond, now / 64))});
        }
    }
}

} // namespace stillpoint
