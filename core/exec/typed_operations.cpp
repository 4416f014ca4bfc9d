#include "core/exec/typed_operations.hpp"

#include "core/exec/arithmetic.hpp"

namespace stillpoint {

namespace {

/// Threads may race, so this has the ordering that x86 gives generated code.
template <class Number> Slot transfer(void* place, std::optional<Slot> stored) {
    const std::atomic_ref shared{*static_cast<Number*>(place)};
    if (stored) {
        shared.store(static_cast<Number>(*stored), std::memory_order_release);
        return 0;
    }
    return slotFor(shared.load());
}

Slot transfer(Type type, void* place, std::optional<Slot> stored) {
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

} // namespace

void performTyped(const Environment& vm, Mutator& mutator, const Instruction& instruction) {
    if (instruction.op == Op::Fence) {
        static std::atomic<int> any; // an atomic update is a fence, and one that ThreadSanitizer understands
        ++any;
    } else if (instruction.op == Op::LoadStatic) {
        mutator.variable(instruction.result) = transfer<Slot>(&vm.numbers[instruction.index], std::nullopt);
    } else if (instruction.op == Op::StoreStatic) {
        transfer<Slot>(&vm.numbers[instruction.index], mutator.variable(instruction.a));
    } else {
        const Ref holder = mutator.reference(instruction.a);
        const Address offset =
            instruction.index +
            (instruction.b != noVariable ? mutator.variable(instruction.b) * bytesOf(instruction.type) : 0);
        std::byte* place = vm.heap.at(holder).bytes() + offset;
        if (instruction.op == Op::Load) {
            mutator.variable(instruction.result) = transfer(instruction.type, place, std::nullopt);
        } else if (instruction.type == Type::Reference) {
            vm.gc.barriers.store(mutator, holder, offset, mutator.reference(instruction.c));
        } else {
            transfer(instruction.type, place, mutator.variable(instruction.c));
        }
    }
}

bool failsCheck(const Environment& vm, Mutator& mutator, const Instruction& branch) {
    const JavaTables& java = vm.program.javaTables();
    const Object object = vm.heap.at(mutator.reference(branch.a));
    if (branch.condition == Condition::OutOfBounds) {
        return mutator.variable(branch.b) >= object.length();
    }
    if (branch.condition == Condition::NotInstance) {
        return java.subtypesOf(static_cast<ClassId>(branch.value))[object.classId()] == 0;
    }
    const Ref value = mutator.reference(branch.b);
    return value != Ref::Null &&
           java.subtypesOf(java.classes[object.classId()].element)[vm.heap.at(value).classId()] == 0;
}

} // namespace stillpoint
