// Liveness: a variable is live before an instruction if some path from there reads it before
// writing it. Facts flow backwards, and round each loop until nothing changes.
#pragma once

#include "core/code/program.hpp"

#include <boost/dynamic_bitset.hpp>

namespace stillpoint {

using VariableSet = boost::dynamic_bitset<>;

/// Whether the operands of a computation count as read even when nothing reads its result.
enum class DeadReads : std::uint8_t { Count, Ignore };

/// The variables that are live before each instruction. `alsoRead`, unless it is empty, has for each
/// instruction what is read there besides its operands.
[[nodiscard]] std::vector<VariableSet> computeLiveness(const Method& method,
                                                       const std::vector<VariableSet>& alsoRead = {},
                                                       DeadReads deadReads = DeadReads::Count);

/// Whether the instruction only computes a number, which is not among those live after it.
[[nodiscard]] bool isDead(const Method& method, const Instruction& instruction, const VariableSet& liveAfter);

} // namespace stillpoint
