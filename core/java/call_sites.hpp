// invokedynamic.
//
// A JVM runs a bootstrap method when it first reaches one, and that makes the code to call. javac names
// only a few bootstrap methods. We know what each would make, and write it beforehand: a class for a
// lambda, and a method for a concatenation, for a record's methods or for a switch on patterns.
#pragma once

#include "core/java/class_table.hpp"

namespace stillpoint::java {

/// A static method that does what the call site does. Throws Unlinkable.
[[nodiscard]] MethodEntry& writeCallSite(const Constant& site, Class& host, ClassTable& classes);

} // namespace stillpoint::java
