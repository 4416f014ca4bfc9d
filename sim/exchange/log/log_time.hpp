// Times as HotSpot's logs give them.
#pragma once

#include "core/platform/clock.hpp"

#include <chrono>
#include <string>

namespace stillpoint {

/// What a log can say about the process, besides what the events do.
struct LoggedProcess {
    /// This one, for a run that starts now.
    static LoggedProcess current();

    /// "2027-01-07T12:51:44.853+0800", so many nanoseconds into the run.
    [[nodiscard]] std::string localDate(Time uptime) const;
    [[nodiscard]] std::string utcDate(Time uptime) const;
    [[nodiscard]] std::chrono::sys_time<std::chrono::milliseconds> at(Time uptime) const;

    std::chrono::system_clock::time_point started;
    std::chrono::minutes utcOffset{};
    std::int64_t id = 0;
};

/// Nanoseconds as a decimal number of `unit`s, rounded to so many places.
[[nodiscard]] std::string inUnits(Time time, Time unit, int places);

} // namespace stillpoint
