// C2's removal of dead computations, and what safepoints cost it.
//
// 1. A computation is dead if its result leads to nothing that the program does.
// 2. But at a safepoint the frame may be deoptimized, and the interpreter knows nothing of that: it
//    will want every variable that the method goes on to read. So a safepoint reads them all.
// 3. Whatever is dead even so is removed.
//
// A loop that adds up a sum which nobody uses thus computes it only if the loop has a safepoint.
// Unlike HotSpot's C2, ours removes only arithmetic, and never the loop itself.
#pragma once

#include "core/code/liveness.hpp"

namespace stillpoint {

enum class Fate : std::uint8_t { Needed, KeptForDebugInfo, Removed };

/// `debugReads` has, for each instruction, what debug information reads there. Sets the fates, by
/// bci, of the dead instructions.
void removeDeadCode(Method& method, const std::vector<VariableSet>& debugReads, std::vector<Fate>& fates);

} // namespace stillpoint
