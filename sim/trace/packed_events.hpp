// Events, compressed. Each becomes a record of one size, with the time since the one before, so a loop's
// records repeat exactly and zstd makes next to nothing of them.
#pragma once

#include "core/event/event.hpp"

#include <span>
#include <string>
#include <vector>

namespace stillpoint {

[[nodiscard]] std::string pack(std::span<const Event> events);
/// Empty if they are damaged.
[[nodiscard]] std::vector<Event> unpack(std::string_view packed);

} // namespace stillpoint
