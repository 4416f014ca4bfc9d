#pragma once

#include "sim/runner/comparison.hpp"

namespace stillpoint {

/// Something without which a comparison's figures would mislead.
struct Caveat {
    enum class Kind : std::uint8_t {
        MoreThreadsThanCores, ///< `first` threads and `second` cores
        NothingCompiled,
        CountingIsInterpreted,
        WaitsWithinNoise,    ///< of contenders `first` and `second`, whose repeats overlap
        SlowdownWithinNoise, ///< of contender `first`, some of whose repeats found none
    };

    Kind kind = Kind::NothingCompiled;
    std::size_t first = 0;
    std::size_t second = 0;
};

[[nodiscard]] std::vector<Caveat> caveatsOf(const Comparison& comparison);

} // namespace stillpoint
