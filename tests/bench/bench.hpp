#pragma once

#include "sim/runner/comparison.hpp"

#include <QStringList>

#include <chrono>

namespace stillpoint::bench {

/// Time to safepoint beside HotSpot's, and what the stepped clock's costs stand for.
void stopping();
/// How long the engine and the window take over everything else.
void responsiveness();
/// Java programs beside `java`: those of the targets, and then others.
void programs();
void otherPrograms();
/// The stepped clock, `explore`, and what events cost.
void engine();
/// Each feature on an input, and on one ten times the size.
void scaling();
/// The median time that Boehm's collector takes to stop so many busy threads. Only once in a process.
Time boehmStops(int threads, int requests);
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

/// The folder with the class files of tests/bench/java.
const QString& classes();

Assignments assignmentsOf(const std::vector<std::string>& settings);
/// One of the repository's scenarios, with "key=value" settings.
Setup load(const std::string& path, const std::vector<std::string>& settings = {});
Time median(std::vector<Time> values);

/// One figure of ours and the same of another's, each time that they were measured in turn.
struct Rounds {
    void add(Time own, Time other);
    /// Such as "0.50x (0.48 to 0.61)".
    [[nodiscard]] std::string ratio() const;
    /// The same after the two medians.
    [[nodiscard]] std::string times() const;

    std::vector<Time> owns;
    std::vector<Time> others;
    Spread ratios;
};

template <class Action> Time timed(Action action) {
    const auto start = std::chrono::steady_clock::now();
    action();
    return std::chrono::nanoseconds{std::chrono::steady_clock::now() - start}.count();
}

inline std::string show(Time nanoseconds) {
    return formatNanoseconds(static_cast<double>(nanoseconds));
}

} // namespace stillpoint::bench
