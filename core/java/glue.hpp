#pragma once

#include "core/java/linkage.hpp"
#include "core/java/linker.hpp"

namespace stillpoint::java {

/// The body of one of the library's methods that depend on the program, or none. Throws Unlinkable.
[[nodiscard]] std::optional<Body> writeGlue(const MethodEntry& method, const Launch& launch,
                                            Linkage& linkage);

/// Whether its instances have to be finalized.
[[nodiscard]] bool hasFinalizer(Class& type, ClassTable& classes);

} // namespace stillpoint::java
