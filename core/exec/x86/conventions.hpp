// How generated code uses the registers.
//
//   r15        the thread's MutatorContext
//   r14        the heap's base: the object that reference r names is at r14 + r * 8
//   rbp        the current Frame, on the thread's own stack of frames
//   rax, rcx, rdx   scratch within one instruction; never named by a map
//   the rest   variables (oop_map.hpp), all saved by the caller
//
// A caller puts the arguments in the first slots of the callee's frame. The result comes back in rax.
// The machine's own stack holds return addresses and nothing that the collector needs.
#pragma once

#include "core/thread/mutator.hpp"

#include <asmjit/x86.h>

namespace stillpoint::x86 {

namespace reg = asmjit::x86;

inline constexpr reg::Gp threadRegister = reg::r15;
inline constexpr reg::Gp heapRegister = reg::r14;
inline constexpr reg::Gp frameRegister = reg::rbp;

inline reg::Gp variableRegister(std::size_t index) {
    return reg::gpq(variableRegisters[index].encoding);
}

inline reg::Mem inContext(std::size_t offset, std::uint32_t size = 8) {
    return reg::ptr(threadRegister, static_cast<std::int32_t>(offset), size);
}

inline reg::Mem inFrame(std::size_t offset, std::uint32_t size = 8) {
    return reg::ptr(frameRegister, static_cast<std::int32_t>(offset), size);
}

inline reg::Mem inObject(const reg::Gp& reference, std::uint32_t offset) {
    return reg::dword_ptr(heapRegister, reference, refShift, static_cast<std::int32_t>(offset));
}

} // namespace stillpoint::x86
