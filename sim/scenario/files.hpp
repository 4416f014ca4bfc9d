#pragma once

#include "sim/scenario/bad_input.hpp"

#include <filesystem>
#include <span>

namespace stillpoint {

/// Throws BadInput if it cannot be read, or is over the limit for `what` it is.
[[nodiscard]] std::string readFile(const std::string& path, std::string_view what, std::size_t most);

/// To throw when a file's stream has just failed, with the system's reason. `verb` is "read" or "write".
[[nodiscard]] BadInput cannot(std::string_view verb, const std::string& path);

/// Whether it is named as a Java source or class file.
[[nodiscard]] inline bool isJavaFile(std::string_view path) {
    return path.ends_with(".java") || path.ends_with(".class");
}

/// A file that is compiled in: the class library's and the lessons' Java sources and class files.
struct BundledFile {
    std::string_view path;
    std::string_view content;
};

/// In order of their paths, which start with `library/` or `lessons/`.
[[nodiscard]] std::span<const BundledFile> bundledFiles();
/// Null if there is none.
[[nodiscard]] const BundledFile* bundledFileAt(std::string_view path);

} // namespace stillpoint
