#pragma once

#include "sim/scenario/method_builder.hpp"

namespace stillpoint {

/// Lowers one statement of a script: an assignment (expression.hpp), or a keyword and what follows it.
void lowerStatement(const Token& statement, MethodBuilder& method, Symbols& symbols);

/// Lowers a place, such as `x` or `x.next`, and returns the variable that holds what is there.
VariableId lowerReference(const Token& place, MethodBuilder& method, Symbols& symbols);

} // namespace stillpoint
