// The instructions that only class files lower to. Their types have been checked, so they check nothing.
#pragma once

#include "core/exec/environment.hpp"

namespace stillpoint {

/// Performs Load, Store, LoadStatic, StoreStatic or Fence.
void performTyped(const Environment& vm, Mutator& mutator, const Instruction& instruction);

/// Whether a Branch that looks into an object is taken.
[[nodiscard]] bool failsCheck(const Environment& vm, Mutator& mutator, const Instruction& branch);

} // namespace stillpoint
