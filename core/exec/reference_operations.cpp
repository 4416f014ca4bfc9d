#include "core/exec/reference_operations.hpp"

namespace stillpoint {

namespace {

Ref getReferent(const Environment& vm, Mutator& mutator, Ref reference) {
    // Or a phantom's referent could be resurrected.
    if (vm.heap.classOf(reference).role == ClassInfo::Role::PhantomReference) {
        return Ref::Null;
    }
    const Ref referent = loadShared(vm.heap.at(reference).slot(referentOffset));
    vm.gc.references.touch(reference);
    vm.gc.barriers.shade(mutator, referent);
    return referent;
}

Ref pollQueue(const Environment& vm, Mutator& mutator, Ref queue) {
    const std::scoped_lock lock{vm.gc.references.queueLock()};
    const Ref head = loadShared(vm.heap.at(queue).slot(queueHeadOffset));
    if (head != Ref::Null) {
        vm.gc.barriers.store(mutator, queue, queueHeadOffset,
                             loadShared(vm.heap.at(head).slot(nextQueuedOffset)));
        vm.gc.barriers.store(mutator, head, nextQueuedOffset, Ref::Null);
    }
    return head;
}

} // namespace

void performOnReference(const Environment& vm, Mutator& mutator, const Instruction& instruction) {
    const auto isQueue = [&](Ref object) {
        return vm.heap.classOf(object).role == ClassInfo::Role::ReferenceQueue;
    };
    const Ref object = mutator.reference(instruction.a);
    const Ref operand = instruction.b != noVariable ? mutator.reference(instruction.b) : Ref::Null;
    if (object == Ref::Null) {
        vm.runtime.fail(mutator, Failure::NullPointer, 0);
    } else if (instruction.op == Op::PollQueue ? !isQueue(object) : !vm.heap.classOf(object).isReference()) {
        vm.runtime.fail(mutator, Failure::NoSuchMethod, vm.heap.at(object).classId());
    } else if (instruction.op == Op::SetQueue && operand != Ref::Null && !isQueue(operand)) {
        vm.runtime.fail(mutator, Failure::ClassCast, vm.heap.at(operand).classId());
    } else if (instruction.result == noVariable) {
        vm.gc.barriers.store(mutator, object, instruction.op == Op::SetQueue ? queueOffset : referentOffset,
                             operand);
        vm.gc.references.touch(object);
    } else {
        mutator.variable(instruction.result) =
            static_cast<Slot>(instruction.op == Op::PollQueue ? pollQueue(vm, mutator, object)
                                                              : getReferent(vm, mutator, object));
    }
}

} // namespace stillpoint
