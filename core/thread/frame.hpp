#pragma once

#include "core/code/compiled_method.hpp"

namespace stillpoint {

/// A register or a frame slot. A reference is in the low half, and the high half is then zero.
using Slot = std::uint64_t;

/// One activation of a method, followed in memory by a slot for each variable. Frames look the same
/// in every tier; compiled code just keeps its hot variables in registers instead.
struct Frame {
    const CompiledMethod* code = nullptr;
    Frame* caller = nullptr;
    /// The instruction being executed. Generated code sets it only when it calls or is stopped.
    std::uint32_t pc = 0;
    /// Set at a safepoint: its code must not go on, so it is deoptimized when control comes back to it.
    std::uint32_t invalid = 0;

    [[nodiscard]] Slot* slots() { return reinterpret_cast<Slot*>(this + 1); }
    [[nodiscard]] Site site() const { return {code->id(), pc}; }
    [[nodiscard]] const Instruction& instruction() const { return code->instructions()[pc]; }

    static std::size_t bytesFor(std::size_t variables) { return sizeof(Frame) + (variables * sizeof(Slot)); }
    static std::size_t bytesFor(const CompiledMethod& code) {
        return bytesFor(code.method().variables.size());
    }
};

} // namespace stillpoint
