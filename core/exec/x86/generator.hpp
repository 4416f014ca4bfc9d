// The code generator: one short run of x86-64 for each instruction.
//
// It decides nothing. Registers, polls and maps all come from the CompiledMethod, and a reference
// stays in its variable's register for as long as the map says so. Anything unusual jumps to a slow
// path, which has Operations perform the whole instruction and then goes on with the next.
#pragma once

#include "core/exec/x86/conventions.hpp"
#include "core/exec/x86/machine_code.hpp"

namespace stillpoint::x86 {

/// What a method's code refers to.
struct Linkage {
    const Environment& vm;
    const void* pollingPage;
    const std::uint8_t* isReferenceArray;       ///< by class
    const std::uint8_t* const* elementSubtypes; ///< by class: what an array of it can hold
    const std::uint64_t* entryAddresses;        ///< by CodeId; 0 for the interpreter's
    asmjit::Label slowPath;
    std::vector<asmjit::Label> entries; ///< by CodeId
};

void generate(reg::Assembler& as, const Linkage& linkage, const CompiledMethod& method,
              std::vector<CodeRange>& ranges);

} // namespace stillpoint::x86
