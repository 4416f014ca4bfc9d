// Preemptive suspension with a map for every instruction, as in .NET's fully interruptible code.
//
// 1. Compiled code has no polls, and its frame can be scanned before any instruction.
// 2. So one signal is nearly always enough, even in a counted loop.
// 3. It misses only inside a short unsafe sequence, such as an allocation or a store and its card
//    mark. Then it is sent again, as in `preempt`.
// 4. A loop can consist almost entirely of such sequences. After `retries` misses, traps catch the
//    thread at the end of the one that it is in.
//
// Running costs nothing; the price is the size of the maps.
#pragma once

#include "core/safepoint/preempt.hpp"

namespace stillpoint {

class PreemptAnywhere final : public Preempt {
public:
    using Preempt::Preempt;

private:
    // The thread may have left the sequence for a long run of arithmetic, which holds no trap.
    [[nodiscard]] bool trapsSuffice() const override { return false; }
};

} // namespace stillpoint
