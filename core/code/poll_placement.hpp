// Where a thread may be asked to stop.
//
// 1. A thread can only run for long by looping or by calling, so the interpreter and C1 poll at
//    every back edge and every return. Calls and allocations carry a map but no poll.
// 2. C2 starts from the same places and drops two kinds: the back edge of a loop that makes a real
//    call each time round, and that of a counted loop, which is sure to end.
// 3. "Sure to end" can mean seconds. Strip mining keeps one poll for every so many iterations.
// 4. A throw whose handler lies backwards makes a loop too. JDK 8's C2 overlooks it.
//
// The jdk8 interpreter and `preempt-anywhere` can stop at any instruction, and get no polls.
// HotSpot has nothing like the user's own polls, or those every so many instructions.
#pragma once

#include "core/code/compile_options.hpp"
#include "core/code/program.hpp"

namespace stillpoint {

enum class LoopPoll : std::uint8_t {
    Kept,
    StripMined,
    DroppedCounted,
    DroppedException,
    Removed,
    DroppedCalls,
    NotNeeded
};

/// What became of one loop's poll.
struct LoopVerdict {
    std::uint32_t line = 0;
    std::uint32_t lastLine = 0;
    LoopPoll poll = LoopPoll::Kept;
    std::int64_t iterations = 0; ///< 0 if it is endless, or not known
    std::int64_t strip = 1;      ///< if it is strip-mined, the iterations for each poll

    /// Whether a thread can go round it without ever being able to stop.
    [[nodiscard]] bool lacksPoll() const {
        return poll >= LoopPoll::DroppedCounted && poll <= LoopPoll::Removed;
    }
};

[[nodiscard]] bool stopsAnywhere(Tier tier, const CompileOptions& options);

/// Inserts the Poll instructions. Inner loops come before outer ones in the result.
std::vector<LoopVerdict> placePolls(Method& method, Tier tier, const CompileOptions& options);

} // namespace stillpoint
