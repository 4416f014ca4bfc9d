#pragma once

#include "core/code/program.hpp"

namespace stillpoint {

/// Points the fields of the declared objects, and the statics that are not null, somewhere else. A seed gives the
/// same heap on every machine and in every version, since worksheets that were handed in depend on it.
void dealReferences(Program& program, std::uint64_t seed, bool forCounting);

} // namespace stillpoint
