#pragma once

#include "core/vm/vm.hpp"
#include "sim/scenario/scenario.hpp"

namespace stillpoint {

/// Where events come from. Destroying it abandons the run, whatever its threads are doing.
class Run : Pinned {
public:
    static std::unique_ptr<Run> start(const Setup& setup, Priority priority = Priority::Normal);

    virtual ~Run() = default;

    /// Appends new events, and returns the time up to which there will be no more. It is quick:
    /// a stepped run does some of the work towards `until`, and a live run, which needs no pushing,
    /// ignores that and hands over what has happened.
    virtual Time advance(Time until, std::vector<Event>& into) = 0;

    /// Ends the run promptly, and returns once its threads have gone.
    virtual void abandon() = 0;

    [[nodiscard]] virtual const std::shared_ptr<const RunTables>& tables() = 0;

    // Under the stepped clock, a command takes effect in the next tick.
    virtual void stop() = 0;
    virtual void requestCollection() {}
    /// Like `abandon`, without waiting.
    virtual void dismiss() {}
    /// Whether it goes on without being advanced.
    [[nodiscard]] virtual bool runsByItself() const { return false; }
};

/// A VM on its clock.
class VmRun : public Run {
public:
    [[nodiscard]] virtual Vm& vm() = 0;

    const std::shared_ptr<const RunTables>& tables() final { return vm().tables(); }
    void stop() final { vm().stop(); }
    void requestCollection() final { vm().requestCollection(); }
    void dismiss() final { vm().abandon(); }
};

/// What to do with a run while driving it to its end.
struct Driver {
    /// Stop the program at this time.
    Time limit = never;
    /// Sees each event in turn. Returning false abandons the run.
    std::function<bool(const Event&)> onEvent;
    /// Stop the program as soon as this is set.
    const std::atomic<bool>* cancelled = nullptr;
    /// Request a collection at this time.
    Time requestAt = never;
    /// The last chance to put off `limit` or `requestAt`, with the time at which a command would take effect.
    std::function<void(Time)> beforeCommands;

    void drive(Run& run);
};

} // namespace stillpoint
