// Liveness: a variable is live before an instruction if some path from there reads it before
// writing it. Facts flow backwards, and round each loop until nothing changes.
#pragma once

#include "core/code/program.hpp"

#include <boost/dynamic_bitset.hpp>

namespace stillpoint {

using VariableSet = boost::dynamic_bitset<>;

/// The variables that are live before each instruction.
[[nodiscard]] std::vector<VariableSet> computeLiveness(const Method& method);

} // namespace stillpoint
