#pragma once

#include "core/exec/x86/conventions.hpp"
#include "core/exec/x86/generator.hpp"

namespace stillpoint::x86 {

using asmjit::Label;
using reg::rax;
using reg::rcx;
using reg::rdx;

inline std::uint64_t addressValue(const void* pointer) {
    return reinterpret_cast<std::uint64_t>(pointer);
}

/// What the parts of the generator share while they write one method: its variables, labels and slow paths.
struct Emitter {
    reg::Assembler& as;
    const Linkage& linkage;
    const Environment& vm;
    const CompiledMethod& method;
    std::vector<Label> labels; ///< by pc
    std::vector<std::pair<std::uint32_t, Label>> slowPaths;
    std::uint32_t pc = 0;

    static reg::Mem slot(VariableId variable) { return inFrame(sizeof(Frame) + (variable * sizeof(Slot))); }
    /// As wide as a variable of that type is.
    static reg::Gp sized(const reg::Gp& whole, Type type) {
        return bytesOf(type) == sizeof(Slot) ? reg::Gp{whole.r64()} : reg::Gp{whole.r32()};
    }

    /// The register in which to compute a new value for the variable.
    [[nodiscard]] reg::Gp target(VariableId variable) const {
        const Location home = method.home(variable);
        return home.inRegister ? variableRegister(home.index) : reg::Gp{rax};
    }

    [[nodiscard]] reg::Gp read(VariableId variable, const reg::Gp& scratch) const {
        if (method.home(variable).inRegister) {
            return target(variable);
        }
        as.mov(scratch, slot(variable));
        return scratch;
    }

    void readInto(const reg::Gp& into, VariableId variable) const {
        if (const reg::Gp value = read(variable, into); value != into) {
            as.mov(into, value);
        }
    }

    /// Operand b, or the value that stands in for it. It may use rcx.
    [[nodiscard]] asmjit::Operand second(const Instruction& instruction) const {
        if (instruction.b != noVariable) {
            return sized(read(instruction.b, rcx), instruction.type);
        }
        if (std::in_range<std::int32_t>(instruction.value)) {
            return asmjit::Imm{instruction.value};
        }
        as.mov(rcx, instruction.value);
        return rcx;
    }

    void write(VariableId variable, const reg::Gp& value) const {
        if (!method.home(variable).inRegister) {
            as.mov(slot(variable), value);
        } else if (value != target(variable)) {
            as.mov(target(variable), value);
        }
    }

    /// Where to jump to have the whole instruction performed by C++.
    Label slowPath() {
        if (slowPaths.empty() || slowPaths.back().first != pc) {
            slowPaths.emplace_back(pc, as.newLabel());
        }
        return slowPaths.back().second;
    }

    void savePc() const { as.mov(inFrame(offsetof(Frame, pc), sizeof(Frame::pc)), pc); }

    void callSlowPath() const {
        savePc();
        as.call(linkage.slowPath);
    }
};

/// For an instruction that only computes.
void emitArithmetic(Emitter& out, const Instruction& instruction);
/// For an instruction on objects or statics, or a Branch that looks into an object.
void emitAccess(Emitter& out, const Instruction& instruction);

} // namespace stillpoint::x86
