#pragma once

#include "core/heap/heap_layout.hpp"
#include "sim/scenario/json.hpp"
#include "sim/scenario/symbols.hpp"

namespace stillpoint {

/// Reads a scenario's `classes`, `objects`, `statics` and handles, and checks that the objects fit.
void readDeclarations(const Json& scenario, const HeapLayout& layout, Symbols& symbols);

} // namespace stillpoint
