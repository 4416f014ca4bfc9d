#pragma once

#include "core/platform/clock.hpp"

#include <algorithm>
#include <cmath>

namespace stillpoint {

/// Maps a stretch of time onto a stretch of pixels.
struct TimeScale {
    Time from = 0;
    Time to = 1;
    double left = 0;
    double width = 1;

    [[nodiscard]] double xOf(Time time) const {
        return left + (width * static_cast<double>(std::clamp(time, from, to) - from) /
                       static_cast<double>(to - from));
    }
    [[nodiscard]] Time timeAt(double x) const {
        return from + std::llround((x - left) / width * static_cast<double>(to - from));
    }
    [[nodiscard]] bool shows(Time time) const { return time >= from && time <= to; }

    /// The smallest of 1, 2, 5, 10, 20... that leaves so many pixels between labels.
    [[nodiscard]] Time labelStep(double pixels) const {
        const double least = static_cast<double>(to - from) * pixels / std::max(width, pixels);
        for (Time decade = 1;; decade *= 10) {
            for (const Time step : {decade, 2 * decade, 5 * decade}) {
                if (static_cast<double>(step) >= least) {
                    return step;
                }
            }
        }
    }
};

} // namespace stillpoint
