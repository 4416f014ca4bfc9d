#pragma once

#include "sim/scenario/bad_input.hpp"

#include <filesystem>
#include <span>

namespace stillpoint {

/// Throws BadInput if it cannot be read, or is over the limit for `what` it is.
[[nodiscard]] std::string readFile(const std::string& path, std::string_view what, std::size_t most);

/// A file that is compiled in: the class library's and the lessons' Java sources and class files.
struct BundledFile {
    std::string_view path;
    std::string_view content;
};

/// In order of their paths, which start with `library/` or `lessons/`.
[[nodiscard]] std::span<const BundledFile> bundledFiles();

} // namespace stillpoint
