// The instructions that only class files lower to. Their types have been checked, so they check nothing.
#pragma once

#include "core/exec/arithmetic.hpp"
#include "core/exec/environment.hpp"

namespace stillpoint {

/// Threads may race, so this has the ordering that x86 gives generated code.
template <class Number> Slot transfer(void* place, std::optional<Slot> stored) {
    const std::atomic_ref shared{*static_cast<Number*>(place)};
    if (stored) {
        shared.store(static_cast<Number>(*stored), std::memory_order_release);
        return 0;
    }
    return slotFor(shared.load());
}

inline Slot transfer(Type type, void* place, std::optional<Slot> stored) {
    switch (type) {
    case Type::Boolean:
    case Type::Byte: return transfer<std::int8_t>(place, stored);
    case Type::Char: return transfer<std::uint16_t>(place, stored);
    case Type::Short: return transfer<std::int16_t>(place, stored);
    case Type::Long:
    case Type::Double: return transfer<Slot>(place, stored);
    default: return transfer<std::uint32_t>(place, stored);
    }
}

/// Performs Load, Store, LoadStatic, StoreStatic or Fence.
void performTyped(const Environment& vm, Mutator& mutator, const Instruction& instruction);

/// Whether a Branch that looks into an object is taken. `condition` is its own.
[[nodiscard]] inline bool failsCheck(const Environment& vm, Condition condition, const Instruction& branch,
                                     Slot a, Slot b) {
    const Object object = vm.heap.at(static_cast<Ref>(a));
    if (condition == Condition::OutOfBounds) {
        return b >= object.length();
    }
    const JavaTables& java = vm.program.javaTables();
    if (condition == Condition::NotInstance) {
        return java.subtypesOf(static_cast<ClassId>(branch.value))[object.classId()] == 0;
    }
    return b != 0 &&
           java.subtypesOf(
               java.classes[object.classId()].element)[vm.heap.at(static_cast<Ref>(b)).classId()] == 0;
}

} // namespace stillpoint
