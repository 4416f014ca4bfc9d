// The wait as a distribution.
//
// One request says little: it may come just before a poll or just after one. So we make the
// scenario's first request again and again, each time a little later in the threads' loops.
//
// - Stepped, that is one run for each tick of the stretch, and several seeds for each.
// - Live, the moments are drawn at random, for a quarter of a second. Compare repeats that.
//
// Where that request is a statement, such as `gc`, the statement is held back. Otherwise the sweep asks
// for a collection itself, and counts only the time in which the threads were running.
#pragma once

#include "sim/runner/run.hpp"
#include "sim/trace/pause.hpp"

namespace stillpoint {

struct Sweep {
    std::vector<Time> waits;  ///< in ascending order
    std::int64_t signals = 0; ///< over all the requests
    std::int64_t misses = 0;
    std::int64_t unreached = 0; ///< requests that were given up on; their waits count as far as they got
    Ticks period = 1;           ///< the stretch that was swept: a whole number of turns of the loops
    bool everyPhase = false;

    /// Takes in another sweep of the same stretch.
    void add(const Sweep& other);
    /// Whether that percentile of the waits is only a lower bound.
    [[nodiscard]] bool cutShortAt(std::size_t percent) const {
        return static_cast<std::size_t>(unreached) * 100 > (100 - percent) * waits.size();
    }
    [[nodiscard]] double perRequest(std::int64_t total) const {
        return waits.empty() ? 0 : static_cast<double>(total) / static_cast<double>(waits.size());
    }
};

struct SweepPlan {
    Pause first; ///< the scenario's own
    /// Move the request over at least so many ticks. In a long loop that runs only once, each
    /// iteration is another phase, and only the wait for it shows how long it is.
    Ticks stretch = 1;
    Time patience = never; ///< a longer wait is given up on
    const std::atomic<bool>* cancelled = nullptr;
    std::int64_t repeat = 0; ///< live, each has moments of its own
};

[[nodiscard]] Sweep sweepRequests(const Setup& setup, const SweepPlan& plan);

} // namespace stillpoint
