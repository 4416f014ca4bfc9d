// A JVM's log as the events of a run, so that whatever shows a run can show it.
//
// 1. Each of its pauses is a request, the moment at which it was reached, and a release. Where the log does
//    not give the time to safepoint, it is reached at once.
// 2. A collection goes into the safepoint whose line comes next. It begins when that is reached.
// 3. One thread stands for all of the program's. It never arrives by name, so there is no straggler.
//
// What our events have no word for, such as the name of one of HotSpot's operations, stays in the log, where
// the pause with the number n is at n - 1.
#pragma once

#include "sim/exchange/log/log_digest.hpp"
#include "sim/exchange/recording/recorded.hpp"

namespace stillpoint {

struct LoggedRun : PauseLog {
    explicit LoggedRun(PauseLog log) : PauseLog{std::move(log)}, digest{*this} {}

    /// Where its timeline begins. One that starts late has been cut from a longer one, and says nothing of the rest.
    [[nodiscard]] Time start() const {
        const bool late = command.empty() && pauses() > 0 && pause(0).at > 60 * second;
        return late ? pause(0).at - std::min((pause(pauses() - 1).at - pause(0).at) / 20, 60 * second) : 0;
    }
    /// Whether that pause's time to safepoint is known.
    [[nodiscard]] bool splits(std::int64_t number) const { return reachingOf(number - 1) != unknown; }

    LogDigest digest;
    bool measuresHeap = false;
    // If we ran the JVM ourselves.
    std::string command;
    Time lasted = 0;
    bool failed = false;
};

/// Its scenario has a title, and nothing to run.
[[nodiscard]] Recorded eventsOf(LoggedRun log, const std::string& path, const OnProgress& onProgress = {});

} // namespace stillpoint
