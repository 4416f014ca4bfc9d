#pragma once

#include "core/vm/vm_state.hpp"

namespace stillpoint {

/// Puts the program's declared objects into the heap, which they must fit, and sets its statics.
void buildInitialHeap(VmState& vm);

} // namespace stillpoint
