#pragma once

#include "sim/runner/measurement.hpp"

#include <QStringList>

#include <chrono>

namespace stillpoint::bench {

/// Time to safepoint beside HotSpot's, and what the stepped clock's costs stand for.
void stopping();
/// How long the engine and the window take over everything else.
void responsiveness();
/// How long a huge log takes to read.
void logs();
/// Ends the process.
void showFirstFrame();
void memory(const std::string& clock);

struct Finished {
    QString output; ///< both streams
    Time wall = 0;
    Address peakBytes = 0;
};

/// Throws unless it succeeds.
Finished runProcess(const QString& program, const QStringList& arguments);
QString jdkTool(const QString& name, const QString& home = qEnvironmentVariable("JAVA_HOME"));

Assignments assignmentsOf(const std::vector<std::string>& settings);
/// One of the repository's scenarios, with "key=value" settings.
Setup load(const std::string& path, const std::vector<std::string>& settings = {});
Time median(std::vector<Time> values);

template <class Action> Time timed(Action action) {
    const auto start = std::chrono::steady_clock::now();
    action();
    return std::chrono::nanoseconds{std::chrono::steady_clock::now() - start}.count();
}

inline std::string show(Time nanoseconds) {
    return formatNanoseconds(static_cast<double>(nanoseconds));
}

} // namespace stillpoint::bench
