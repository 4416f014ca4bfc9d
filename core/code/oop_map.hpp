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
};

struct OopMap {
    struct Entry {
        VariableId variable = 0;
        Location location;
    };
    std::vector<Entry> entries;

    /// Its size in a plain table: four bytes for the program counter, and two for each entry.
    [[nodiscard]] std::int64_t bytes() const { return 4 + (2 * std::ssize(entries)); }
};

} // namespace stillpoint
