#include "core/exec/operations.hpp"

#include "core/gc/observer.hpp"

namespace stillpoint {

void Operations::perform() {
    const Instruction& instruction = mutator_.context().frame->instruction();
    switch (instruction.op) {
    case Op::Poll: mutator_.pollInJava(Reason::PollFlag); break;
    case Op::Call: checkStack(vm_.code[instruction.index]); break;
    case Op::New: allocate(instruction); break;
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
            store(mutator_.reference(instruction.a), offset, mutator_.reference(instruction.b));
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
    const auto length = static_cast<std::uint32_t>(instruction.value);
    const Address bytes = vm_.program.classes[instruction.index].sizeFor(length);
    Ref object = mutator_.context().tlab.allocate(bytes);
    if (object == Ref::Null) {
        object = vm_.runtime.allocateSlowly(mutator_, bytes);
        if (object == Ref::Null) {
            return;
        }
    }
    // No safepoint from here until the object is in a variable: no map knows about it yet.
    vm_.heap.initialise(object, instruction.index, length);
    mutator_.variable(instruction.result) = static_cast<Slot>(object);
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

void Operations::checkStack(const CompiledMethod& callee) {
    const MutatorContext& context = mutator_.context();
    const auto room =
        static_cast<std::size_t>(context.stackLimit - reinterpret_cast<std::byte*>(context.frame));
    if (Frame::bytesFor(*context.frame->code) + Frame::bytesFor(callee) > room) {
        vm_.runtime.fail(mutator_, Failure::StackOverflow, 0);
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
    if (instruction.op == Op::Use) {
        return classOffset;
    }
    if (vm_.heap.classOf(holder).shape != ClassInfo::Shape::ReferenceArray) {
        return fail(Failure::NoSuchField, classId);
    }
    const std::uint32_t length = vm_.heap.lengthOf(holder);
    return instruction.value < length ? elementOffset(instruction.value)
                                      : fail(Failure::IndexOutOfBounds, length);
}

void Operations::store(Ref holder, std::uint32_t offset, Ref value) {
    vm_.heap.store(holder, offset, value);
    if (vm_.detail.objects) {
        mutator_.events().record(event::FieldStored{holder, offset, value});
        if (!vm_.heap.isYoung(holder)) {
            mutator_.events().record(event::CardChanged{vm_.heap.cardFor(holder, offset), 1});
        }
    }
}

} // namespace stillpoint
