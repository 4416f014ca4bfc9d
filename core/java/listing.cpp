#include "core/java/listing.hpp"

#include <algorithm>
#include <ranges>

namespace stillpoint::java {

namespace {

constexpr std::string_view blanks = " \t\r";

std::size_t columnsBefore(std::string_view line) {
    const std::string_view margin = line.substr(0, line.find_first_not_of(blanks));
    return margin.size() + (3 * std::ranges::count(margin, '\t'));
}

std::string_view trimmed(std::string_view line) {
    line.remove_prefix(std::min(line.find_first_not_of(blanks), line.size()));
    return line.substr(0, line.find_last_not_of(blanks) + 1);
}

} // namespace

void addListing(Method& method, const MethodEntry& entry, const Body& body, std::string_view source) {
    const auto [first, last] = std::ranges::minmax(body.steps | std::views::transform(&Step::line));
    method.firstLine = std::max(first, 1U);
    std::uint32_t lastLine = std::max(last, 1U);
    std::vector<std::string_view> lines{{}}; // from 1
    for (const auto line : source | std::views::split('\n') | std::views::take(last + 2)) {
        lines.emplace_back(line);
    }
    lines.resize(lastLine + 3);

    const std::string heading = ' ' + std::string{entry.name} + '(';
    for (std::uint32_t line = method.firstLine; line > 0 && line + 4 > first; --line) {
        if (lines[line].contains(heading) && !lines[line].contains(';')) {
            method.firstLine = line;
            break;
        }
    }
    const std::size_t margin = columnsBefore(lines[method.firstLine]);
    for (int extra = 0;
         extra < 2 && columnsBefore(lines[lastLine]) > margin && trimmed(lines[lastLine + 1]) == "}";
         ++extra) {
        ++lastLine;
    }
    for (std::uint32_t line = method.firstLine; line <= lastLine; ++line) {
        method.listing.push_back(
            {std::string{trimmed(lines[line])},
             static_cast<std::uint32_t>((std::max(columnsBefore(lines[line]), margin) - margin + 2) / 4)});
    }
}

} // namespace stillpoint::java
