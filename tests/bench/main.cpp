#include "tests/bench/bench.hpp"
#include "ui/paint/theme.hpp"

#include <QApplication>

#include <iostream>

namespace stillpoint::bench {

Assignments assignmentsOf(const std::vector<std::string>& settings) {
    Assignments assignments;
    for (const std::string& setting : settings) {
        assignments.push_back(Assignment::parse("--set", setting));
    }
    return assignments;
}

Setup load(const std::string& path, const std::vector<std::string>& settings) {
    return Scenario::open(SOURCE_DIR "/" + path).setUp(assignmentsOf(settings));
}

Time median(std::vector<Time> values) {
    std::ranges::sort(values);
    return values.empty() ? 0 : percentile(values, 50);
}

} // namespace stillpoint::bench

/// With an argument, "stopping" or "responsiveness", runs only that part. "memory-live" and "memory-stepped"
/// take ten minutes each, and are run only when asked for.
int main(int argc, char** argv) try {
    qputenv("QT_QPA_PLATFORM", "offscreen");
    const QApplication application{argc, argv};
    stillpoint::theme::apply();
    const QStringList parts = QApplication::arguments().mid(1);
    if (parts.contains("first-frame")) {
        stillpoint::bench::showFirstFrame();
    }
    for (const QString& part : parts.filter("memory-")) {
        stillpoint::bench::memory(part.section('-', 1).toStdString());
    }
    if (parts.empty() || parts.contains("stopping")) {
        stillpoint::bench::stopping();
    }
    if (parts.empty() || parts.contains("responsiveness")) {
        stillpoint::bench::responsiveness();
    }
    if (parts.empty() || parts.contains("logs")) {
        stillpoint::bench::logs();
    }
} catch (const std::exception& error) {
    std::cerr << error.what() << '\n';
    return 1;
}
