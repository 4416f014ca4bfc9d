// The records of collections in a JVM's log.
//
// Since JDK 9 a pause is one line: `GC(3) Pause Young (Allocation Failure) 9M->1M(29M) 0.393ms`.
// Before, it is a bracket that may span many lines and hold others. Its own figures are those outside the
// inner brackets: `[GC (Allocation Failure) [DefNew: ...] 9216K->1024K(29696K), 0.0003930 secs]`.
#pragma once

#include "sim/exchange/log/pause_log.hpp"

namespace stillpoint {

struct GcRecord {
    PauseLog::Collection figures;
    std::string name;
    std::int64_t id = PauseLog::unknown;
    std::string prefix; ///< the decorators
    bool stampedAtStart = false;
};

class GcRecordReader {
public:
    /// The record that this line completes.
    std::optional<GcRecord> read(std::string_view line);

private:
    std::optional<GcRecord> readBracket(std::string_view text);

    GcRecord open_;
    int depth_ = 0;
    std::string outermost_;
};

} // namespace stillpoint
