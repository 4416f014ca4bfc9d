// Why a thread was late.
//
// 1. While the VM thread waits for it, its time is put down to lines: from samples, and exactly where
//    it has said what keeps it from polling.
// 2. The line with the most time is where it was. The reason is what it said there, if anything,
//    unless a loop with no poll brought it there again and again.
// 3. Otherwise it is, in this order: being without a processor for over half the time, a loop with no
//    poll, signals that kept missing, or just the way to its next poll.
#pragma once

#include "core/vm/run_tables.hpp"
#include "sim/trace/pause.hpp"

namespace stillpoint {

class WaitLog {
public:
    explicit WaitLog(Time requestedAt = 0) : accountedUntil_{requestedAt} {}

    /// Puts the time since the last note down to this.
    void note(Time now, Site site, Reason reason, const RunTables& tables);
    void noteEndOfStall() { ++stalls_; }
    void noteMiss() { missed_ = true; }
    void noteProcessorShare(std::uint32_t percent) { processorShare_ = percent; }

    /// Fills in `during` and `delay`.
    void explain(Arrival& arrival, const Pause& pause, const RunTables& tables) const;

private:
    struct Spent {
        Time time = 0;
        Site example;
    };

    [[nodiscard]] Delay delayInCode(const Arrival& arrival, const Pause& pause,
                                    const RunTables& tables) const;

    std::map<std::pair<Line, Reason>, Spent> spent_;
    Time accountedUntil_;
    std::int64_t stalls_ = 0;
    bool missed_ = false;
    std::uint32_t processorShare_ = 100;
};

/// The reason that a thread gives for itself, or else that its place in the code gives.
[[nodiscard]] Delay delayAt(Site site, Reason reason, const RunTables& tables);

} // namespace stillpoint
