// Lowering: from a method's steps to our register instructions.
//
// 1. Check its types, which also says what can be reached and what each local holds there.
// 2. Go through the steps in order, with the operand stack as a list of variables (assembly.hpp).
// 3. For each set of handlers that covers some call, write a chain that tests the exception's class
//    against each in turn, and throws it on if none takes it.
//
// A synchronized method locks on entry, and unlocks before each return and at the end of each chain.
#pragma once

#include "core/java/linkage.hpp"

namespace stillpoint::java {

/// Gives the method its variables and instructions. Throws Unlinkable.
void lower(const MethodEntry& entry, const Body& body, Linkage& linkage, Method& method);

} // namespace stillpoint::java
