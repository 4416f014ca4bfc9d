// What HotSpot's logs call the things that our events name.
#pragma once

#include "core/event/event.hpp"

#include <string_view>

namespace stillpoint::hotspot {

[[nodiscard]] std::string_view causeOf(const event::SafepointRequested& request);
[[nodiscard]] std::string_view operationOf(const event::SafepointRequested& request);
/// Of a compaction. Empty for a phase that is part of the one before it.
[[nodiscard]] std::string_view phaseOf(Phase phase);

} // namespace stillpoint::hotspot
