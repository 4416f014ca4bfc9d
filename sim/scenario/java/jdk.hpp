// Running the programs of the user's own JDK.
#pragma once

#include <filesystem>
#include <functional>
#include <optional>
#include <string>
#include <vector>

namespace stillpoint {

class TemporaryFolder {
public:
    TemporaryFolder();
    TemporaryFolder(const TemporaryFolder&) = delete;
    TemporaryFolder& operator=(const TemporaryFolder&) = delete;
    ~TemporaryFolder();

    std::filesystem::path path;
};

/// The first word names a program in JAVA_HOME, or else on PATH. No shell sees the words, it has no input, and
/// both its outputs go to that file. It is killed once `enough` holds.
/// Returns whether it succeeded, or nothing if it could not be started.
[[nodiscard]] std::optional<bool> runJdkTool(std::vector<std::string> words,
                                             const std::filesystem::path& output,
                                             const std::function<bool()>& enough = {});

/// As a class path has them.
[[nodiscard]] std::string searchPath(const std::vector<std::filesystem::path>& places);

} // namespace stillpoint
