// Where a thread may be asked to stop.
//
// 1. A thread can only run for long by looping or by calling, so the interpreter and C1 poll at
//    every back edge and every return. Calls and allocations carry a map but no poll.
// 2. C2 starts from the same places and drops two kinds: the back edge of a loop that makes a real
//    call each time round, and that of a counted loop, which is sure to end.
// 3. "Sure to end" can mean seconds. Strip mining keeps one poll for every so many iterations.
//
// The jdk8 interpreter and `preempt-anywhere` can stop at any instruction, and get no polls.
#pragma once

#include "core/code/compile_options.hpp"
#include "core/code/program.hpp"

namespace stillpoint {

enum class LoopPoll : std::uint8_t { Kept, StripMined, DroppedCounted, DroppedCalls, NotNeeded };

/// What became of one loop's poll.
struct LoopVerdict {
    std::uint32_t line = 0;
    std::uint32_t lastLine = 0;
    LoopPoll poll = LoopPoll::Kept;
};

[[nodiscard]] bool stopsAnywhere(Tier tier, const CompileOptions& options);

/// Inserts the Poll instructions. Inner loops come before outer ones in the result.
std::vector<LoopVerdict> placePolls(Method& method, Tier tier, const CompileOptions& options);

} // namespace stillpoint
