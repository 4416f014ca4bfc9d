#pragma once

#include <cstdint>
#include <random>

namespace stillpoint {

/// Seeded numbers that are the same on every machine. The standard fixes what its engines produce,
/// but not its distributions, so we use none of those.
class Random {
public:
    explicit Random(std::uint64_t seed) : engine_{seed} {}

    /// A number from 0 to `bound` - 1.
    std::uint64_t below(std::uint64_t bound) { return engine_() % bound; }

private:
    std::mt19937_64 engine_;
};

} // namespace stillpoint
