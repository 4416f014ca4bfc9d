// Numbers, sizes and durations as people type them.
#pragma once

#include "core/platform/clock.hpp"
#include "sim/scenario/bad_input.hpp"

#include <algorithm>
#include <format>
#include <span>

namespace stillpoint {

/// Some text, and where to point if it turns out to be wrong.
struct Token {
    std::string text;
    Origin origin;

    [[noreturn]] void reject(std::string_view cause) const { throw BadInput{origin, cause}; }

    /// `what` names the value in a message. 1e6 and 1_000_000 are whole numbers too.
    [[nodiscard]] std::int64_t integer(std::string_view what, std::int64_t least, std::int64_t most) const;
    /// 4096, 64k, 20M or 1 GB.
    [[nodiscard]] std::int64_t bytes(std::string_view what, std::int64_t least, std::int64_t most) const;
    /// 500ns, 20us, 1.5ms, 2s or 10min, in nanoseconds.
    [[nodiscard]] Time nanoseconds(std::string_view what) const;
    [[nodiscard]] bool boolean(std::string_view what) const;

    /// The item whose `name` this is, in any letter case.
    template <class Items> [[nodiscard]] const auto& among(std::string_view what, const Items& items) const {
        const auto found =
            std::ranges::find_if(items, [this](const auto& item) { return sameWord(item.name, text); });
        if (found == std::end(items)) {
            reject(std::format("unknown {} \"{}\"{}", what, text, suggest(text, namesOf(items))));
        }
        return *found;
    }
};

template <class Value> struct Choice {
    std::string_view name;
    Value value;
};

/// The first name that the value has.
template <class Choices, class Value> std::string_view nameOf(const Choices& choices, Value value) {
    return std::ranges::find(choices, value, &Choice<Value>::value)->name;
}

/// A length of run: a number of ticks, or a time, which the `tick` setting converts.
struct Duration {
    std::int64_t amount = 0;
    bool inTicks = true;

    static Duration parse(const Token& token, std::string_view what);
    [[nodiscard]] Time in(ClockKind clock, Time tick) const;
};

/// The most ticks that one statement or duration may name.
inline constexpr Ticks mostTicks = 1'000'000'000'000;

/// "35 µs", "1.2 ms".
[[nodiscard]] std::string formatNanoseconds(double nanoseconds);
/// "96 B", "2.1 KB".
[[nodiscard]] std::string formatBytes(std::uint64_t bytes);

} // namespace stillpoint
