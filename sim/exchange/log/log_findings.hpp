// The troubles that a log shows, and the lessons that explain them.
#pragma once

#include "sim/exchange/log/pause_log.hpp"

namespace stillpoint {

struct LogFinding {
    enum class Kind : std::uint8_t { LongWait, RevocationStorm, FullAfterFull };

    Kind kind = Kind::LongWait;
    std::string_view lesson;
    std::int64_t line = 0;  ///< of the worst case
    std::int64_t count = 0; ///< of the pauses that make it one
    // Of a long wait.
    Time wait = 0;
    std::string straggler; ///< empty unless the log names it
};

[[nodiscard]] std::vector<LogFinding> findingsIn(const PauseLog& log);

} // namespace stillpoint
