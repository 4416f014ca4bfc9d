// Inlining: putting a small method's instructions in place of a call to it.
//
// 1. The callee's variables become the caller's, its returns jumps, and its exceptions the call's.
// 2. With the call goes the poll at the callee's return. So a counted loop that "calls" only such
//    methods has no safepoint at all.
// 3. Each inlined instruction notes its scope, from which a stack trace gets the frame that never was.
//
// HotSpot decides by size and by profile, and in C1 too. Our C2 inlines what is small, has no loop and no
// handler, and can be the only target of its call.
#pragma once

#include "core/code/program.hpp"

#include <functional>

namespace stillpoint {

struct Callee {
    MethodId id;
    const Method& method;
};

/// `calleeOf` takes the `index` of a direct call.
void inlineCalls(Method& method, const std::function<Callee(std::uint32_t)>& calleeOf);

} // namespace stillpoint
