// Register assignment: the most used variables get a register for the whole method, a use in a loop
// counting for more. The rest stay in their frame slots. A class file's variables share a register if
// they are never held at the same time; a script's have one each, which is easier to follow.
//
// HotSpot's allocators are far cleverer, but the consequence for the collector is the same: references
// hide in registers.
#pragma once

#include "core/code/liveness.hpp"
#include "core/code/oop_map.hpp"
#include "core/code/program.hpp"

namespace stillpoint {

/// Where each variable lives, given those that are held before each instruction.
[[nodiscard]] std::vector<Location> assignRegisters(const Method& method, Tier tier,
                                                    const std::vector<VariableSet>& held);

} // namespace stillpoint
