// The keys of a scenario that runs a Java program. Everything here throws BadInput.
#pragma once

#include "sim/scenario/java/java_files.hpp"
#include "sim/scenario/java_flags.hpp"
#include "sim/scenario/json.hpp"
#include "sim/scenario/settings.hpp"

namespace stillpoint {

/// What the command line can say about a Java program.
struct JavaOptions {
    std::string classPath;
    std::string encoding;
    std::string entry;
    std::vector<std::string> arguments;

    bool operator==(const JavaOptions&) const = default;
};

/// The text of a scenario that only runs that program.
[[nodiscard]] std::string scenarioFor(const std::string& program, const JavaOptions& options);

/// Relative paths start from the scenario's file. Where a program is not there, a lesson's of that name will do.
[[nodiscard]] JavaSource readJavaSource(const Json& scenario, const std::filesystem::path& file,
                                        bool isLesson);
[[nodiscard]] JavaFlags readJavaFlags(const Json& scenario);
/// Just the entry and the arguments.
[[nodiscard]] JavaOptions readLaunch(const Json& scenario);
/// With the defaults for a Java program.
[[nodiscard]] Settings javaSettings(const Assignments& assignments);
[[nodiscard]] Program readJavaProgram(const Json& scenario, JavaFiles& files, Settings& settings);

} // namespace stillpoint
