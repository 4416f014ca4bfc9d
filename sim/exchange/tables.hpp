// A report's lists as CSV, for a spreadsheet.
#pragma once

#include <array>
#include <string>

namespace stillpoint {

inline constexpr std::array<std::string_view, 3> tableNames{"safepoints", "arrivals", "collections"};

/// In the order of `tableNames`. What the report does not say is an empty cell.
[[nodiscard]] std::array<std::string, 3> tablesOf(const std::string& report);

} // namespace stillpoint
