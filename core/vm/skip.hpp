// Running a stepped program with events off, as far as a line or a collection.
//
// 1. The run is the same, tick for tick. But objects and instructions are not recorded, which is quicker,
//    and takes no memory.
// 2. At the target, every other thread is between two instructions. So the heap, the frames and the roots
//    can be described as they are, and a reader can follow events from there.
#pragma once

#include "core/vm/vm_state.hpp"

namespace stillpoint {

void beginSkip(VmState& vm);
/// On the thread that has come to the target, whose events those are.
void endSkip(VmState& vm, EventWriter& events);

} // namespace stillpoint
