#include "core/vm/vm_calls.hpp"

namespace stillpoint {

Ref VmCalls::allocateSlowly(Mutator& mutator, Address bytes) {
    mutator.enterVm();
    // HotSpot polls last, and keeps the new object in a special root meanwhile. We poll first.
    mutator.poll(Reason::VmCall);
    Ref object = Ref::Null;
    while (object == Ref::Null && !mutator.mustExit()) {
        const Address tlabEnd = mutator.context().tlab.end;
        object = vm_.collector->allocate(mutator.context().tlab, bytes);
        if (object != Ref::Null) {
            announceAllocation(mutator, object, tlabEnd);
        } else if (!vm_.operations.collect(mutator, CollectionKind::Young, Cause::AllocationFailure, bytes)) {
            fail(mutator, Failure::OutOfMemory, static_cast<std::uint32_t>(bytes / objectAlignment));
        }
    }
    mutator.resumeJava();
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
    mutator.events().record(event::Failed{mutator.context().frame->site(), failure, operand});
    vm_.end(failure == Failure::OutOfMemory ? Outcome::OutOfMemory : Outcome::Exception);
}

void VmCalls::call(Mutator& mutator, const Instruction& instruction) {
    mutator.enterVm();
    dispatch(mutator, instruction);
    // The others stand for fast paths, which a JVM runs without leaving Java code.
    if (instruction.isCall()) {
        mutator.poll(Reason::VmCall);
    }
    mutator.resumeJava();
}

void VmCalls::dispatch(Mutator& mutator, const Instruction& instruction) {
    const auto inTicks = [this](Ticks ticks) { return vm_.clock.now() + vm_.clock.duration(ticks); };
    switch (instruction.op) {
    case Op::Sleep: pause(mutator, inTicks(instruction.value), ThreadState::Blocked, Reason::Sleeping); break;
    // Like a read from a socket: in native code, but using no processor.
    case Op::Native: pause(mutator, inTicks(instruction.value), ThreadState::InNative, Reason::None); break;
    case Op::NativeUntil:
        vm_.signals.await(mutator, instruction.index, ThreadState::InNative, Reason::None);
        break;
    case Op::Await:
        vm_.signals.await(mutator, instruction.index, ThreadState::Blocked, Reason::Awaiting);
        break;
    case Op::Signal: vm_.signals.raise(vm_.program.signals[instruction.index]); break;
    case Op::Collect:
        if (vm_.clock.now() < vm_.options.requestsNotBefore) {
            pause(mutator, vm_.options.requestsNotBefore, ThreadState::Blocked, Reason::Sleeping);
        }
        vm_.operations.collect(mutator, static_cast<CollectionKind>(instruction.index), Cause::Explicit);
        break;
    case Op::Print: print(mutator, instruction.index); break;
    case Op::MonitorEnter:
        if (mutator.reference(instruction.a) == Ref::Null) {
            fail(mutator, Failure::NullPointer, 0);
        } else {
            vm_.monitors.enter(mutator, mutator.reference(instruction.a));
        }
        break;
    case Op::MonitorExit: vm_.monitors.exit(mutator.reference(instruction.a)); break;
    case Op::NewHandle:
        resizeHandles(mutator, mutator.handles().size() + 1, mutator.reference(instruction.a));
        break;
    case Op::DeleteHandles:
        resizeHandles(mutator, mutator.handles().size() - instruction.value, Ref::Null);
        break;
    default: brokenInvariant("only calls into the VM reach the VM");
    }
}

void VmCalls::pause(Mutator& mutator, Time until, ThreadState state, Reason why) {
    mutator.becomeSafe(state, why);
    mutator.parkUntil(until, [] { return false; });
    mutator.leaveSafeState();
}

void VmCalls::print(Mutator& mutator, std::uint32_t text) {
    // Output must not be lost, so it blocks on a slow reader, as it would on a full pipe.
    while (mutator.events().crowded() && !mutator.mustExit()) {
        mutator.becomeSafe(ThreadState::Blocked, Reason::Output);
        while (mutator.events().crowded() && !mutator.mustExit()) {
            vm_.clock.relax(millisecond);
        }
        mutator.leaveSafeState();
    }
    mutator.events().record(event::Printed{text});
}

void VmCalls::resizeHandles(Mutator& mutator, std::size_t count, Ref value) const {
    const auto [first, end] = std::minmax({count, mutator.handles().size()});
    mutator.handles().resize(count, value);
    for (auto index = static_cast<std::uint32_t>(first); index < end && vm_.options.detail.instructions;
         ++index) {
        mutator.events().record(event::RootSet{Roots::slotOf(RootKind::Handle, mutator, 0, index), value});
    }
}

} // namespace stillpoint
