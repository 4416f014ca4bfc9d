// A file that a user names, whatever it is: a scenario, a Java program, a solution, a recording or a JVM's log.
#pragma once

#include "sim/course/solution.hpp"
#include "sim/exchange/recording/recorded.hpp"

namespace stillpoint {

enum class FileKind : std::uint8_t { Runnable, Recording, Log };

/// From its name and how it starts. What is not a plain file is left to be read as a scenario or a lesson.
[[nodiscard]] FileKind kindOfFile(const std::string& path);

struct Opened {
    /// Throws BadInput.
    explicit Opened(const std::string& pathOrLesson, const JavaOptions& java = {},
                    const OnProgress& onProgress = {});

    /// Throws BadInput unless the file at `path` was a recording or a log.
    [[nodiscard]] const Recorded& requireRecorded(const std::string& path) const;

    ScenarioText scenario;
    std::optional<Solution> solution;
    std::shared_ptr<const Recorded> recorded;

private:
    void readRunnable(const std::string& pathOrLesson, const JavaOptions& java);
};

} // namespace stillpoint
