#include "app/report_files.hpp"
#include "sim/exchange/log/log_reader.hpp"
#include "sim/exchange/log/log_summary.hpp"
#include "sim/exchange/plain_text.hpp"
#include "sim/exchange/report.hpp"

#include <unistd.h>

#include <fstream>
#include <iostream>
#include <print>

namespace stillpoint {

namespace {

/// On a terminal, with a progress bar.
PauseLog readLogFile(const std::string& path) {
    constexpr std::size_t width = 40;
    std::error_code unsized; // as a pipe is
    const std::uintmax_t size = std::filesystem::file_size(path, unsized);
    const bool watched = !unsized && size > 0 && isatty(STDERR_FILENO) == 1;
    std::ifstream file{path, std::ios::binary};
    PauseLog log = readLog(file, [&](std::int64_t bytes) {
        if (watched) {
            const std::size_t done = std::min(width, static_cast<std::size_t>(bytes) * width / size);
            std::print(std::cerr, "\r[{:<{}}]", std::string(done, '#'), width);
        }
    });
    if (!file.eof()) {
        throw BadInput{Origin::named(path), "cannot read it: " + std::generic_category().message(errno)};
    }
    std::cerr << (watched ? "\r\x1b[K" : "");
    return log;
}

} // namespace

int logCommand(const Arguments& arguments) {
    ReportFiles reports{arguments};
    const PauseLog log = readLogFile(arguments.file);
    if (log.unreadable > 0) {
        std::println(std::cerr, "warning: {} could not be read. The first is line {}:\n  {}",
                     counted(log.unreadable, "safepoint line"), log.firstUnreadableLine,
                     oneLine(log.firstUnreadable));
    }
    if (log.safepoints.empty() && log.collections.empty()) {
        throw BadInput{
            Origin::named(arguments.file),
            "it has no safepoint or GC pause lines. A JVM writes them with\n"
            "  -Xlog:gc,safepoint:file=gc.log                        from JDK 9\n"
            "  -Xloggc:gc.log -XX:+PrintGCApplicationStoppedTime     up to JDK 8\n"
            "A log has to be plain text: unpack one that is compressed, and save UTF-16 as UTF-8."};
    }
    std::cout << summaryOf(log);
    if (reports.wanted()) {
        reports.commit(reportOf(log));
    }
    return 0;
}

} // namespace stillpoint
