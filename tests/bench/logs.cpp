#include "sim/exchange/log/log_file.hpp"
#include "sim/exchange/log/logged_run.hpp"
#include "tests/bench/bench.hpp"
#include "ui/session.hpp"

#include <QTemporaryDir>

#include <fstream>
#include <print>

namespace stillpoint::bench {

namespace {

/// A gigabyte of young collections, with so many other lines to each.
void writeLog(const std::string& path, int otherLines) {
    std::ofstream file{path};
    Random random{1};
    for (std::int64_t number = 0; file.tellp() < std::int64_t{1} << 30; ++number) {
        const std::string stamp = std::format("[{:.3f}s][info]", static_cast<double>(number + 1) * 0.02);
        for (int line = 0; line < otherLines; ++line) {
            std::println(file, "{}[gc,phases   ] GC({})   Evacuate Collection Set: {}.1ms", stamp, number,
                         line);
        }
        const std::uint64_t reaching = random.below(100'000);
        std::println(
            file,
            "{}[gc          ] GC({}) Pause Young (Normal) (G1 Evacuation Pause) 153M->{}M(256M) 2.125ms",
            stamp, number, random.below(100));
        std::println(file,
                     "{}[safepoint   ] Safepoint \"G1CollectForAllocation\", Time since last: 17000000 ns, "
                     "Reaching safepoint: {} ns, At safepoint: 2200000 ns, Total: {} ns",
                     stamp, reaching, reaching + 2'200'000);
    }
}

} // namespace

void logs() {
    const QTemporaryDir folder;
    const std::string path = folder.filePath("gc.log").toStdString();
    std::println("\nA log of 1 GB");
    for (const int otherLines : {30, 0}) {
        writeLog(path, otherLines);
        const Finished command = runProcess(PROGRAM, {"log", QString::fromStdString(path)});
        Session session{Scenario::open("counted-loop"), {}};
        const Time window = timed([&] {
            session.open(path);
            session.runUntil(never, Session::Halt::Never);
        });
        std::println("  {:>8} safepoints: stillpoint log takes {} and {}; the window shows its end in {}",
                     session.log()->pauses(), show(command.wall), formatBytes(command.peakBytes),
                     show(window));
    }
}

} // namespace stillpoint::bench
