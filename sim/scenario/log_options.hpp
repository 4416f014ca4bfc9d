// Which of HotSpot's log lines a run writes, and where.
#pragma once

#include "sim/scenario/quantities.hpp"

#include <array>
#include <set>

namespace stillpoint {

enum class LogLevel : std::uint8_t { Trace, Debug, Info, Warning, Error, Off };
inline constexpr std::array<Choice<LogLevel>, 6> logLevelNames{{{"trace", LogLevel::Trace},
                                                                {"debug", LogLevel::Debug},
                                                                {"info", LogLevel::Info},
                                                                {"warning", LogLevel::Warning},
                                                                {"error", LogLevel::Error},
                                                                {"off", LogLevel::Off}}};

/// The sets of tags that we have lines for.
enum class LogTags : std::uint8_t { Gc, Start, Heap, Exit, Age, Promotion, Phases, PhasesStart, Safepoint };
inline constexpr std::array<Choice<LogTags>, 9> logTagNames{{{"gc", LogTags::Gc},
                                                             {"gc,start", LogTags::Start},
                                                             {"gc,heap", LogTags::Heap},
                                                             {"gc,heap,exit", LogTags::Exit},
                                                             {"gc,age", LogTags::Age},
                                                             {"gc,promotion", LogTags::Promotion},
                                                             {"gc,phases", LogTags::Phases},
                                                             {"gc,phases,start", LogTags::PhasesStart},
                                                             {"safepoint", LogTags::Safepoint}}};

/// What stands in brackets before a line, in this order.
enum class Decorator : std::uint8_t {
    LocalTime,
    UtcTime,
    Uptime,
    TimeMillis,
    UptimeMillis,
    TimeNanos,
    UptimeNanos,
    Pid,
    Level,
    Tags
};

struct LogTarget {
    enum class Kind : std::uint8_t { StandardOutput, StandardError, File };

    /// Throws BadInput if the name comes from a file: only the user may say what gets overwritten.
    static LogTarget file(const Token& name);

    Kind kind = Kind::StandardOutput;
    std::string path;

    bool operator==(const LogTarget&) const = default;
};

/// A place that `-Xlog` writes to.
struct LogOutput {
    [[nodiscard]] bool takes(LogTags tags, LogLevel level) const {
        return level >= levels[static_cast<std::size_t>(tags)];
    }

    LogTarget target;
    std::array<LogLevel, logTagNames.size()> levels{}; ///< the least that is written
    std::set<Decorator> decorators;
};

/// JDK 8's flags, which have their own format.
struct PrintOptions {
    [[nodiscard]] bool any() const { return gc || details || tenuring || stoppedTime || applicationTime; }

    bool gc = false;
    bool details = false;
    bool tenuring = false;
    bool stoppedTime = false;
    bool applicationTime = false;
    bool timeStamps = false;
    bool dateStamps = false;
    LogTarget target;
};

struct LogOptions {
    /// Warnings go to standard output, and nothing else is written.
    static std::vector<LogOutput> usualOutputs();

    /// Obeys what follows `-Xlog:`, and returns a remark for each part of it that we do not model.
    /// Throws BadInput.
    std::vector<std::string> configure(const Token& option);

    /// Whether the run may write any line.
    [[nodiscard]] bool any() const;
    /// Each once.
    [[nodiscard]] std::vector<std::string> files() const;

    std::vector<LogOutput> outputs = usualOutputs();
    PrintOptions print;
    bool reportsTimeouts = false;
    Duration timeout;
};

} // namespace stillpoint
