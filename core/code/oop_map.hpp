// OopMaps: where a frame keeps its references at one instruction.
//
// A register or slot is just bits. Only the compiler knows which of them are references, and it
// writes that down only for some instructions. A frame can be scanned at those and nowhere else,
// which is the whole reason for safepoints.
#pragma once

#include "core/code/instruction.hpp"

#include <array>
#include <string_view>
#include <vector>

namespace stillpoint {

struct RegisterInfo {
    std::string_view name;
    unsigned encoding;
};

/// The registers that hold variables. The stepped clock models the same ones.
inline constexpr std::array<RegisterInfo, 9> variableRegisters{{{"rbx", 3},
                                                                {"r12", 12},
                                                                {"r13", 13},
                                                                {"rsi", 6},
                                                                {"rdi", 7},
                                                                {"r8", 8},
                                                                {"r9", 9},
                                                                {"r10", 10},
                                                                {"r11", 11}}};

struct Location {
    bool inRegister = false;
    std::uint32_t index = 0; ///< into variableRegisters, or of the frame slot

    /// Every variable owns the slot of its own number, in every tier.
    static Location slotOf(VariableId variable) { return {false, variable}; }
    bool operator==(const Location&) const = default;
};

/// Where a variable is.
struct Placed {
    VariableId variable = 0;
    Location location;

    bool operator==(const Placed&) const = default;
};

struct OopMap {
    std::vector<Placed> entries;
};

} // namespace stillpoint
