// Java's arithmetic, on the bits that variables hold.
#pragma once

#include "core/thread/frame.hpp"
#include <bit>

namespace stillpoint {

template <class Number> Number numberIn(Slot bits) {
    if constexpr (std::is_same_v<Number, float>) {
        return std::bit_cast<float>(static_cast<std::uint32_t>(bits));
    } else if constexpr (std::is_same_v<Number, double>) {
        return std::bit_cast<double>(bits);
    } else {
        return static_cast<Number>(bits);
    }
}

/// Whatever is narrower than an int is widened to one first.
template <class Number> Slot slotFor(Number number) {
    if constexpr (std::is_floating_point_v<Number>) {
        return std::bit_cast<std::conditional_t<sizeof number == sizeof(Slot), Slot, std::uint32_t>>(number);
    } else if constexpr (sizeof number == sizeof(Slot)) {
        return static_cast<Slot>(number);
    } else {
        return static_cast<std::uint32_t>(number);
    }
}

/// The result of an instruction that only computes.
[[nodiscard]] Slot compute(const Instruction& instruction, Slot a, Slot b);
/// Whether a Branch that compares its operands is taken.
[[nodiscard]] bool compares(const Instruction& branch, Slot a, Slot b);

} // namespace stillpoint
