#pragma once

#include "core/code/program.hpp"
#include "sim/scenario/settings.hpp"

namespace stillpoint {

inline constexpr std::int64_t mostThreads = 1024;

/// Lowers a scenario whose parameters have been filled in.
[[nodiscard]] Program readProgram(const Json& scenario, const Settings& settings);

/// Throws BadInput unless each line that is to gain or lose a poll can.
void checkPollEdits(const Program& program, const Settings& settings);

} // namespace stillpoint
