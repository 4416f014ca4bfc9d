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

    /// The mean, give or take half. A fixed interval could keep step with a loop, and find it in the same
    /// place every time.
    std::int64_t around(std::int64_t mean) {
        return mean - (mean / 2) + static_cast<std::int64_t>(below((2 * (mean / 2)) + 1));
    }

private:
    std::mt19937_64 engine_;
};

} // namespace stillpoint
