// The troubles that a log shows, and the lessons that explain them.
#pragma once

#include "sim/exchange/log/pause_log.hpp"

namespace stillpoint {

struct LogFinding {
    std::string_view kind;
    std::string_view lesson;
    std::int64_t line = 0; ///< of the worst case
    std::string text;
};

[[nodiscard]] std::vector<LogFinding> findingsIn(const PauseLog& log);

} // namespace stillpoint
