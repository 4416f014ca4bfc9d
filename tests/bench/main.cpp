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

void Rounds::add(Time own, Time other) {
    owns.push_back(own);
    others.push_back(other);
    ratios.add(static_cast<double>(own) / static_cast<double>(other));
}

std::string Rounds::ratio() const {
    return std::format("{:.2f}x ({:.2f} to {:.2f})", ratios.median(), ratios.least(), ratios.most());
}

std::string Rounds::times() const {
    return std::format("{:>7} against {:>7}: {}", show(median(owns)), show(median(others)), ratio());
}

} // namespace stillpoint::bench

/// With the names of parts, runs only those. "memory-live" and "memory-stepped" take ten minutes each, and are run
/// only when asked for.
int main(int argc, char** argv) try {
    std::setvbuf(stdout, nullptr, _IOLBF, 0); // NOLINT(cert-err33-c): so that each figure shows as it comes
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
    if (parts.value(0) == "boehm") {
        std::cout << '\n' << stillpoint::bench::boehmStops(parts.value(1).toInt(), 200);
    }
    using namespace stillpoint::bench;
    for (const auto& [name, part] : {std::pair{"stopping", &stopping},
                                     {"programs", programs},
                                     {"other-programs", otherPrograms},
                                     {"engine", engine},
                                     {"responsiveness", responsiveness},
                                     {"scaling", scaling},
                                     {"logs", logs}}) {
        if (parts.empty() || parts.contains(name)) {
            part();
        }
    }
} catch (const std::exception& error) {
    std::cerr << error.what() << '\n';
    return 1;
}
