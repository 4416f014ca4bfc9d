#pragma once

#include "core/code/program.hpp"

#include <functional>

namespace stillpoint {

/// The instructions from `head` to the branch at `backEdge`, which goes back to `head`.
struct Loop {
    std::uint32_t head = 0;
    std::uint32_t backEdge = 0;
};

/// The type of the index, if one goes by a constant stride to a limit that cannot change.
[[nodiscard]] std::optional<Type> countedBy(const Method& method, const Loop& loop);

/// Inner loops come before outer ones.
[[nodiscard]] std::vector<Loop> findLoops(const Method& method);

/// Whether every iteration runs an instruction that passes the test.
[[nodiscard]] bool alwaysRuns(const Method& method, const Loop& loop,
                              const std::function<bool(const Instruction&)>& test);

} // namespace stillpoint
