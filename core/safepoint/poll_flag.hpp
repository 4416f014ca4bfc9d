// Voluntary suspension by a flag.
//
// 1. At each safepoint, compiled code compares its thread's poll word with zero, and branches.
// 2. If the word is armed, the branch calls the VM, which saves the registers and stops the thread.
//
// That word is the one which the coordinator arms in every mode, so there is nothing to add here.
// Running costs a compare and a branch at each poll; stopping costs only a call.
#pragma once

#include "core/safepoint/suspension.hpp"

namespace stillpoint {

class PollFlag final : public Suspension {};

} // namespace stillpoint
