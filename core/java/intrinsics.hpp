// The library's native methods, which are all in its class `stillpoint.Vm`.
//
// None is really called. Each becomes one instruction, as HotSpot's intrinsics do, and only those that
// have to call the VM are safepoints. So a loop around `AtomicInteger.getAndAdd` need have none.
#pragma once

#include "core/java/assembly.hpp"

namespace stillpoint::java {

/// Lowers a call of the method and returns true, if it is one of those.
[[nodiscard]] bool lowerIntrinsic(const MethodEntry& method, Assembly& out);

} // namespace stillpoint::java
