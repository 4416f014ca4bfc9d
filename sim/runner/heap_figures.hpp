#pragma once

#include "sim/trace/tally.hpp"

namespace stillpoint {

/// What a run's memory management cost, for setting collectors side by side.
struct HeapFigures {
    explicit HeapFigures(const Tally& tally);

    std::vector<Time> pauses; ///< in ascending order; under reference counting, the cascades
    Time paused = 0;
    /// Bytes allocated in each 1,000 ticks, or live in each second. It counts what barriers and searches cost too.
    double throughput = 0;
    Address peak = 0;
    Address kept = 0;
    Address reserve = 0;
    double fragmentation = 0;
    std::optional<double> searchLength; ///< the mean, if there is a free list
};

} // namespace stillpoint
