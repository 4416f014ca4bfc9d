#include "core/exec/operations.hpp"

#include "core/exec/arithmetic.hpp"
#include "core/exec/reference_operations.hpp"
#include "core/exec/stale_check.hpp"
#include "core/exec/stalls.hpp"
#include "core/exec/typed_operations.hpp"
#include "core/gc/observer.hpp"

namespace stillpoint {

std::uint32_t Operations::perform(std::uint32_t pc) {
    const Instruction& instruction = mutator_.context().frame->code->instructions()[pc];
    if (instruction.onlyComputes()) {
        mutator_.variable(instruction.result) =
            compute(instruction, operand(instruction.a), operand(instruction.b, instruction.value));
        return pc + 1;
    }
    switch (instruction.op) {
    case Op::Jump: return instruction.index;
    case Op::Branch: return isTaken(instruction) ? instruction.index : pc + 1;
    case Op::Load:
    case Op::Store:
    case Op::LoadStatic:
    case Op::StoreStatic:
    case Op::Fence: performTyped(vm_, mutator_, instruction); break;
    case Op::New: allocate(instruction); break;
    case Op::GetHandle:
    case Op::PutHandle:
    case Op::NewHandle: useHandle(instruction); break;
    case Op::AddressOf:
    case Op::UseAddress: useAddress(instruction); break;
    case Op::ArrayCopy: copyArray(instruction); break;
    case Op::Hash: hash(instruction); break;
    case Op::GetReferent:
    case Op::SetReferent:
    case Op::SetQueue:
    case Op::PollQueue: performOnReference(vm_, mutator_, instruction); break;
    case Op::Stall:
        Stalls{vm_, mutator_, processor_}.lose(instruction.value, static_cast<Reason>(instruction.index));
        break;
    default: access(instruction); break;
    }
    return pc + 1;
}

bool Operations::isTaken(const Instruction& branch) {
    return branch.condition >= Condition::OutOfBounds
               ? failsCheck(vm_, branch.condition, branch, operand(branch.a), operand(branch.b))
               : compares(branch.condition, branch.type, operand(branch.a), operand(branch.b, branch.value));
}

void Operations::access(const Instruction& instruction) {
    switch (instruction.op) {
    case Op::Use: static_cast<void>(locate(instruction)); break;
    case Op::GetField:
    case Op::GetElement:
        if (const std::uint32_t offset = locate(instruction); offset != 0) {
            const Ref value =
                vm_.gc.barriers.load(mutator_, vm_.heap.at(mutator_.reference(instruction.a)).slot(offset));
            mutator_.variable(instruction.result) = static_cast<Slot>(value);
        }
        break;
    case Op::PutField:
    case Op::PutElement:
        if (const std::uint32_t offset = locate(instruction); offset != 0) {
            vm_.gc.barriers.store(mutator_, mutator_.reference(instruction.a), offset,
                                  mutator_.reference(instruction.b));
        }
        break;
    case Op::GetStatic:
    case Op::PutStatic: useStatic(instruction); break;
    default: vm_.runtime.call(mutator_, instruction); break;
    }
}

bool Operations::useLoader(StaticId loader) {
    if (loader == noStatic) {
        return true;
    }
    const Ref object = loadShared(vm_.statics[loader]);
    if (object == Ref::Null) {
        vm_.runtime.fail(mutator_, Failure::NoClassDef, loader);
    }
    vm_.gc.barriers.shade(mutator_, object);
    return object != Ref::Null;
}

void Operations::useStatic(const Instruction& instruction) {
    const StaticField& field = vm_.program.statics[instruction.index];
    Ref& slot = vm_.statics[instruction.index];
    if (!useLoader(field.loader)) {
        return;
    }
    if (instruction.op == Op::PutStatic) {
        vm_.gc.barriers.storeRoot(mutator_, slot, mutator_.reference(instruction.a));
        return;
    }
    mutator_.variable(instruction.result) = static_cast<Slot>(vm_.gc.barriers.load(mutator_, slot));
    if (field.kind != RootKind::Static) {
        vm_.gc.barriers.shade(mutator_, mutator_.reference(instruction.result));
    }
}

void Operations::allocate(const Instruction& instruction) {
    const auto classId = static_cast<ClassId>(operand(instruction.b, instruction.index));
    const ClassInfo& info = vm_.program.classes[classId];
    const auto length = static_cast<std::uint32_t>(operand(instruction.a, instruction.value));
    const NewObject wanted{classId, length, info.sizeFor(length)};
    Ref object = vm_.gc.options.bypassesTlab(wanted.bytes) ? Ref::Null
                                                           : mutator_.context().tlab.allocate(wanted.bytes);
    if (object != Ref::Null) {
        vm_.heap.initialise(object, wanted);
        introduce(object, instruction);
    } else {
        mutator_.enterVm();
        object = vm_.runtime.allocateSlowly(mutator_, wanted);
        if (object != Ref::Null) {
            introduce(object, instruction);
            object = Stalls{vm_, mutator_, processor_}.zero(object);
        }
        mutator_.resume();
    }
    // No safepoint until the object is in a variable: no map knows about it yet.
    mutator_.variable(instruction.result) = static_cast<Slot>(object);
    // Only now, since the allocation's own collection may have unloaded the class.
    static_cast<void>(useLoader(info.loader));
}

void Operations::introduce(Ref object, const Instruction& instruction) {
    const auto announce = [this](const event::Any& what) {
        mutator_.note(what);
        if (vm_.staleCheck != nullptr) {
            vm_.staleCheck->table().follow(what);
        }
    };
    announce(placed(vm_.heap, object));
    if (instruction.name != noName) {
        vm_.gc.roots.tables().names.add(object, instruction.name);
        announce(event::ObjectNamed{object, instruction.name});
    }
    if (vm_.heap.classOf(object).finalizable) {
        vm_.gc.roots.tables().finalizers.add(object);
    }
}

// An object may move, so its hash cannot be its address. It is made up, and kept in the header.
void Operations::hash(const Instruction& instruction) {
    if (locate(instruction) == 0) {
        return;
    }
    const Ref object = mutator_.reference(instruction.a);
    const std::uint64_t fresh = 1 + mutator_.hashes().below(MarkWord::hashMask);
    const MarkWord mark = vm_.heap.at(object).changeMark(
        [fresh](MarkWord was) { return was.hash() == 0 ? was.withHash(fresh) : was; });
    if (mark.hash() == fresh) {
        mutator_.note(event::HeaderChanged{mark.bits(), object, HeaderChange::Hashed});
    }
    mutator_.variable(instruction.result) = mark.hash();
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
    vm_.gc.barriers.storeRoot(mutator_, handles[index], mutator_.reference(instruction.a));
    if (vm_.announcesInstructions) {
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
        return;
    }
    Ref object = mutator_.rawAddresses().at({frame, instruction.a});
    if (vm_.gc.barriers.counts() != nullptr) {
        const std::scoped_lock lock{vm_.heap.allocationLock()};
        object = vm_.heap.isObject(addressOf(object)) ? object : Ref::Null;
    }
    if (addressOf(object) != mutator_.variable(instruction.a)) {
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
    const std::vector<VariableId>& given = instruction.arguments;
    const Stalls::Elements elements =
        given.empty() ? Stalls::Elements{.count = std::min(vm_.heap.lengthOf(from), vm_.heap.lengthOf(to))}
                      : Stalls::Elements{operand(given[0]), operand(given[1]), operand(given[2])};
    if (source.isArray() && source.shape == destination.shape &&
        (source.shape == ClassInfo::Shape::ReferenceArray || &source == &destination)) {
        // The library has checked, but threads that race on one of its objects can mislead it.
        if (elements.from + elements.count <= vm_.heap.lengthOf(from) &&
            elements.to + elements.count <= vm_.heap.lengthOf(to)) {
            Stalls{vm_, mutator_, processor_}.copy(from, to, elements);
        }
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
    if (instruction.op == Op::Use || instruction.op == Op::AddressOf || instruction.op == Op::Hash) {
        return classOffset;
    }
    if (vm_.heap.classOf(holder).shape != ClassInfo::Shape::ReferenceArray) {
        return fail(Failure::NoSuchField, classId);
    }
    const std::uint32_t length = vm_.heap.lengthOf(holder);
    return std::cmp_less(instruction.value, length) ? elementOffset(instruction.value)
                                                    : fail(Failure::IndexOutOfBounds, length);
}

} // namespace stillpoint
