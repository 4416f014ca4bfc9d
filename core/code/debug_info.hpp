// Debug information: what it takes to turn a compiled frame back into an interpreter's.
//
// An OopMap tells the collector which places hold references, and no more. Debug information says
// where the interpreter is to go on, and where each variable is that it will want, numbers too.
// The two are separate tables, and either can be had without the other.
#pragma once

#include "core/code/oop_map.hpp"

namespace stillpoint {

struct DebugInfo {
    std::uint32_t bci = 0;
    std::vector<Placed> values;
};

} // namespace stillpoint
