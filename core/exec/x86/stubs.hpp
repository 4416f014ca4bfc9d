// The three doors between C++ and generated code.
//
// - Entry loads the registers and calls into the middle of a method. It comes first in the code.
// - Exit returns from entry, however deep the thread is.
// - The slow path saves the variable registers where the collector can find and rewrite them, has
//   C++ perform the current instruction, and loads them back.
#pragma once

#include "core/exec/x86/conventions.hpp"
#include "core/exec/x86/machine_code.hpp"

namespace stillpoint::x86 {

using EntryStub = MachineRunner::Exit (*)(MutatorContext* context, std::byte* heap, std::uint64_t address,
                                          void* thread);

struct Stubs {
    asmjit::Label exit;
    asmjit::Label slowPath;
};

Stubs emitStubs(reg::Assembler& as, MachineCode::SlowPath slowPath);

} // namespace stillpoint::x86
