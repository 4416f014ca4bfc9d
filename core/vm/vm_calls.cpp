#include "core/vm/vm_calls.hpp"

namespace stillpoint {

Ref VmCalls::allocateSlowly(Mutator& mutator, Address bytes) {
    // HotSpot polls last, and keeps the new object in a special root meanwhile. We poll first.
    mutator.poll(Reason::VmCall);
    Ref object = Ref::Null;
    while (!mutator.mustExit()) {
        const Address tlabEnd = mutator.context().tlab.end;
        object = vm_.collector->allocate(mutator.context().tlab, bytes);
        if (object != Ref::Null) {
            announceAllocation(mutator, object, tlabEnd);
            break;
        }
        const Request::Result result = vm_.operations.execute(
            mutator,
            {.operation = Operation::YoungCollection, .cause = Cause::AllocationFailure, .bytes = bytes});
        if (result == Request::Result::Deferred) {
            vm_.gcLocker.awaitCollection(mutator);
        } else if (result == Request::Result::NoRoom) {
            fail(mutator, Failure::OutOfMemory, static_cast<std::uint32_t>(bytes / objectAlignment));
        }
    }
    return object;
}

void VmCalls::announceAllocation(Mutator& mutator, Ref object, Address tlabEndBefore) {
    const auto words = [](Address bytes) { return static_cast<std::uint32_t>(bytes / objectAlignment); };
    const Address tlabEnd = mutator.context().tlab.end;
    if (vm_.options.detail.objects && tlabEnd != tlabEndBefore && !mutator.events().crowded()) {
        mutator.events().record(event::TlabTaken{object, words(tlabEnd - addressOf(object))});
    }
    // Live, there are far too many refills for this, and the VM thread looks now and then instead.
    if (vm_.clock.kind() == ClockKind::Stepped) {
        const SpaceId space = vm_.heap.layout().spaceOf(object);
        mutator.events().record(event::Occupancy{space, words(vm_.heap.space(space).used())});
    }
}

void VmCalls::name(Ref object, std::uint32_t name) {
    const std::scoped_lock lock{names_};
    vm_.names.push_back({object, name});
}

void VmCalls::fail(Mutator& mutator, Failure failure, std::uint32_t operand) {
    mutator.events().record(
        event::Failed{mutator.position().load(std::memory_order_relaxed), failure, operand});
    vm_.end(failure == Failure::OutOfMemory ? Outcome::OutOfMemory : Outcome::Exception);
}

void VmCalls::call(Mutator& mutator, const Instruction& instruction) {
    if (instruction.op == Op::Signal) {
        vm_.signals.raise(vm_.program.signals[instruction.index]);
    } else if (instruction.state == ThreadState::InNative) {
        vm_.waits.waitWhileSafe(mutator, vm_.signals.raised(instruction.index));
    } else if (!instruction.isCall()) {
        // These stand for fast paths, which a JVM runs without leaving Java code.
        synchronize(mutator, instruction);
        mutator.resume();
    } else {
        mutator.enterVm();
        dispatch(mutator, instruction);
        mutator.pollAndResume(instruction.op == Op::Yield ? Reason::Yield : Reason::VmCall);
    }
}

void VmCalls::dispatch(Mutator& mutator, const Instruction& instruction) {
    switch (instruction.op) {
    case Op::Sleep: sleepUntil(mutator, vm_.clock.now() + vm_.clock.duration(instruction.value)); break;
    case Op::Await:
        vm_.waits.wait(mutator, ThreadState::Blocked, Reason::Awaiting,
                       vm_.signals.raised(instruction.index));
        break;
    case Op::Wait: synchronize(mutator, instruction); break;
    case Op::Start: startThreads(mutator, instruction); break;
    case Op::Join: vm_.threads.join(mutator, instruction.index, instruction.value); break;
    case Op::Yield: break;
    case Op::Request: request(mutator, instruction); break;
    case Op::Print:
        print(mutator, instruction.a != noVariable
                           ? event::Any{event::PrintedNumber{
                                 static_cast<std::int64_t>(mutator.variable(instruction.a))}}
                           : event::Printed{instruction.index});
        break;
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
    } else if (instruction.op == Op::MonitorExit) {
        vm_.locking.unlock(mutator, object);
    } else {
        vm_.locking.inflateOwn(mutator, object);
        if (!(instruction.op == Op::Wait ? vm_.monitors.wait(mutator, object)
                                         : vm_.monitors.notify(mutator, object, instruction.value))) {
            fail(mutator, Failure::IllegalMonitorState, 0);
        }
    }
}

void VmCalls::request(Mutator& mutator, const Instruction& instruction) {
    if (vm_.clock.now() < vm_.options.requestsNotBefore) {
        sleepUntil(mutator, vm_.options.requestsNotBefore);
    }
    const Request request{static_cast<Operation>(instruction.index), Cause::Explicit,
                          static_cast<std::uint32_t>(instruction.value)};
    if (vm_.operations.execute(mutator, request) == Request::Result::Deferred &&
        vm_.options.waitsForCriticalRegions) {
        vm_.gcLocker.awaitCollection(mutator);
    }
}

void VmCalls::startThreads(Mutator& mutator, const Instruction& instruction) {
    for (ThreadId thread = instruction.index; thread < instruction.index + instruction.value; ++thread) {
        if (!vm_.threads.start(thread)) {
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

void VmCalls::print(Mutator& mutator, const event::Any& output) {
    // Output must not be lost, so it blocks on a slow reader, as it would on a full pipe.
    while (mutator.events().crowded() && !mutator.mustExit()) {
        mutator.becomeSafe(ThreadState::Blocked, Reason::Output);
        while (mutator.events().crowded() && !mutator.mustExit()) {
            vm_.clock.relax(millisecond);
        }
        mutator.leaveSafeState();
    }
    mutator.events().record(output);
}

void VmCalls::deleteHandles(Mutator& mutator, std::size_t count) const {
    for (std::vector<Ref>& handles = mutator.handles(); count > 0; --count) {
        handles.pop_back();
        if (vm_.options.detail.instructions) {
            mutator.events().record(event::RootSet{
                Roots::slotOf(RootKind::Handle, mutator, 0, static_cast<std::uint32_t>(handles.size())),
                Ref::Null});
        }
    }
}

} // namespace stillpoint
