#include "core/vm/vm_calls.hpp"
#include "core/platform/check.hpp"
#include "core/vm/skip.hpp"

namespace stillpoint {

Ref VmCalls::allocateSlowly(Mutator& mutator, const NewObject& wanted) {
    // HotSpot polls last, and keeps the new object in a special root meanwhile. We poll first.
    mutator.poll(Reason::VmCall);
    if (vm_.options.collector.collectsAlways) {
        collect(mutator, Operation::YoungCollection);
    }
    bool lastTry = !vm_.options.collector.traits().traces;
    for (vm_.awaitHeap(); !mutator.mustExit(); vm_.awaitHeap()) {
        const Address tlabEnd = mutator.context().tlab.end;
        if (const Ref object = vm_.collector->allocate(mutator, wanted); object != Ref::Null) {
            mutator.counters().add(Counter::Allocated, static_cast<std::int64_t>(wanted.bytes));
            announceAllocation(mutator, object, tlabEnd);
            if (vm_.cycles) {
                vm_.cycles->afterAllocation(mutator);
            }
            return object;
        }
        if (lastTry && vm_.program.java) {
            break; // and it throws
        }
        if (lastTry) {
            fail(mutator, Failure::OutOfMemory, wordsIn(wanted.bytes));
        } else {
            lastTry = !makeRoom(mutator, wanted.bytes);
        }
    }
    return Ref::Null;
}

bool VmCalls::makeRoom(Mutator& mutator, Address bytes) {

    if (vm_.cycles && vm_.cycles->awaitCurrent(mutator)) {
        return true;
    }
    const Request::Result result = vm_.operations.execute(
        mutator, {.operation = vm_.heap.layout().hasGenerations() ? Operation::YoungCollection
                                                                  : Operation::FullCollection,
                  .cause = Cause::AllocationFailure,
                  .bytes = bytes});
    if (result == Request::Result::Deferred) {
        vm_.gcLocker.awaitCollection(mutator);
    }
    return result != Request::Result::NoRoom;
}

void VmCalls::announceAllocation(Mutator& mutator, Ref object, Address tlabEndBefore) const {
    const Address tlabEnd = mutator.context().tlab.end;
    if (vm_.options.detail.objects && tlabEnd != tlabEndBefore && !mutator.events().crowded()) {
        mutator.events().record(event::TlabTaken{object, wordsIn(tlabEnd - addressOf(object))});
    }
    // Live, there are far too many refills for this, and the VM thread looks now and then instead.
    if (vm_.clock.kind() == ClockKind::Stepped) {
        const SpaceId space = vm_.heap.layout().spaceOf(object);
        mutator.events().record(event::Occupancy{space, wordsIn(vm_.heap.usedIn(space))});
    }
}

void VmCalls::passBy(Mutator& mutator, Site site) {
    const Method& method = vm_.tables.code[site.code].method();
    const Instruction& instruction = method.instructions[site.pc];
    const Scope* inlined = instruction.scope != 0 ? &method.scopes[instruction.scope - 1] : nullptr;
    if (const std::optional<SkipTarget>& target = vm_.options.skipTo;
        target &&
        (target->isAt(method, instruction.line) ||
         (inlined != nullptr && target->isAt(vm_.program.methods[inlined->method], inlined->line)))) {
        endSkip(vm_, mutator.events());
    }
}

void VmCalls::fail(Mutator& mutator, Failure failure, std::uint32_t operand) {
    mutator.events().record(
        event::Failed{mutator.position().load(std::memory_order_relaxed), failure, operand});
    vm_.end(failure == Failure::OutOfMemory ? Outcome::OutOfMemory : Outcome::Exception);
}

void VmCalls::call(Mutator& mutator, const Instruction& instruction) {
    if (instruction.op == Op::Intrinsic || instruction.op == Op::CallVm) {
        natives_.call(mutator, instruction);
    } else if (instruction.op == Op::Signal) {
        vm_.signals.raise(vm_.program.signals[instruction.index]);
    } else if (instruction.state == ThreadState::InNative) {
        vm_.waits.waitWhileSafe(mutator, conditionFor(instruction.index));
    } else if (!instruction.isCall()) {
        // These stand for fast paths, which a JVM runs without leaving Java code.
        synchronize(mutator, instruction);
        mutator.resume();
    } else {
        mutator.enterVm();
        dispatch(mutator, instruction);
        const bool unchecked = instruction.op == Op::DeleteHandles && instruction.index == 1 &&
                               vm_.options.collector.disabled.nativeReturnCheck;
        // No map has the result yet.
        if (!unchecked && instruction.result == noVariable) {
            mutator.poll(instruction.op == Op::Yield ? Reason::Yield : Reason::VmCall);
        }
        mutator.resume();
    }
}

WaitSet::Condition VmCalls::conditionFor(std::uint32_t signal) {
    return vm_.program.signals[signal].source == SignalInfo::Source::Finalized ? vm_.finalizers.idle()
                                                                               : vm_.signals.raised(signal);
}

void VmCalls::dispatch(Mutator& mutator, const Instruction& instruction) {
    switch (instruction.op) {
    case Op::Sleep: sleepUntil(mutator, vm_.clock.now() + vm_.clock.duration(instruction.value)); break;
    case Op::Await:
        vm_.waits.wait(mutator, ThreadState::Blocked, Reason::Awaiting, conditionFor(instruction.index));
        break;
    case Op::Wait: synchronize(mutator, instruction); break;
    case Op::Start: startThreads(mutator, instruction); break;
    case Op::Join: vm_.threads.join(mutator, instruction.index, instruction.value); break;
    case Op::Yield: break;
    case Op::Request: request(mutator, instruction); break;
    case Op::Print: print(mutator, outputFor(mutator, instruction)); break;
    case Op::TakeFinalizable: takeFinalizable(mutator, instruction.result); break;
    case Op::AdvanceCycle: vm_.cycles->advance(mutator, static_cast<CycleStep>(instruction.index)); break;
    case Op::DeleteHandles: deleteHandles(mutator, instruction.value); break;
    case Op::EnterCritical: vm_.gcLocker.enter(mutator); break;
    case Op::ExitCritical: vm_.gcLocker.exit(mutator); break;
    default: brokenInvariant("only calls into the VM reach the VM");
    }
}

void VmCalls::synchronize(Mutator& mutator, const Instruction& instruction) {
    const Ref object = mutator.reference(instruction.a);
    if (object == Ref::Null) {
        fail(mutator, Failure::NullPointer, 0);
    } else if (instruction.op == Op::MonitorEnter) {
        vm_.locking.lock(mutator, object);
    } else {
        if (instruction.op != Op::MonitorExit) {
            vm_.locking.inflateOwn(mutator, object);
        }
        const auto held = [&] {
            switch (instruction.op) {
            case Op::MonitorExit: return vm_.locking.unlock(mutator, object);
            case Op::Wait: return vm_.monitors.wait(mutator, object).has_value();
            default: return vm_.monitors.notify(mutator, object, instruction.value);
            }
        };
        if (!held()) {
            fail(mutator, Failure::IllegalMonitorState, 0);
        }
    }
}

void VmCalls::request(Mutator& mutator, const Instruction& instruction) {
    if (vm_.clock.now() < vm_.options.requestsNotBefore) {
        sleepUntil(mutator, vm_.options.requestsNotBefore);
    }
    if (const auto operation = static_cast<Operation>(instruction.index); isCollection(operation)) {
        collect(mutator, operation);
    } else {
        vm_.operations.execute(mutator,
                               {operation, Cause::Explicit, static_cast<std::uint32_t>(instruction.value)});
    }
}

void VmCalls::collect(Mutator& mutator, Operation wanted) {
    const Request request{vm_.heap.layout().hasGenerations() ? wanted : Operation::FullCollection,
                          Cause::Explicit};
    if (!vm_.options.collector.traits().traces) {
        mutator.events().record(event::CollectionIgnored{});
    } else if (vm_.cycles) {
        vm_.cycles->await(mutator, vm_.cycles->request(Cause::Explicit, mutator.events()));
    } else if (vm_.operations.execute(mutator, request) == Request::Result::Deferred &&
               vm_.options.waitsForCriticalRegions) {
        vm_.gcLocker.awaitCollection(mutator);
    }
}

void VmCalls::startThreads(Mutator& mutator, const Instruction& instruction) {
    for (ThreadId thread = instruction.index; thread < instruction.index + instruction.value; ++thread) {
        if (!vm_.threads.start(thread, vm_.program.threads[thread].daemon)) {
            fail(mutator, Failure::IllegalThreadState, thread);
            return;
        }
    }
}

void VmCalls::sleepUntil(Mutator& mutator, Time time) {
    mutator.becomeSafe(ThreadState::Blocked, Reason::Sleeping);
    mutator.parkUntil(time, [] { return false; });
    mutator.leaveSafeState();
}

void VmCalls::takeFinalizable(Mutator& mutator, VariableId result) {
    vm_.finalizers.awaitWork(mutator);
    vm_.awaitHeap();
    if (mutator.mustExit()) {
        return;
    }
    if (vm_.options.detail.instructions) {
        mutator.events().record(
            event::RootSet{{.kind = RootKind::FinalizerQueue, .index = vm_.finalizers.taken()}, Ref::Null});
    }
    mutator.variable(result) = static_cast<Slot>(vm_.finalizers.take());
}

event::Any VmCalls::outputFor(Mutator& mutator, const Instruction& instruction) {
    if (instruction.a == noVariable) {
        return event::Printed{instruction.index};
    }
    if (mutator.context().frame->code->method().variables[instruction.a].type != Type::Reference) {
        return event::PrintedNumber{static_cast<std::int64_t>(mutator.variable(instruction.a))};
    }
    const Ref object = mutator.reference(instruction.a);
    return object == Ref::Null
               ? event::PrintedObject{noName, noName}
               : event::PrintedObject{vm_.heap.at(object).classId(), vm_.names.nameOf(object)};
}

void VmCalls::print(Mutator& mutator, const event::Any& output) {
    mutator.awaitReader();
    mutator.events().record(output);
}

void VmCalls::deleteHandles(Mutator& mutator, std::size_t count) const {
    for (std::vector<Ref>& handles = mutator.handles(); count > 0; --count) {
        vm_.barriers.storeRoot(mutator, handles.back(), Ref::Null);
        handles.pop_back();
        if (vm_.options.detail.instructions) {
            mutator.events().record(event::RootSet{
                Roots::slotOf(RootKind::Handle, mutator, 0, static_cast<std::uint32_t>(handles.size())),
                Ref::Null});
        }
    }
}

} // namespace stillpoint
