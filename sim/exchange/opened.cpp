#include "sim/exchange/opened.hpp"

#include "sim/exchange/log/log_file.hpp"
#include "sim/exchange/log/logged_run.hpp"
#include "sim/exchange/recording/recording_file.hpp"
#include "sim/scenario/files.hpp"

#include <fstream>

namespace stillpoint {

namespace {

constexpr std::size_t largestRecording = std::size_t{2} << 30;

/// With a brace or a comment, in any of Unicode's encodings. JDK 8's logs may start with "{Heap".
bool startsLikeScenario(std::string start) {
    std::erase_if(start, [](char byte) { return static_cast<signed char>(byte) <= ' '; });
    return start.empty() || start.starts_with("//") || start.starts_with("/*") ||
           (start.starts_with('{') && !start.starts_with("{Heap"));
}

Recorded openLog(const std::string& path, const OnProgress& onProgress) {
    const auto half = [&](int from) -> OnProgress {
        return [&onProgress, from](int percent) { onProgress ? onProgress(from + (percent / 2)) : void(); };
    };
    PauseLog log = readLogFile(path, half(0));
    requirePauses(log, path);
    return eventsOf(LoggedRun{std::move(log)}, path, half(50));
}

} // namespace

FileKind kindOfFile(const std::string& path) {
    if (std::error_code error; !std::filesystem::is_regular_file(path, error)) {
        return FileKind::Runnable;
    }
    std::string start(256, ' ');
    std::ifstream{path, std::ios::binary}.read(start.data(), std::ssize(start));
    const auto isNamed = [extension = std::filesystem::path{path}.extension().string()](auto... names) {
        return (sameWord(extension, names) || ...);
    };
    if (isRecording(start) || isNamed(".stillpoint")) {
        return FileKind::Recording;
    }
    const bool runnable = isNamed(".json", ".jsonc", ".java", ".class", ".jar") ||
                          (!isNamed(".log") && startsLikeScenario(start));
    return runnable ? FileKind::Runnable : FileKind::Log;
}

Opened::Opened(const std::string& pathOrLesson, const JavaOptions& java, const OnProgress& onProgress) {
    const FileKind kind = kindOfFile(pathOrLesson);
    if (kind == FileKind::Runnable) {
        readRunnable(pathOrLesson, java);
        return;
    }
    if (java != JavaOptions{}) {
        throw BadInput{Origin::named(pathOrLesson),
                       "only a .java or .class file takes arguments or a class path"};
    }
    recorded = std::make_shared<Recorded>(
        kind == FileKind::Log ? openLog(pathOrLesson, onProgress)
                              : readRecording(readFile(pathOrLesson, "a recording", largestRecording),
                                              pathOrLesson, onProgress));
    scenario = recorded->scenario;
}

const Recorded& Opened::requireRecorded(const std::string& path) const {
    if (!recorded) {
        throw BadInput{Origin::named(path), "this is neither a recording nor a JVM's log"};
    }
    return *recorded;
}

void Opened::readRunnable(const std::string& pathOrLesson, const JavaOptions& java) {
    scenario = ScenarioText::read(pathOrLesson, java);
    try {
        static_cast<void>(Json::parse(scenario.text, scenario.name));
    } catch (const BadInput&) {
        return; // that is for whoever goes on to read it to say, so that an editor can have the text first
    }
    solution = Solution::read(scenario);
    if (solution && solution->scenario.text.empty()) {
        const auto lesson =
            std::ranges::find(bundledLessons(), solution->scenario.name, &BundledLesson::name);
        if (lesson == bundledLessons().end()) {
            throw BadInput{Origin::named(pathOrLesson),
                           R"(this solution has no "source", and its "scenario" is not a lesson's name)"};
        }
        solution->scenario.text = lesson->text;
    }
    scenario = solution ? solution->scenario : scenario;
}

} // namespace stillpoint
