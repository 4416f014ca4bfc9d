#include "sim/exchange/log/log_cursor.hpp"

#include <charconv>
#include <chrono>

namespace stillpoint {

namespace {

bool startsWithDigit(std::string_view text) {
    return !text.empty() && text.front() >= '0' && text.front() <= '9';
}

std::optional<Time> uptimeAt(LogCursor text) {
    for (const auto& [scale, unit] : {std::pair{LogCursor::second, "s]"},
                                      {LogCursor::millisecond, "ms]"},
                                      {1, "ns]"},
                                      {LogCursor::second, ": "}}) {
        if (const std::optional<Time> time = text.number(scale, unit)) {
            return time;
        }
    }
    return std::nullopt;
}

} // namespace

bool LogCursor::accept(std::string_view text) {
    const bool there = rest.starts_with(text);
    rest.remove_prefix(there ? text.size() : 0);
    return there;
}

bool LogCursor::find(std::string_view text) {
    const std::size_t at = rest.find(text);
    rest.remove_prefix(at != std::string_view::npos ? at + text.size() : 0);
    return at != std::string_view::npos;
}

// In whole numbers, so that a sum of many is exact.
std::optional<std::int64_t> LogCursor::number(std::int64_t scale, std::string_view unit) {
    std::int64_t value = 0;
    const auto [end, error] = std::from_chars(rest.begin(), rest.end(), value);
    if (!startsWithDigit(rest) || error != std::errc{} || value >= never / 2 / scale) {
        return std::nullopt;
    }
    value *= scale;
    LogCursor after{{end, rest.end()}};
    if ((after.rest.starts_with('.') || after.rest.starts_with(',')) &&
        startsWithDigit(after.rest.substr(1))) {
        after.rest.remove_prefix(1);
        for (; startsWithDigit(after.rest); after.rest.remove_prefix(1)) {
            scale /= 10;
            value += scale * (after.rest.front() - '0');
        }
    }
    if (!after.accept(unit)) {
        return std::nullopt;
    }
    *this = after;
    return value;
}

std::optional<std::int64_t> LogCursor::size() {
    for (std::int64_t scale = 1; const char* unit : {"B", "K", "M", "G"}) {
        if (const std::optional<std::int64_t> bytes = number(scale, unit)) {
            return bytes;
        }
        scale *= 1024;
    }
    return std::nullopt;
}

// std::chrono::parse would take ten times as long as all the rest of a line.
std::optional<Time> LogCursor::date() {
    using namespace std::chrono;
    LogCursor text = *this;
    const auto field = [&](std::string_view unit) {
        return static_cast<int>(std::min<std::int64_t>(text.number(1, unit).value_or(9999), 9999));
    };
    const year_month_day today{year{field("-")}, month{static_cast<unsigned>(field("-"))},
                               day{static_cast<unsigned>(field("T"))}};
    const hours hour{field(":")};
    const minutes minute{field(":")};
    const std::optional<Time> within = text.number(second);
    const int sign = text.rest.starts_with('-') ? -1 : 1;
    if (!today.ok() || today.year() < year{1990} || today.year() > year{2100} || !within ||
        *within > 61 * second || !(text.accept("+") || text.accept("-"))) {
        return std::nullopt;
    }
    const int zone = sign * field("");
    *this = text;
    const auto utc = sys_days{today} + hour + minute - hours{zone / 100} - minutes{zone % 100};
    return nanoseconds{utc.time_since_epoch()}.count() + *within;
}

std::optional<Stamp> Stamp::in(std::string_view prefix) {
    constexpr Time tenYears = LogCursor::second * 86'400 * 3650;
    std::optional<Stamp> calendar;
    // The program's own output may come before the decorators.
    for (std::size_t at = 0; at < prefix.size(); ++at) {
        LogCursor text{prefix.substr(at)};
        if (!startsWithDigit(text.rest) || (at > 0 && prefix[at - 1] != '[' && prefix[at - 1] != ' ')) {
            continue;
        }
        const std::optional<Time> uptime = uptimeAt(text);
        if (uptime && *uptime < tenYears) {
            return Stamp{*uptime};
        }
        if (const std::optional<Time> time = uptime ? uptime : text.date()) {
            calendar = Stamp{*time, false};
        }
    }
    return calendar;
}

} // namespace stillpoint
