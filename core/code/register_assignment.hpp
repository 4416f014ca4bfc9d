// Register assignment: the most used variables get a register each for the whole method, a use in a
// loop counting for more. The rest stay in their frame slots. HotSpot's allocators are far cleverer,
// but the consequence for the collector is the same: references hide in registers.
#pragma once

#include "core/code/oop_map.hpp"
#include "core/code/program.hpp"

namespace stillpoint {

/// Where each variable lives.
[[nodiscard]] std::vector<Location> assignRegisters(const Method& method, Tier tier);

} // namespace stillpoint
