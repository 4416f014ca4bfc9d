// A list as the value of a setting, when its items may hold commas: `a=1\,2,b=3` has two.
#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace stillpoint {

/// Before a list, it adds the items to those already set, and does not replace them.
inline constexpr char addsToList = '+';

[[nodiscard]] std::string escapeItem(std::string_view item);
/// Empty items are left out. A backslash stands for itself, except before a comma or another.
[[nodiscard]] std::vector<std::string> itemsOf(std::string_view list);

} // namespace stillpoint
