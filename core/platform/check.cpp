#include "core/platform/check.hpp"

#include <fmt/core.h>

#include <cstdlib>

namespace stillpoint {

void brokenInvariant(std::string_view rule, std::source_location where) {
    fmt::print(stderr, "stillpoint: internal error: {} ({}:{})\n", rule, where.file_name(), where.line());
    std::_Exit(internalErrorStatus);
}

} // namespace stillpoint
