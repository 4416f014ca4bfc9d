// Class initialisation, as section 5.5 of the JVM specification has it.
//
// 1. Before code makes an instance of a class, or uses one of its statics, it tests the class's state.
// 2. Unless that says "initialised", it calls the method that is written here.
// 3. That has the library's `Classes` elect one thread, which initialises the supertypes and runs
//    `<clinit>`. Other threads wait for it.
//
// A class with no `<clinit>` in it or above it needs none of this.
#pragma once

#include "core/java/class_table.hpp"

namespace stillpoint::java {

/// Null if there is nothing to do.
[[nodiscard]] MethodEntry* initialiserOf(Class& type, ClassTable& classes);

} // namespace stillpoint::java
