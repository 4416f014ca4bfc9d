#include "core/exec/operations.hpp"

#include "core/exec/stalls.hpp"
#include "core/gc/observer.hpp"

namespace stillpoint {

std::uint32_t Operations::perform(std::uint32_t pc) {
    const Instruction& instruction = mutator_.context().frame->code->instructions()[pc];
    switch (instruction.op) {
    case Op::Constant:
    case Op::Move:
    case Op::Add:
    case Op::Subtract:
    case Op::Multiply: mutator_.variable(instruction.result) = compute(instruction); break;
    case Op::Jump: return instruction.index;
    case Op::BranchIfLess:
        return static_cast<std::int64_t>(mutator_.variable(instruction.a)) < instruction.value
                   ? instruction.index
                   : pc + 1;
    case Op::New: allocate(instruction); break;
    case Op::GetHandle:
    case Op::PutHandle:
    case Op::NewHandle: useHandle(instruction); break;
    case Op::AddressOf:
    case Op::UseAddress: useAddress(instruction); break;
    case Op::ArrayCopy: copyArray(instruction); break;
    case Op::Stall:
        Stalls{vm_, mutator_, processor_}.lose(instruction.value, static_cast<Reason>(instruction.index));
        break;
    default: access(instruction); break;
    }
    return pc + 1;
}

// Unsigned, so that it wraps round as Java's long does.
Slot Operations::compute(const Instruction& instruction) {
    const Slot left = instruction.a != noVariable ? mutator_.variable(instruction.a) : 0;
    const Slot right =
        instruction.b != noVariable ? mutator_.variable(instruction.b) : static_cast<Slot>(instruction.value);
    switch (instruction.op) {
    case Op::Subtract: return left - right;
    case Op::Multiply: return left * right;
    default: return left + right;
    }
}

void Operations::access(const Instruction& instruction) {
    switch (instruction.op) {
    case Op::Use: static_cast<void>(locate(instruction)); break;
    case Op::GetField:
    case Op::GetElement:
        if (const std::uint32_t offset = locate(instruction); offset != 0) {
            const Ref value = loadShared(vm_.heap.at(mutator_.reference(instruction.a)).slot(offset));
            mutator_.variable(instruction.result) = static_cast<Slot>(value);
        }
        break;
    case Op::PutField:
    case Op::PutElement:
        if (const std::uint32_t offset = locate(instruction); offset != 0) {
            storeReference(vm_, mutator_, mutator_.reference(instruction.a), offset,
                           mutator_.reference(instruction.b));
        }
        break;
    case Op::GetStatic:
        mutator_.variable(instruction.result) = static_cast<Slot>(loadShared(vm_.statics[instruction.index]));
        break;
    case Op::PutStatic: storeShared(vm_.statics[instruction.index], mutator_.reference(instruction.a)); break;
    default: vm_.runtime.call(mutator_, instruction); break;
    }
}

void Operations::allocate(const Instruction& instruction) {
    const Address bytes =
        vm_.program.classes[instruction.index].sizeFor(static_cast<std::uint32_t>(instruction.value));
    Ref object = mutator_.context().tlab.allocate(bytes);
    if (object != Ref::Null) {
        initialise(object, instruction);
    } else {
        mutator_.enterVm();
        object = vm_.runtime.allocateSlowly(mutator_, bytes);
        if (object != Ref::Null) {
            initialise(object, instruction);
            object = Stalls{vm_, mutator_, processor_}.zero(object);
        }
        mutator_.resume();
    }
    // No safepoint until the object is in a variable: no map knows about it yet.
    mutator_.variable(instruction.result) = static_cast<Slot>(object);
}

void Operations::initialise(Ref object, const Instruction& instruction) {
    vm_.heap.initialise(object, instruction.index, static_cast<std::uint32_t>(instruction.value));
    if (vm_.detail.objects) {
        mutator_.events().record(placed(vm_.heap, object));
    }
    if (instruction.name != noName) {
        vm_.runtime.name(object, instruction.name);
        if (vm_.detail.objects) {
            mutator_.events().record(event::ObjectNamed{object, instruction.name});
        }
    }
}

void Operations::useHandle(const Instruction& instruction) {
    std::vector<Ref>& handles = mutator_.handles();
    if (instruction.op == Op::NewHandle) {
        handles.emplace_back();
    }
    const auto index = static_cast<std::uint32_t>(handles.size() - 1 - instruction.value);
    if (instruction.op == Op::GetHandle) {
        mutator_.variable(instruction.result) = static_cast<Slot>(handles[index]);
        return;
    }
    handles[index] = mutator_.reference(instruction.a);
    if (vm_.detail.instructions) {
        mutator_.events().record(
            event::RootSet{Roots::slotOf(RootKind::Handle, mutator_, 0, index), handles[index]});
    }
}

void Operations::useAddress(const Instruction& instruction) {
    const Frame* frame = mutator_.context().frame;
    if (instruction.op == Op::AddressOf) {
        if (locate(instruction) != 0) {
            mutator_.variable(instruction.result) = addressOf(mutator_.reference(instruction.a));
            mutator_.rawAddresses()[{frame, instruction.result}] = mutator_.reference(instruction.a);
        }
    } else if (const Ref object = mutator_.rawAddresses().at({frame, instruction.a});
               addressOf(object) != mutator_.variable(instruction.a)) {
        mutator_.events().record(
            event::AddressStale{mutator_.position().load(), refAt(mutator_.variable(instruction.a)), object});
        vm_.runtime.endAsCorrupted();
    }
}

void Operations::copyArray(const Instruction& instruction) {
    const Ref from = mutator_.reference(instruction.a);
    const Ref to = mutator_.reference(instruction.b);
    if (from == Ref::Null || to == Ref::Null) {
        vm_.runtime.fail(mutator_, Failure::NullPointer, 0);
        return;
    }
    const ClassInfo& source = vm_.heap.classOf(from);
    const ClassInfo& destination = vm_.heap.classOf(to);
    if (source.isArray() && source.shape == destination.shape &&
        (source.shape == ClassInfo::Shape::ReferenceArray || &source == &destination)) {
        Stalls{vm_, mutator_, processor_}.copy(from, to);
    } else {
        vm_.runtime.fail(mutator_, Failure::ArrayStore, 0);
    }
}

std::uint32_t Operations::locate(const Instruction& instruction) {
    const auto fail = [&](Failure failure, std::uint32_t operand) {
        vm_.runtime.fail(mutator_, failure, operand);
        return 0U;
    };
    const Ref holder = mutator_.reference(instruction.a);
    if (holder == Ref::Null) {
        return fail(Failure::NullPointer, 0);
    }
    const ClassId classId = vm_.heap.at(holder).classId();
    if (instruction.op == Op::GetField || instruction.op == Op::PutField) {
        const std::uint32_t offset = vm_.program.fields[instruction.index].offsetInClass[classId];
        return offset != 0 ? offset : fail(Failure::NoSuchField, classId);
    }
    if (instruction.op == Op::Use || instruction.op == Op::AddressOf) {
        return classOffset;
    }
    if (vm_.heap.classOf(holder).shape != ClassInfo::Shape::ReferenceArray) {
        return fail(Failure::NoSuchField, classId);
    }
    const std::uint32_t length = vm_.heap.lengthOf(holder);
    return instruction.value < length ? elementOffset(instruction.value)
                                      : fail(Failure::IndexOutOfBounds, length);
}

void storeReference(const Environment& vm, Mutator& mutator, Ref holder, std::uint32_t offset, Ref value) {
    vm.heap.store(holder, offset, value);
    if (vm.detail.objects) {
        mutator.events().record(event::FieldStored{holder, offset, value});
        if (!vm.heap.isYoung(holder)) {
            mutator.events().record(event::CardChanged{vm.heap.cardFor(holder, offset), 1});
        }
    }
}

} // namespace stillpoint
