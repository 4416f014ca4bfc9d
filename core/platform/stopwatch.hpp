#pragma once

#include "core/platform/clock.hpp"

#include <chrono>

namespace stillpoint {

/// Real time since it was made, whichever clock the run is on.
class Stopwatch {
public:
    [[nodiscard]] Time elapsed() const {
        return std::chrono::nanoseconds{std::chrono::steady_clock::now() - start_}.count();
    }

private:
    std::chrono::steady_clock::time_point start_ = std::chrono::steady_clock::now();
};

} // namespace stillpoint
