#include "core/exec/typed_operations.hpp"

namespace stillpoint {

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

} // namespace stillpoint
