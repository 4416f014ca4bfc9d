#include "core/exec/x86/stubs.hpp"

#include <ranges>

namespace stillpoint::x86 {
namespace {

constexpr std::array<reg::Gp, 6> calleeSaved{reg::rbx, reg::rbp, reg::r12, reg::r13, reg::r14, reg::r15};

reg::Mem exitStackPointer() {
    return inContext(offsetof(MutatorContext, exitStackPointer));
}

reg::Mem savedRegister(std::size_t index) {
    return inContext(offsetof(MutatorContext, registers) + (index * sizeof(Slot)));
}

void loadVariableRegisters(reg::Assembler& as) {
    for (std::size_t index = 0; index < variableRegisters.size(); ++index) {
        as.mov(variableRegister(index), savedRegister(index));
    }
}

void emitEntryAndExit(reg::Assembler& as, const Stubs& stubs) {
    for (const reg::Gp& saved : calleeSaved) {
        as.push(saved);
    }
    as.push(reg::rcx); // the thread, for the slow path
    as.mov(threadRegister, reg::rdi);
    as.mov(heapRegister, reg::rsi);
    as.mov(frameRegister, inContext(offsetof(MutatorContext, frame)));
    loadVariableRegisters(as);
    as.mov(exitStackPointer(), reg::rsp);
    as.call(reg::rdx);
    as.mov(inContext(offsetof(MutatorContext, returned)), reg::rax);
    as.mov(inContext(offsetof(MutatorContext, frame)), frameRegister);
    as.mov(reg::eax, static_cast<unsigned>(MachineRunner::Exit::Returned));

    as.bind(stubs.exit);
    as.mov(reg::rsp, exitStackPointer());
    as.pop(reg::rcx);
    for (const reg::Gp& saved : calleeSaved | std::views::reverse) {
        as.pop(saved);
    }
    as.ret();
}

void emitSlowPath(reg::Assembler& as, const Stubs& stubs, MachineCode::SlowPath slowPath) {
    as.bind(stubs.slowPath);
    as.mov(inContext(offsetof(MutatorContext, frame)), frameRegister);
    for (std::size_t index = 0; index < variableRegisters.size(); ++index) {
        as.mov(savedRegister(index), variableRegister(index));
    }
    as.mov(reg::rdi, exitStackPointer());
    as.mov(reg::rdi, reg::qword_ptr(reg::rdi));
    as.mov(reg::rbx, reg::rsp);
    as.and_(reg::rsp, -16);
    as.mov(reg::rax, reinterpret_cast<std::uint64_t>(slowPath));
    as.call(reg::rax);
    as.mov(reg::rsp, reg::rbx);
    as.test(reg::al, reg::al);
    as.jnz(stubs.exit);
    loadVariableRegisters(as);
    as.ret();
}

} // namespace

Stubs emitStubs(reg::Assembler& as, MachineCode::SlowPath slowPath) {
    Stubs stubs{as.newLabel(), as.newLabel()};
    emitEntryAndExit(as, stubs);
    emitSlowPath(as, stubs, slowPath);
    return stubs;
}

} // namespace stillpoint::x86
