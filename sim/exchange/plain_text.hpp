// Text for a terminal or a spreadsheet.
#pragma once

#include <cstdint>
#include <string>

namespace stillpoint {

/// Such as "1 tick" or "2 ticks".
[[nodiscard]] std::string counted(std::int64_t count, std::string_view noun);

/// A user's text must not steer a terminal, or break a line.
[[nodiscard]] std::string oneLine(std::string text);

/// Without the byte-order mark, Excel would garble Chinese names.
inline constexpr std::string_view csvStart = "\uFEFF";
/// In quotes, and never a formula.
[[nodiscard]] std::string csvCell(const std::string& text);

} // namespace stillpoint
