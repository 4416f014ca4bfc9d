#include "sim/scenario/quantities.hpp"

#include <boost/algorithm/string/trim.hpp>

#include <array>
#include <charconv>
#include <cmath>
#include <optional>

namespace stillpoint {
namespace {

using Unit = Choice<double>;

constexpr double kibi = 1024;
constexpr std::array<Unit, 1> noUnit{{{"", 1}}};
constexpr std::array<Unit, 3> tickUnits{{{"", 1}, {"tick", 1}, {"ticks", 1}}};
constexpr std::array<Unit, 12> byteUnits{{{"", 1},
                                          {"b", 1},
                                          {"bytes", 1},
                                          {"k", kibi},
                                          {"kb", kibi},
                                          {"kib", kibi},
                                          {"m", kibi * kibi},
                                          {"mb", kibi * kibi},
                                          {"mib", kibi * kibi},
                                          {"g", kibi * kibi * kibi},
                                          {"gb", kibi * kibi * kibi},
                                          {"gib", kibi * kibi * kibi}}};
// Both the micro sign and the Greek letter.
constexpr std::array<Unit, 8> timeUnits{{{"ns", 1},
                                         {"us", 1e3},
                                         {"\u00b5s", 1e3},
                                         {"\u03bcs", 1e3},
                                         {"ms", 1e6},
                                         {"s", 1e9},
                                         {"sec", 1e9},
                                         {"min", 6e10}}};

/// A number and one of the units, multiplied out. On x86-64 a long double holds any 64-bit integer.
std::optional<long double> measure(std::string text, std::span<const Unit> units) {
    std::erase(text, '_');
    boost::trim(text, std::locale::classic());
    long double number = 0;
    const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), number);
    const std::string unit = boost::trim_copy(std::string{end}, std::locale::classic());
    const auto found =
        std::ranges::find_if(units, [&](const Unit& known) { return sameWord(known.name, unit); });
    if (error != std::errc{} || !std::isfinite(number) || found == units.end()) {
        return std::nullopt;
    }
    return number * found->value;
}

bool within(long double value, std::int64_t least, std::int64_t most) {
    return value >= static_cast<long double>(least) && value <= static_cast<long double>(most);
}

} // namespace

std::int64_t Token::integer(std::string_view what, std::int64_t least, std::int64_t most) const {
    const std::optional<long double> value = measure(text, noUnit);
    if (!value || std::floor(*value) != *value || !within(*value, least, most)) {
        reject(std::format("{} must be a whole number from {} to {}, not \"{}\"", what, least, most, text));
    }
    return static_cast<std::int64_t>(*value);
}

std::int64_t Token::bytes(std::string_view what, std::int64_t least, std::int64_t most) const {
    const std::optional<long double> value = measure(text, byteUnits);
    if (!value) {
        reject(std::format("{} must be a size such as 4096, 64k, 20M or 1 GB, not \"{}\"", what, text));
    }
    if (!within(*value, least, most)) {
        reject(std::format("{} must be from {} to {}, not \"{}\"", what, formatBytes(least),
                           formatBytes(most), text));
    }
    return static_cast<std::int64_t>(*value);
}

Time Token::nanoseconds(std::string_view what) const {
    const std::optional<long double> value = measure(text, timeUnits);
    if (!value || !within(std::round(*value), 1, second * 86'400)) {
        reject(std::format("{} must be a time from 1ns to a day, such as 20us, 1.5ms or 2s, not \"{}\"", what,
                           text));
    }
    return std::llround(*value);
}

bool Token::boolean(std::string_view what) const {
    if (!sameWord(text, "true") && !sameWord(text, "false")) {
        reject(std::format("{} must be true or false, not \"{}\"", what, text));
    }
    return sameWord(text, "true");
}

Duration Duration::parse(const Token& token, std::string_view what) {
    const std::optional<long double> ticks = measure(token.text, tickUnits);
    if (ticks && std::floor(*ticks) == *ticks && within(*ticks, 0, mostTicks)) {
        return {static_cast<std::int64_t>(*ticks), true};
    }
    if (!measure(token.text, timeUnits)) {
        token.reject(std::format("{} must be a number of ticks, or a time such as 500ms or 2s, not \"{}\"",
                                 what, token.text));
    }
    return {token.nanoseconds(what), false};
}

Time Duration::in(ClockKind clock, Time tick) const {
    if (clock == ClockKind::Stepped) {
        return inTicks ? amount : amount / tick;
    }
    return inTicks ? nanosecondsOf(amount, tick) : amount;
}

std::string formatNanoseconds(double nanoseconds) {
    static constexpr std::array units{"ns", "µs", "ms", "s"};
    std::size_t unit = 0;
    for (; std::abs(nanoseconds) >= 999.5 && unit + 1 < units.size(); ++unit) {
        nanoseconds /= 1000;
    }
    return std::format("{:.{}f} {}", nanoseconds, unit > 0 && std::abs(nanoseconds) < 9.95 ? 1 : 0,
                       units[unit]);
}

std::string formatBytes(std::uint64_t bytes) {
    static constexpr std::array units{"B", "KB", "MB", "GB"};
    auto amount = static_cast<double>(bytes);
    std::size_t unit = 0;
    for (; amount >= kibi && unit + 1 < units.size(); ++unit) {
        amount /= kibi;
    }
    return std::format("{:.{}f} {}", amount, amount < 10 && std::floor(amount) != amount ? 1 : 0,
                       units[unit]);
}

} // namespace stillpoint
