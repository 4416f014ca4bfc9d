#pragma once

#include "core/vm/run_tables.hpp"
#include "sim/trace/pause.hpp"

#include <map>

namespace stillpoint {

struct ThreadView {
    ThreadState state = ThreadState::New;
    Reason reason = Reason::None;
    Time since = 0;
    bool known = true; ///< false after a gap in its events
    Site site;         ///< where it was last seen
    bool arrived = false;
    bool endedWaiting = false; ///< the end of the run found it blocked or in native code

    // For the current wait: how long it has been seen on each line.
    std::map<std::pair<CodeId, std::uint32_t>, std::pair<Time, Site>> timeOnLine;
    Time lastSample = 0;
};

/// The threads and the current pause, as a fold over events.
struct ThreadsState {
    explicit ThreadsState(const RunTables& runTables)
        : tables{&runTables}, threads(runTables.program->threads.size()) {}

    void apply(const Event& event);

    [[nodiscard]] bool inPause() const { return pause && !pause->released(); }
    [[nodiscard]] bool waiting() const { return pause && !pause->released() && !pause->reached(); }
    /// Whether the VM thread is waiting for this thread, which is still running.
    [[nodiscard]] bool isLate(ThreadId thread) const;

    const RunTables* tables;
    std::vector<ThreadView> threads;
    std::optional<Pause> pause; ///< the one in progress, or else the last
    std::optional<Phase> phase;
    std::optional<Outcome> outcome;
    std::optional<Event> trouble; ///< the first Failed or HeapDamaged

private:
    void on(const Event& event, const event::StateChanged& change);
    void on(const Event& event, const event::SafepointRequested& request);
    void on(const Event& event, const event::Sampled& sample);
    Arrival arrivalFor(const event::Arrived& arrived);
    void release(Pause& current, Time now);
    void applyToPause(const Event& event, Pause& current);
};

} // namespace stillpoint
