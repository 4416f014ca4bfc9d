#pragma once

#include "sim/runner/request_sweep.hpp"
#include "sim/trace/history.hpp"
#include "sim/trace/tally.hpp"

namespace stillpoint {

/// One whole run, made without anyone watching.
struct Measurement {
    struct Options {
        /// When to stop the program. Without it, an endless one runs for 1,000 ticks at most.
        std::optional<Duration> duration;
        const std::atomic<bool>* cancelled = nullptr;
    };

    static Measurement of(const Setup& setup, const Options& options);

    /// The distribution of the wait, which is empty if the run requested no collection.
    [[nodiscard]] Sweep sweep(const Options& options) const;

    Setup setup;
    Tally tally;
    History opening; ///< the lanes around the first pause
    Time openingEnds = 0;
    std::vector<std::string> output;
};

} // namespace stillpoint
