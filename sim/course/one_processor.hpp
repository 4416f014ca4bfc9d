// A stepped run on one processor, which is what gives "a context switch" its meaning.
//
// 1. After tick 0, every thread is frozen but one, which has the processor. The VM thread is one of them.
// 2. A step is a tick in which that thread moves. It keeps the processor until it waits, spins, ends, or has had
//    its quantum. The next thread that can move, in order, then gets it.
// 3. A forced switch gives one step to another thread that can move, which then carries on as in 2.
//
// So a list of forced switches names a schedule, and the freezes and thaws that it comes to replay it anywhere.
#pragma once

#include "sim/scenario/scenario.hpp"

namespace stillpoint {

struct ForcedSwitch {
    std::size_t step = 0;
    std::size_t pick = 0; ///< among the other threads that can move, counting round them
};

struct ScheduledRun {
    /// The switches are in the order of their steps.
    static ScheduledRun of(const Setup& setup, std::span<const ForcedSwitch> switches, Time limit);

    Outcome outcome = Outcome::Stopped; ///< which it stays if the limit came first
    std::vector<Intervention> interventions;
    std::vector<std::uint16_t> others; ///< for each step, how many other threads could have had it
};

} // namespace stillpoint
