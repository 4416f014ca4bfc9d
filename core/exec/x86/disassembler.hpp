#pragma once

#include "core/exec/machine_listing.hpp"

#include <string>

namespace stillpoint::x86 {

struct MachineInstruction {
    std::uint32_t offset = 0;
    std::string text; ///< in Intel's syntax
    CodeRange range;  ///< that it is part of
};

/// One method's machine code, read back from its bytes by Capstone.
[[nodiscard]] std::vector<MachineInstruction> disassemble(const MachineListing& listing, CodeId code);

} // namespace stillpoint::x86
