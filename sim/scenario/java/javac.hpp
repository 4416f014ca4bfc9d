// The user's own javac is our front end for Java.
#pragma once

#include <filesystem>
#include <map>
#include <string>
#include <vector>

namespace stillpoint {

struct Compilation {
    std::filesystem::path file;
    std::string encoding;
    std::vector<std::filesystem::path> classPath;
    std::vector<std::filesystem::path> sourcePath;
};

/// The class files, by their paths within packages. Throws BadInput, with javac's own words if it has any.
[[nodiscard]] std::map<std::string, std::string> compileJava(const Compilation& job);

} // namespace stillpoint
