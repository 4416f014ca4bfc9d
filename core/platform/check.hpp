#pragma once

#include <source_location>
#include <string_view>

namespace stillpoint {

/// The exit status that says "this is a bug in Stillpoint".
inline constexpr int internalErrorStatus = 70;

[[noreturn]] void brokenInvariant(std::string_view rule,
                                  std::source_location where = std::source_location::current());

/// Ends the process, in release builds too, if one of our own rules does not hold.
inline void check(bool holds, std::string_view rule,
                  std::source_location where = std::source_location::current()) {
    if (!holds) [[unlikely]] {
        brokenInvariant(rule, where);
    }
}

} // namespace stillpoint
