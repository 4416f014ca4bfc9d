#pragma once

#include "core/heap/heap_layout.hpp"
#include "sim/scenario/class_reader.hpp"
#include "sim/scenario/json.hpp"
#include "sim/scenario/symbols.hpp"

namespace stillpoint {

/// Reads a scenario's `classes`, `objects`, `statics`, handles and `roots`, and checks that the objects
/// fit. Returns the classes' methods, which are still to be lowered.
[[nodiscard]] std::vector<ClassLeftovers::Method>
readDeclarations(const Json& scenario, const HeapLayout& layout, Symbols& symbols);
/// Once the methods and threads have been declared: the roots that belong to their compiled code.
void readCodeRoots(const Json& scenario, Symbols& symbols);

} // namespace stillpoint
