#include "core/platform/signals.hpp"
#include "core/platform/stopwatch.hpp"
#include "tests/bench/bench.hpp"
#include "ui/main_window.hpp"

#include <QApplication>
#include <QTimer>

#include <QProcess>
#include <fstream>
#include <iostream>
#include <print>
#include <unistd.h>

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

/// The time from each frame of the session's to the next, and how much of it the window's thread was at work.
struct Frames {
    Frames(const Session& session, std::chrono::seconds duration) {
        const auto busy = [] { return processorTimeOf(currentOsThread()); };
        Stopwatch sinceLast;
        Time busyAtLast = busy();
        const auto counting = QObject::connect(&session, &Session::changed, [&] {
            intervals.push_back(std::exchange(sinceLast, {}).elapsed());
            work.push_back(busy() - busyAtLast);
            busyAtLast = busy();
        });
        runEvents(duration);
        QObject::disconnect(counting);
        std::ranges::sort(intervals);
        std::ranges::sort(work);
    }

    std::vector<Time> intervals;
    std::vector<Time> work;
};

void seeking() {
    Session session{Scenario::open("busy-heap"), assignmentsOf({"clock=stepped"})};
    while (session.playback().recording().end() < 10'000'000) {
        session.runUntil(session.playback().time() + 100'000, Session::Halt::Never);
    }
    Random random{1};
    const Time end = session.playback().time();
    std::vector<Time> seeks;
    seeks.reserve(500);
    for (int attempt = 0; attempt < 500; ++attempt) {
        seeks.push_back(
            timed([&] { session.runUntil(static_cast<Time>(random.below(end)), Session::Halt::Never); }));
    }
    std::println("\n500 random seeks in {} events: median {}, worst {}", session.playback().recording().end(),
                 show(median(seeks)), show(std::ranges::max(seeks)));
}

void firstFrame() {
    std::vector<Time> starts;
    starts.reserve(9);
    for (int attempt = 0; attempt < 9; ++attempt) {
        starts.push_back(
            timed([] { QProcess::execute(QCoreApplication::applicationFilePath(), {"first-frame"}); }));
    }
    std::println("From starting a process to its first frame: median {}, worst {}", show(median(starts)),
                 show(std::ranges::max(starts)));
}

double residentMegabytes() {
    double pages = 0;
    std::ifstream{"/proc/self/statm"} >> pages >> pages;
    return pages * getpagesize() / (1 << 20);
}

void window(const Workload& workload) {
    Preferences preferences;
    auto session = std::make_unique<Session>(Scenario::open(SOURCE_DIR "/" + workload.path),
                                             assignmentsOf(workload.settings));
    auto shown = std::make_unique<MainWindow>(*session, preferences);
    shown->resize(1600, 900);
    shown->show();
    session->setSpeed(100);
    session->play();

    runEvents(std::chrono::seconds{1});
    const Frames frames{*session, std::chrono::seconds{8}};

    Time reset = 0;
    for (int attempt = 0; attempt < 5; ++attempt) {
        reset = std::max(reset, timed([&] { (*session).reset(); }));
        runEvents(std::chrono::milliseconds{300});
    }
    const Time close = timed([&] {
        shown.reset();
        session = nullptr;
    });
    std::cout << std::format("  {:<44}{:>8}{:>8}{:>8}{:>8}{:>9}{:>9}\n", workload.name,
                             show(percentile(frames.work, 50)), show(percentile(frames.work, 99)),
                             show(percentile(frames.intervals, 50)), show(percentile(frames.intervals, 99)),
                             show(reset), show(close))
              << std::flush;
}

} // namespace

void showFirstFrame() {
    Preferences preferences;
    Session session{Scenario::open("busy-heap"), {}};
    MainWindow shown{session, preferences};
    shown.resize(1600, 900);
    shown.show();
    QCoreApplication::processEvents();
    shown.repaint();
    std::_Exit(0);
}

void memory(const std::string& clock) {
    Preferences preferences;
    Session session{Scenario::open("busy-heap"), assignmentsOf({"clock=" + clock})};
    MainWindow shown{session, preferences};
    shown.resize(1600, 900);
    shown.show();
    session.setSpeed(100);
    session.play();
    std::print("\nbusy-heap, {}, at full speed; resident megabytes after each minute:", clock);
    for (int minute = 0; minute < 10; ++minute) {
        runEvents(std::chrono::minutes{1});
        std::cout << std::format(" {:.0f}", residentMegabytes()) << std::flush;
    }
    std::cout << '\n';
}

void responsiveness() {
    seeking();
    firstFrame();
    std::println("\nThe window at 1600x900, drawn in software\n  {:<44}{:>8}{:>8}{:>8}{:>8}{:>9}{:>9}", "",
                 "work", "99%", "frame", "99%", "reset", "close");
    for (const Workload& workload : std::vector<Workload>{
             {"busy-heap, live", "scenarios/01-busy-heap.json", {}},
             {"busy-heap, stepped at 1,000 ticks a second", "scenarios/01-busy-heap.json", {"clock=stepped"}},
             {"64 threads and a million live objects", "tests/bench/million.json", {}},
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
