#include "core/platform/check.hpp"

#include <cstdlib>
#include <print>

namespace stillpoint {

void brokenInvariant(std::string_view rule, std::source_location where) {
    std::println(stderr, "stillpoint: internal error: {} ({}:{})", rule, where.file_name(), where.line());
    std::_Exit(internalErrorStatus);
}

} // namespace stillpoint
