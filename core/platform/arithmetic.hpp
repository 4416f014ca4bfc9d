#pragma once

#include "core/platform/clock.hpp"

namespace stillpoint {

/// Executes about `count` one-cycle rotations, each waiting for the last. This is what a script's
/// `work` is made of under the live clock; generated code uses the same instruction.
void rotate(std::int64_t count);

/// How many such rotations this processor does in so many nanoseconds. Measured on first use.
[[nodiscard]] std::int64_t rotationsIn(Time nanoseconds);

} // namespace stillpoint
