// Reads the log of a JVM from JDK 7 to 25, a line at a time, and keeps only its pauses.
//
// A record is looked for anywhere in a line, since the program and the VM's other threads write between
// and into each other's lines. A figure counts only with its unit, so one that is cut short is not misread.
#pragma once

#include "sim/exchange/log/pause_log.hpp"

#include <functional>
#include <istream>

namespace stillpoint {

/// Now and then, `progress` is told how many bytes have been read.
[[nodiscard]] PauseLog readLog(std::istream& in, const std::function<void(std::int64_t)>& progress = {});

} // namespace stillpoint
