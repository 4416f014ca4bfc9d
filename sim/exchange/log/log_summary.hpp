#pragma once

#include "sim/exchange/log/pause_log.hpp"

namespace stillpoint {

/// What `stillpoint log` prints.
[[nodiscard]] std::string summaryOf(const PauseLog& log);

} // namespace stillpoint
