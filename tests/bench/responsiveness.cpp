#include "tests/bench/bench.hpp"
#include "ui/main_window.hpp"

#include <QApplication>
#include <QTimer>

#include <iostream>

namespace stillpoint::bench {
namespace {

struct Workload {
    std::string name;
    std::string path;
    std::vector<std::string> settings;
};

void runEvents(std::chrono::milliseconds duration) {
    QEventLoop loop;
    QTimer::singleShot(duration, &loop, &QEventLoop::quit);
    loop.exec();
}

void steppedSpeed() {
    const Setup setup = load("scenarios/01-busy-heap.json", {"clock=stepped"});
    constexpr Ticks ticks = 2'000'000;
    const Time took = timed([&] { static_cast<void>(Measurement::of(setup, {Duration{ticks}})); });
    std::cout << fmt::format(
        "\nThe stepped clock on busy-heap, with every event: {:.1f} million ticks a second\n",
        1000.0 * ticks / static_cast<double>(took));
}

void window(const Workload& workload) {
    auto session = std::make_unique<Session>(Scenario::open(SOURCE_DIR "/" + workload.path),
                                             assignmentsOf(workload.settings));
    auto shown = std::make_unique<MainWindow>(*session);
    shown->resize(1600, 900);
    shown->show();
    session->setSpeed(100);
    session->play();

    // The time from one frame to the next, while it plays.
    std::vector<Time> intervals;
    auto last = std::chrono::steady_clock::now();
    runEvents(std::chrono::milliseconds{500});
    const auto counting = QObject::connect(session.get(), &Session::changed, [&] {
        const auto now = std::chrono::steady_clock::now();
        intervals.push_back(std::chrono::nanoseconds{now - std::exchange(last, now)}.count());
    });
    last = std::chrono::steady_clock::now();
    runEvents(std::chrono::seconds{4});
    QObject::disconnect(counting);
    std::ranges::sort(intervals);

    Time reset = 0;
    for (int attempt = 0; attempt < 5; ++attempt) {
        reset = std::max(reset, timed([&] { session->reset(); }));
        runEvents(std::chrono::milliseconds{300});
    }
    const Time close = timed([&] {
        shown.reset();
        session.reset();
    });
    std::cout << fmt::format("  {:<44}{:>8}{:>8}{:>9}{:>9}\n", workload.name, show(percentile(intervals, 50)),
                             show(percentile(intervals, 99)), show(reset), show(close))
              << std::flush;
}

} // namespace

void responsiveness() {
    steppedSpeed();
    std::cout << fmt::format("\nThe window at 1600x900, drawn in software\n  {:<44}{:>8}{:>8}{:>9}{:>9}\n",
                             "", "frame", "99%", "reset", "close");
    for (const Workload& workload : std::vector<Workload>{
             {"busy-heap, live", "scenarios/01-busy-heap.json", {}},
             {"busy-heap, stepped at 1,000 ticks a second", "scenarios/01-busy-heap.json", {"clock=stepped"}},
             {"a loop with no poll, holding up a pause", "tests/bench/no-poll.json", {}},
             {"the same, with 64 threads", "tests/bench/no-poll.json", {"threads=64"}},
             {"the same, with 256 threads", "tests/bench/no-poll.json", {"threads=256"}},
             {"8 threads allocating flat out, 8 KB heap",
              "tests/scenarios/allocators.json",
              {"threads=8", "heap=8k"}},
             {"the same, 1 GB heap", "tests/scenarios/allocators.json", {"threads=8", "heap=1G"}}}) {
        window(workload);
    }
}

} // namespace stillpoint::bench
