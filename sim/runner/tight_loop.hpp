// What being ready to stop costs a thread that is never stopped.
//
// A poll hides behind any real work, so it is timed where it cannot: in a compiled loop of one addition,
// against the same loop with no poll. That is the worst case, not what a program would lose.
#pragma once

#include "sim/scenario/settings.hpp"

namespace stillpoint {

/// Runs the loop live, once each way, and returns the ratio of the times. It polls as these settings
/// would make it, except that C2 may not drop the poll altogether.
[[nodiscard]] double measureSlowdown(const Settings& settings);

} // namespace stillpoint
