#include "sim/exchange/plain_text.hpp"

#include <boost/algorithm/string.hpp>

#include <algorithm>
#include <array>
#include <format>

namespace stillpoint {

std::string counted(std::int64_t count, std::string_view noun) {
    return std::format("{} {}{}", count, noun, count == 1 ? "" : "s");
}

std::string oneLine(std::string text) {
    std::ranges::replace_if(text, [](unsigned char byte) { return byte < ' ' || byte == 0x7F; }, ' ');
    return text;
}

std::string csvCell(const std::string& text) {
    const std::string cell = boost::trim_copy(oneLine(text), std::locale::classic());
    const bool formula = std::ranges::any_of(std::array{"=", "+", "-", "@", "＝", "＋", "－", "＠"},
                                             [&](std::string_view sign) { return cell.starts_with(sign); });
    return std::format("\"{}{}\"", formula ? "'" : "", boost::replace_all_copy(cell, "\"", "\"\""));
}

} // namespace stillpoint
