// What a log's pauses come to.
#pragma once

#include "sim/exchange/log/log_findings.hpp"

namespace stillpoint {

struct PauseGroup {
    void add(const PauseLog& log, std::size_t pause);

    PauseLog::Name name = PauseLog::unnamed;
    std::int64_t count = 0;
    double total = 0;
    double longest = 0;
    std::size_t worst = 0; ///< the pause that took that long
    double reaching = 0;
    bool split = true; ///< whether each gave its time to safepoint
};

struct LogDigest {
    explicit LogDigest(const PauseLog& log);

    PauseGroup all;
    std::vector<PauseGroup> byOperation; ///< the greatest total first
    std::vector<std::size_t> worst;      ///< up to a hundred pauses, the longest first
    std::vector<LogFinding> findings;
};

} // namespace stillpoint
