// Events, compressed. Each becomes a record of one size, with the time since the one before, so a loop's
// records repeat exactly and zstd makes next to nothing of them.
#pragma once

#include "core/event/event.hpp"

#include <span>
#include <vector>

namespace stillpoint {

[[nodiscard]] std::vector<std::byte> pack(std::span<const Event> events);
[[nodiscard]] std::vector<Event> unpack(std::span<const std::byte> packed);

} // namespace stillpoint
