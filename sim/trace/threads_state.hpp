#pragma once

#include "sim/trace/wait_log.hpp"
#include <set>

namespace stillpoint {

struct ThreadView {
    ThreadState state = ThreadState::New;
    Reason reason = Reason::None;
    Time since = 0;
    bool known = true; ///< false after a gap in its events
    Site site;         ///< where it was last seen
    bool arrived = false;
    bool endedWaiting = false; ///< the end of the run found it blocked or in native code

    Tier tier = Tier::Interpreter; ///< of the code that it was last seen in
    WaitLog wait;                  ///< the current one
    /// The states that it passed through to get here, from the last in which it spent any time.
    std::vector<ThreadState> way;
};

/// The threads and the current pause, as a fold over events.
struct ThreadsState {
    explicit ThreadsState(const RunTables& runTables);

    void apply(const Event& event);

    [[nodiscard]] bool inPause() const { return pause && !pause->released(); }
    [[nodiscard]] bool waiting() const { return pause && !pause->released() && !pause->reached(); }
    /// Whether the VM thread is waiting for this thread, which is still running.
    [[nodiscard]] bool isLate(ThreadId thread) const;
    /// To the VM, a frozen thread is one that has lost its processor.
    [[nodiscard]] Reason reasonOf(ThreadId thread) const {
        return frozen.contains(thread) ? Reason::Descheduled : threads[thread].reason;
    }
    /// The diagnosis of a thread that has not arrived.
    [[nodiscard]] Arrival lateSoFar(ThreadId thread, const Pause& current, Time now) const;

    const RunTables* tables;
    std::vector<ThreadView> threads;
    std::optional<Pause> pause; ///< the one in progress, or else the last
    std::set<ThreadId> frozen;  ///< by the user
    std::uint32_t revision = 0;
    std::optional<Phase> phase;
    std::optional<Outcome> outcome;
    std::optional<Event> trouble; ///< the first thing that went wrong
    // If that is a StaleUse, what led to it.
    event::ReferenceHidden hidden{};
    event::ObjectLost lost{};

private:
    void on(const Event& event, const event::StateChanged& change);
    void on(const Event& event, const event::SafepointRequested& request);
    void on(const event::Steered& steered);
    void moveTo(ThreadId thread, Site site);
    void addThreads(std::size_t count);
    Arrival arrivalFor(const event::Arrived& arrived, const Pause& current);
    void release(Pause& current, Time now);
    void applyToTrouble(const Event& event);
    void applyToWait(const Event& event, Pause& current);
    void applyToOperation(const Event& event, Pause& current);
};

} // namespace stillpoint
