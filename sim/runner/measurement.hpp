#pragma once

#include "sim/runner/request_sweep.hpp"
#include "sim/trace/history.hpp"
#include "sim/trace/tally.hpp"

namespace stillpoint {

/// One whole run, made without anyone watching.
struct Measurement {
    struct Options {
        /// When to stop the program. Without it, an endless one is stopped soon after its first pause.
        std::optional<Duration> duration;
        const std::atomic<bool>* cancelled = nullptr;
        /// Whether a program that does end is also stopped, if that takes too long.
        bool impatient = false;
        /// How many times a live comparison measures each variant.
        std::int64_t repeats = 5;
        /// For how many events before and after the first pause the lanes are laid out.
        EventIndex laidOut = 50'000;
    };

    static Measurement of(const Setup& setup, const Options& options);

    /// The distribution of the wait, which is empty if the run requested no pause.
    [[nodiscard]] Sweep sweep(const Options& options, Ticks stretch = 1, std::int64_t repeat = 0) const;
    [[nodiscard]] const Pause* firstPause() const;
    [[nodiscard]] Ticks firstWait() const;

    Setup setup;
    Tally tally;
    History opening; ///< the lanes around the first pause
    Time openingEnds = 0;
    std::vector<std::string> output;
};

} // namespace stillpoint
