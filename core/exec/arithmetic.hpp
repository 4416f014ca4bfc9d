// Java's arithmetic, on the bits that variables hold.
//
// It is inline, so that a caller who knows the operation and the type is left with just that one case.
#pragma once

#include "core/code/natives.hpp"
#include "core/thread/frame.hpp"

#include <bit>
#include <cmath>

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

namespace arithmetic {

template <class Number> Slot order(Number a, Number b, std::int64_t ifUnordered) {
    if (a == b) {
        return 0;
    }
    if (a < b) {
        return slotFor(-1);
    }
    return slotFor(static_cast<std::int32_t>(a > b ? 1 : ifUnordered));
}

/// Unsigned where it can be, so that it wraps round as Java's does.
template <class Integer> Slot onIntegers(Op op, Integer a, Integer b) {
    const auto left = static_cast<std::make_unsigned_t<Integer>>(a);
    const auto right = static_cast<std::make_unsigned_t<Integer>>(b);
    const auto distance = right % (8 * sizeof(Integer));
    switch (op) {
    case Op::Subtract: return left - right;
    case Op::Multiply: return left * right;
    case Op::Divide: return b == -1 ? 0 - left : slotFor(a / b);
    case Op::Remainder: return b == -1 ? 0 : slotFor(a % b);
    case Op::And: return left & right;
    case Op::Or: return left | right;
    case Op::Xor: return left ^ right;
    case Op::ShiftLeft: return left << distance;
    case Op::ShiftRight: return slotFor(a >> distance);
    case Op::ShiftRightUnsigned: return left >> distance;
    case Op::Compare: return order(a, b, 0);
    default: return left + right;
    }
}

template <class Real> Slot onReals(Op op, Real a, Real b, std::int64_t ifUnordered) {
    switch (op) {
    case Op::Subtract: return slotFor(a - b);
    case Op::Multiply: return slotFor(a * b);
    case Op::Divide: return slotFor(a / b);
    case Op::Remainder: return slotFor(std::fmod(a, b));
    case Op::Compare: return order(a, b, ifUnordered);
    default: return slotFor(a + b);
    }
}

/// NaN becomes 0, and what is out of range the nearest that is not.
template <class Integer, class Number> Integer saturated(Number number) {
    using Limits = std::numeric_limits<Integer>;
    if constexpr (std::is_floating_point_v<Number>) {
        if (std::isnan(number)) {
            return 0;
        }
        if (std::abs(number) >= -static_cast<Number>(Limits::min())) {
            return number < 0 ? Limits::min() : Limits::max();
        }
    }
    return static_cast<Integer>(number);
}

template <class Number> Slot convert(Number number, Type to) {
    switch (to) {
    case Type::Long: return slotFor(saturated<std::int64_t>(number));
    case Type::Float: return slotFor(static_cast<float>(number));
    case Type::Double: return slotFor(static_cast<double>(number));
    case Type::Byte: return slotFor(saturated<std::int8_t>(number));
    case Type::Char: return slotFor(static_cast<char16_t>(number));
    case Type::Short: return slotFor(saturated<std::int16_t>(number));
    default: return slotFor(saturated<std::int32_t>(number));
    }
}

/// Calls `visit` with a zero of that type.
template <class Visit> Slot inType(Type type, Visit visit) {
    switch (type) {
    case Type::Int: return visit(std::int32_t{});
    case Type::Float: return visit(float{});
    case Type::Double: return visit(double{});
    default: return visit(std::int64_t{});
    }
}

} // namespace arithmetic

[[nodiscard]] double computeMath(MathFunction function, double x, double y);

/// The result of an instruction that only computes. `op` and `type` are its own.
[[nodiscard]] inline Slot compute(Op op, Type type, const Instruction& instruction, Slot a, Slot b) {
    using namespace arithmetic;
    switch (op) {
    case Op::Constant: return bytesOf(type) == sizeof(Slot) ? b : static_cast<std::uint32_t>(b);
    case Op::Move: return a;
    case Op::Math:
        return slotFor(computeMath(static_cast<MathFunction>(instruction.index), numberIn<double>(a),
                                   numberIn<double>(b)));
    case Op::Convert:
        return inType(static_cast<Type>(instruction.index),
                      [&]<class Number>(Number /*zero*/) { return convert(numberIn<Number>(a), type); });
    default:
        return inType(type, [&]<class Number>(Number /*zero*/) {
            if constexpr (std::is_floating_point_v<Number>) {
                return onReals(op, numberIn<Number>(a), numberIn<Number>(b), instruction.value);
            } else {
                return onIntegers(op, numberIn<Number>(a), numberIn<Number>(b));
            }
        });
    }
}

[[nodiscard]] inline Slot compute(const Instruction& instruction, Slot a, Slot b) {
    return compute(instruction.op, instruction.type, instruction, a, b);
}

/// Whether a Branch that compares its operands is taken.
[[nodiscard]] inline bool compares(Condition condition, Type type, Slot a, Slot b) {
    const bool narrow = type == Type::Int;
    const std::int64_t left = narrow ? numberIn<std::int32_t>(a) : numberIn<std::int64_t>(a);
    const std::int64_t right = narrow ? numberIn<std::int32_t>(b) : numberIn<std::int64_t>(b);
    switch (condition) {
    case Condition::Less: return left < right;
    case Condition::GreaterOrEqual: return left >= right;
    case Condition::Greater: return left > right;
    case Condition::LessOrEqual: return left <= right;
    case Condition::NotEqual: return left != right;
    default: return left == right;
    }
}

} // namespace stillpoint
