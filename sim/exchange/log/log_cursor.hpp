#pragma once

#include "core/platform/clock.hpp"

#include <optional>
#include <string_view>

namespace stillpoint {

/// Reads along a line of a JVM's log. What fails to be read is not consumed.
struct LogCursor {
    static constexpr Time millisecond = 1'000'000;
    static constexpr Time second = 1'000'000'000;

    std::string_view rest;

    bool accept(std::string_view text);
    /// Goes to just after the next `text`.
    bool find(std::string_view text);
    /// A number, with a decimal point or comma or neither, times `scale`. It has to be followed by `unit`.
    std::optional<std::int64_t> number(std::int64_t scale = 1, std::string_view unit = {});
    /// Such as `12M` or `24.5K`, in bytes.
    std::optional<std::int64_t> size();
    /// Such as `2024-02-01T11:09:53.291+0100`, since 1970.
    std::optional<Time> date();
};

/// The time that the decorators at the start of a line give.
struct Stamp {
    Time time = 0;
    bool isUptime = true;

    /// From `[1.234s][info]` and the like, or JDK 8's `1.234: `.
    static std::optional<Stamp> in(std::string_view prefix);
};

} // namespace stillpoint
