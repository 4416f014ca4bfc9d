#pragma once

#include "core/exec/environment.hpp"

namespace stillpoint {

/// Performs GetReferent, SetReferent, SetQueue or PollQueue: the program's side of gc/references.hpp.
void performOnReference(const Environment& vm, Mutator& mutator, const Instruction& instruction);

} // namespace stillpoint
