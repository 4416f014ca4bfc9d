#include "core/exec/arithmetic.hpp"

#include "core/code/natives.hpp"

#include <cmath>

namespace stillpoint {

namespace {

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
template <class Integer> Slot onIntegers(const Instruction& instruction, Integer a, Integer b) {
    const auto left = static_cast<std::make_unsigned_t<Integer>>(a);
    const auto right = static_cast<std::make_unsigned_t<Integer>>(b);
    const auto distance = right % (8 * sizeof(Integer));
    switch (instruction.op) {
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

template <class Real> Slot onReals(const Instruction& instruction, Real a, Real b) {
    switch (instruction.op) {
    case Op::Subtract: return slotFor(a - b);
    case Op::Multiply: return slotFor(a * b);
    case Op::Divide: return slotFor(a / b);
    case Op::Remainder: return slotFor(std::fmod(a, b));
    case Op::Compare: return order(a, b, instruction.value);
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

double math(MathFunction function, double x, double y) {
    using Function = double (*)(double);
    static const auto ofOne = std::to_array<Function>(
        {std::sqrt,  std::cbrt, std::sin,  std::cos,   std::tan,  std::asin,     std::acos, std::atan,
         nullptr,    std::sinh, std::cosh, std::tanh,  std::exp,  std::expm1,    std::log,  std::log10,
         std::log1p, nullptr,   nullptr,   std::floor, std::ceil, std::nearbyint});
    switch (function) {
    case MathFunction::Atan2: return std::atan2(x, y);
    case MathFunction::Pow: return std::pow(x, y);
    case MathFunction::Hypot: return std::hypot(x, y);
    default: return ofOne[static_cast<std::size_t>(function)](x);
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

} // namespace

Slot compute(const Instruction& instruction, Slot a, Slot b) {
    switch (instruction.op) {
    case Op::Constant: return bytesOf(instruction.type) == sizeof(Slot) ? b : static_cast<std::uint32_t>(b);
    case Op::Move: return a;
    case Op::Math:
        return slotFor(
            math(static_cast<MathFunction>(instruction.index), numberIn<double>(a), numberIn<double>(b)));
    case Op::Convert:
        return inType(static_cast<Type>(instruction.index), [&]<class Number>(Number /*zero*/) {
            return convert(numberIn<Number>(a), instruction.type);
        });
    default:
        return inType(instruction.type, [&]<class Number>(Number /*zero*/) {
            if constexpr (std::is_floating_point_v<Number>) {
                return onReals(instruction, numberIn<Number>(a), numberIn<Number>(b));
            } else {
                return onIntegers(instruction, numberIn<Number>(a), numberIn<Number>(b));
            }
        });
    }
}

bool compares(const Instruction& branch, Slot a, Slot b) {
    const bool narrow = branch.type == Type::Int;
    const std::int64_t left = narrow ? numberIn<std::int32_t>(a) : numberIn<std::int64_t>(a);
    const std::int64_t right = narrow ? numberIn<std::int32_t>(b) : numberIn<std::int64_t>(b);
    switch (branch.condition) {
    case Condition::Less: return left < right;
    case Condition::GreaterOrEqual: return left >= right;
    case Condition::Greater: return left > right;
    case Condition::LessOrEqual: return left <= right;
    case Condition::NotEqual: return left != right;
    default: return left == right;
    }
}

} // namespace stillpoint
