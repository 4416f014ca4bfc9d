#include "sim/exchange/log/log_file.hpp"

#include "sim/exchange/log/log_reader.hpp"
#include "sim/exchange/plain_text.hpp"
#include "sim/scenario/files.hpp"

#include <format>
#include <fstream>

namespace stillpoint {

PauseLog readLogFile(const std::string& path, const std::function<void(int)>& onProgress) {
    std::error_code unsized;
    const std::uintmax_t size = std::filesystem::file_size(path, unsized);
    std::ifstream file{path, std::ios::binary};
    PauseLog log = readLog(file, [&](std::int64_t bytes) {
        if (onProgress && !unsized && size > 0) {
            onProgress(static_cast<int>(std::min<std::uintmax_t>(100, 100 * bytes / size)));
        }
    });
    if (!file.eof()) {
        throw cannot("read", path);
    }
    return log;
}

void requirePauses(const PauseLog& log, const std::string& path) {
    if (log.pauses() == 0) {
        throw BadInput{
            Origin::named(path),
            "it has no safepoint or GC pause lines. A JVM writes them with\n"
            "  -Xlog:gc,safepoint:file=gc.log                        from JDK 9\n"
            "  -Xloggc:gc.log -XX:+PrintGCApplicationStoppedTime     up to JDK 8\n"
            "A log has to be plain text: unpack one that is compressed, and save UTF-16 as UTF-8."};
    }
}

std::string describeUnreadable(const PauseLog& log) {
    return log.unreadable == 0 ? ""
                               : std::format("{} could not be read. The first is line {}:\n  {}",
                                             counted(log.unreadable, "safepoint line"),
                                             log.firstUnreadableLine, oneLine(log.firstUnreadable));
}

} // namespace stillpoint
