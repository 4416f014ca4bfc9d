// Lowers one statement of a script.
//
//   statement = place "=" value | keyword ...
//   value     = "null" | "new" type ["[" length "]"] ["as" name] | place
//   place     = name { "." field | "[" index "]" }
//
// Whatever is in flight between two instructions is in a temporary variable, so that a collection
// in the middle of a statement finds it.
#pragma once

#include "sim/scenario/method_builder.hpp"
#include "sim/scenario/words.hpp"

namespace stillpoint {

void lowerStatement(const Token& statement, MethodBuilder& method, Symbols& symbols);

/// Lowers a place, such as `x` or `x.next`, and returns the variable that holds what is there.
VariableId lowerReference(const Token& place, MethodBuilder& method, Symbols& symbols);

} // namespace stillpoint
