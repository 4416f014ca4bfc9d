#include "core/exec/stale_check.hpp"

namespace stillpoint {

namespace {

bool usesItsObject(const Instruction& instruction) {
    const Op op = instruction.op;
    return instruction.a != noVariable && op != Op::Move && op != Op::PutStatic && op != Op::PutHandle &&
           op != Op::NewHandle;
}

/// The collector is working on the headers, and on the VM's tables of objects.
bool needsHeapLock(Op op) {
    return op == Op::New || op == Op::Hash || op == Op::MonitorEnter || op == Op::MonitorExit ||
           op == Op::Wait || op == Op::Notify;
}

} // namespace

void StaleCheck::noteStatics() {
    for (const Ref value : roots_.statics) {
        statics_.push_back({.object = table_.at(value)});
    }
}

bool StaleCheck::admit(Mutator& mutator, const Instruction& instruction) {
    if (needsHeapLock(instruction.op)) {
        table_.awaitHeap(clock_);
    }
    const std::vector<Variable>& variables = mutator.context().frame->code->method().variables;
    const auto isGoodIn = [&](VariableId variable) {
        return variables[variable].type != Type::Reference ||
               isGood(mutator, mutator.reference(variable), meaningOf(mutator, variable));
    };
    if (mutator.mustExit() || (usesItsObject(instruction) && !isGoodIn(instruction.a)) ||
        ((instruction.op == Op::ArrayCopy || instruction.op == Op::SetQueue) && !isGoodIn(instruction.b))) {
        return false;
    }
    if (const Ref queue = instruction.op == Op::PollQueue ? mutator.reference(instruction.a) : Ref::Null;
        queue != Ref::Null && heap_.classOf(queue).role == ClassInfo::Role::ReferenceQueue &&
        !isGood(mutator, heap_.at(queue).slot(queueHeadOffset), table_.at(queue)->fields[queueHeadOffset])) {
        return false;
    }
    copyNotes(mutator, instruction);
    return true;
}

bool StaleCheck::isGood(Mutator& mutator, Ref value, const Meaning& meaning) const {
    if (value == Ref::Null || (meaning.object && meaning.object->address == value)) {
        return true;
    }
    const auto ago = [this](Time then) {
        return static_cast<std::uint32_t>(std::min<Time>(clock_.now() - then, UINT32_MAX));
    };
    const ShadowTable::Identity unknown;
    const ShadowTable::Identity& object = meaning.object ? *meaning.object : unknown;
    const auto left = object.departures.find(value);
    const ShadowTable::Departure step =
        left != object.departures.end() ? left->second : ShadowTable::Departure{.at = clock_.now()};
    mutator.events().record(event::ReferenceHidden{meaning.site, ago(meaning.writtenAt), meaning.writer});
    mutator.events().record(event::ObjectLost{ago(step.at), step.collection, step.phase, object.name});
    mutator.events().record(event::StaleUse{mutator.position().load(), value, object.address});
    return false;
}

StaleCheck::Meaning StaleCheck::written(Mutator& mutator, Ref value, const Meaning& meaning) const {
    const bool good = meaning.object && meaning.object->address == value;
    return good ? Meaning{meaning.object, mutator.id(), mutator.position().load(), clock_.now()} : meaning;
}

void StaleCheck::noteFresh(Mutator& mutator, VariableId variable) {
    const Ref value = mutator.reference(variable);
    meaningOf(mutator, variable) = written(mutator, value, {.object = table_.at(value)});
}

void StaleCheck::copyNotes(Mutator& mutator, const Instruction& instruction) {
    const auto fromVariable = [&] {
        return written(mutator, mutator.reference(instruction.a), meaningOf(mutator, instruction.a));
    };
    const std::size_t handle =
        mutator.handles().size() - (instruction.op == Op::NewHandle ? 0 : 1 + instruction.value);
    switch (instruction.op) {
    case Op::Move: meaningOf(mutator, instruction.result) = fromVariable(); break;
    case Op::PutStatic: statics_[instruction.index] = fromVariable(); break;
    case Op::NewHandle:
    case Op::PutHandle: handles_[{mutator.id(), handle}] = fromVariable(); break;
    case Op::GetStatic:
        meaningOf(mutator, instruction.result) =
            written(mutator, roots_.statics[instruction.index], statics_[instruction.index]);
        break;
    case Op::GetHandle:
        meaningOf(mutator, instruction.result) =
            written(mutator, mutator.handles()[handle], handles_[{mutator.id(), handle}]);
        break;
    default: copyFieldNotes(mutator, instruction); break;
    }
}

/// 0 if the instruction accesses no field, or is about to fail.
Address StaleCheck::offsetFor(const Instruction& instruction, Ref holder) const {
    const ClassInfo& info = heap_.classOf(holder);
    switch (instruction.op) {
    case Op::GetField:
    case Op::PutField:
        return roots_.program.fields[instruction.index].offsetInClass[heap_.at(holder).classId()];
    case Op::GetElement:
    case Op::PutElement:
        return info.shape == ClassInfo::Shape::ReferenceArray &&
                       std::cmp_less(instruction.value, heap_.lengthOf(holder))
                   ? elementOffset(instruction.value)
                   : 0;
    case Op::GetReferent:
    case Op::SetReferent: return info.isReference() ? referentOffset : 0;
    case Op::SetQueue: return info.isReference() ? queueOffset : 0;
    case Op::PollQueue: return info.role == ClassInfo::Role::ReferenceQueue ? queueHeadOffset : 0;
    default: return 0;
    }
}

void StaleCheck::copyFieldNotes(Mutator& mutator, const Instruction& instruction) {
    if (!usesItsObject(instruction) ||
        mutator.context().frame->code->method().variables[instruction.a].type != Type::Reference ||
        mutator.reference(instruction.a) == Ref::Null) {
        return;
    }
    const Ref holder = mutator.reference(instruction.a);
    std::map<Address, Meaning>& fields = meaningOf(mutator, instruction.a).object->fields;
    const auto fromField = [&](Address offset) {
        return written(mutator, heap_.at(holder).slot(offset), fields[offset]);
    };
    const Ref other = instruction.b != noVariable ? mutator.reference(instruction.b) : Ref::Null;

    if (instruction.op == Op::ArrayCopy && other != Ref::Null &&
        heap_.classOf(holder).shape == ClassInfo::Shape::ReferenceArray) {
        for (std::uint32_t index = 0; index < std::min(heap_.lengthOf(holder), heap_.lengthOf(other));
             ++index) {
            meaningOf(mutator, instruction.b).object->fields[elementOffset(index)] =
                fromField(elementOffset(index));
        }
    } else if (const Address offset = offsetFor(instruction, holder);
               offset != 0 && instruction.result == noVariable) {
        fields[offset] =
            other == Ref::Null ? Meaning{} : written(mutator, other, meaningOf(mutator, instruction.b));
    } else if (offset != 0) {
        const Meaning loaded = fromField(offset);
        if (const Ref head = heap_.at(holder).slot(offset);
            instruction.op == Op::PollQueue && head != Ref::Null) {
            fields[offset] = written(mutator, heap_.at(head).slot(nextQueuedOffset),
                                     loaded.object->fields[nextQueuedOffset]);
        }
        meaningOf(mutator, instruction.result) = loaded;
    }
}

} // namespace stillpoint
