#include "core/exec/interpreter.hpp"

#include "core/exec/counted_locals.hpp"
#include "core/exec/stale_check.hpp"
#include "core/gc/roots.hpp"
#include "core/platform/arithmetic.hpp"

namespace stillpoint {

void Interpreter::run() {
    enter(vm_.tiering.entryOf(vm_.code.entryOf(mutator_.id()).family()), mutator_.stack());
    while (mutator_.context().frame != nullptr && !mutator_.mustExit()) {
        if (frame().invalid != 0) {
            vm_.tiering.deoptimize(mutator_);
        }
        vm_.tiering.keepUp(mutator_);
        const Instruction& instruction = frame().instruction();
        if (instruction.state == ThreadState::InNative) {
            runNativeCode();
            continue;
        }
        mutator_.runIn(instruction.state, instruction.reason);
        if (machine_ != nullptr && frame().code->isCompiled() && instruction.inJava()) {
            runMachineCode();
            continue;
        }
        if (threaded_ != nullptr && instruction.inJava()) {
            threaded_->run(mutator_, stackLimit());
        }
        // It may have come to an instruction of another state, which has to be entered first.
        if (threaded_ == nullptr || (&frame().instruction() == &instruction && !mutator_.mustExit())) {
            step();
        }
    }
}

void Interpreter::runMachineCode() {
    mutator_.mustLeaveCode() = false;
    // Each call takes some of the machine's own stack too, which is all given back when we take over.
    constexpr std::ptrdiff_t deepestAtOnce = std::ptrdiff_t{4} << 20;
    auto* here = reinterpret_cast<std::byte*>(&frame());
    mutator_.context().stackLimit = here + std::min(stackLimit() - here, deepestAtOnce);
    const MachineRunner::Exit exit = machine_->runMachineCode();
    if (mutator_.mustExit()) {
        return;
    }
    if (exit == MachineRunner::Exit::Returned) {
        leave(mutator_.context().returned);
    } else if (exit == MachineRunner::Exit::HandedOver) {
        step();
    }
}

void Interpreter::runNativeCode() {
    const CompiledMethod& code = *frame().code;
    std::uint32_t pc = frame().pc;
    mutator_.position().store(frame().site(), std::memory_order_relaxed);
    mutator_.becomeSafe(ThreadState::InNative, frame().instruction().reason);
    while (code.instructions()[pc].state == ThreadState::InNative && !mutator_.mustExit()) {
        const Instruction& instruction = code.instructions()[pc];
        arriveAt({code.id(), pc});
        if (instruction.op == Op::Work) {
            // Like a read from a socket, it uses no processor.
            mutator_.parkUntil(vm_.clock.now() + vm_.clock.duration(instruction.value), [] { return false; });
            ++pc;
        } else {
            vm_.clock.spend(instruction.cost);
            pc = perform(pc);
        }
    }
    const Instruction& next = code.instructions()[pc];
    const bool callsJni = next.reason == Reason::VmCode && next.op != Op::DeleteHandles;
    if (callsJni) {
        mutator_.position().store({code.id(), pc}, std::memory_order_relaxed);
    }
    if (vm_.gc.options.disabled.nativeReturnCheck) {
        mutator_.leaveSafeStateUnchecked();
    } else {
        mutator_.leaveSafeState(callsJni ? Reason::HeldAtHandle : Reason::HeldOnReturn);
    }
    frame().pc = pc;
}

Processor* Interpreter::processor() {
    return frame().code->isCompiled() && frame().instruction().inJava() ? processor_ : nullptr;
}

void Interpreter::step() {
    const Instruction& instruction = frame().instruction();
    arriveAt(frame().site());
    if (instruction.op == Op::Work) {
        work(instruction);
        return;
    }
    if (!reachBoundary()) {
        return;
    }
    vm_.clock.spend(instruction.cost);
    if (instruction.isUnsafeSequence() && processor() != nullptr) {
        processor_->insideUnsafeSequence(mutator_);
    }
    if (!admit(instruction)) {
        return;
    }
    switch (instruction.op) {
    case Op::Poll: ++frame().pc; break;
    case Op::Count: vm_.tiering.count(mutator_); break;
    case Op::Call: call(); break;
    case Op::Return: leave(instruction.a != noVariable ? mutator_.variable(instruction.a) : 0); break;
    case Op::Throw: unwind(instruction.a); break;
    default: frame().pc = perform(frame().pc); break;
    }
    settle();
}

bool Interpreter::admit(const Instruction& instruction) {
    const bool admitted = vm_.staleCheck == nullptr || vm_.staleCheck->admit(mutator_, instruction);
    if (!admitted) {
        vm_.runtime.endAsCorrupted();
    }
    return admitted;
}

void Interpreter::settle() {
    if (ReferenceCounting* counts = vm_.gc.barriers.counts()) {
        counts->settle(mutator_, vm_.clock);
    }
    if (mutator_.owed() > 0) {
        vm_.clock.spend(std::exchange(mutator_.owed(), 0));
    }
}

bool Interpreter::reachBoundary() {
    const CompiledMethod& code = *frame().code;
    const Instruction& instruction = frame().instruction();
    const bool atPoll = instruction.op == Op::Poll;
    if (atPoll && (!code.isCompiled() || vm_.code.options().polls())) {
        announce(event::Polled{});
    }
    if (processor() != nullptr) {
        processor_->beforeInstruction(mutator_);
    } else if (mutator_.pollArmed() && !code.isCompiled() && (atPoll || code.stopsAnywhere()) &&
               instruction.inJava() &&
               (instruction.op != Op::Call || !code.method().java)) { // whose map leaves out its arguments
        mutator_.pollAndResume(Reason::Interpreter);
    }
    return !mutator_.mustExit() && (frame().invalid == 0 || code.debugInfoAt(frame().pc) == nullptr);
}

void Interpreter::work(const Instruction& instruction) {
    // Live, a tick is many real instructions, and the interpreter may stop between any two.
    const bool stepped = vm_.clock.kind() == ClockKind::Stepped;
    const std::int64_t batch = stepped ? 1 : 256;
    for (std::int64_t left =
             stepped ? instruction.value
                     : std::max<std::int64_t>(rotationsIn(vm_.clock.duration(instruction.value)), 1);
         left > 0; left -= batch) {
        if (!reachBoundary()) {
            return;
        }
        if (stepped) {
            vm_.clock.spend(instruction.cost);
        } else {
            rotate(std::min(left, batch));
        }
    }
    ++frame().pc;
}

std::uint32_t Interpreter::perform(std::uint32_t pc) {
    const Instruction& instruction = frame().code->instructions()[pc];
    ReferenceCounting* counts = vm_.gc.barriers.counts();
    const Ref overwritten =
        counts != nullptr ? CountedLocals{*counts, mutator_}.oldResult(instruction) : Ref::Null;
    const std::uint32_t next = Operations{vm_, mutator_, processor()}.perform(pc);
    if (mutator_.mustExit()) {
        return next;
    }
    if (announces()) {
        announceWrites(instruction);
    }
    if (counts != nullptr) {
        CountedLocals{*counts, mutator_}.update(instruction, overwritten, next);
    }
    if (vm_.staleCheck != nullptr && (instruction.op == Op::New || instruction.op == Op::TakeFinalizable)) {
        vm_.staleCheck->noteFresh(mutator_, instruction.result);
    }
    return next;
}

std::optional<FamilyId> Interpreter::calleeOf(const Instruction& call) {
    if (!call.callsVirtually()) {
        return call.index;
    }
    const Ref receiver = mutator_.reference(call.a);
    if (receiver == Ref::Null) {
        vm_.runtime.fail(mutator_, Failure::NullPointer, 0);
    } else if (const FamilyId callee = vm_.code.dispatchOf(call).byClass[vm_.heap.at(receiver).classId()];
               callee != noFamily) {
        return callee;
    } else {
        vm_.runtime.fail(mutator_, Failure::NoSuchMethod, vm_.heap.at(receiver).classId());
    }
    return std::nullopt;
}

std::byte* Interpreter::stackLimit() const {
    return mutator_.stackEnd() + (overflowAt_ != nullptr ? Mutator::stackReserve : 0);
}

std::optional<FamilyId> Interpreter::unlessOverflowing(FamilyId callee, std::byte* address) {
    // Room for its largest version, since the frame may be replaced.
    if (std::cmp_less_equal(Frame::bytesFor(vm_.code.families()[callee].mostVariables),
                            stackLimit() - address)) {
        return callee;
    }
    if (!vm_.program.java || overflowAt_ != nullptr) {
        vm_.runtime.fail(mutator_, Failure::StackOverflow, 0);
        return std::nullopt;
    }
    overflowAt_ = address;
    return vm_.code.calleeOf(*frame().code, vm_.program.javaTables().stackOverflow);
}

void Interpreter::call() {
    Frame& caller = frame();
    const Instruction& instruction = caller.instruction();
    std::byte* address = reinterpret_cast<std::byte*>(&caller) + Frame::bytesFor(*caller.code);
    const std::optional<FamilyId> callee =
        calleeOf(instruction).and_then([&](FamilyId found) { return unlessOverflowing(found, address); });
    if (!callee) {
        return;
    }
    auto* passed = reinterpret_cast<Slot*>(address + sizeof(Frame));
    for (std::size_t index = 0; index < instruction.arguments.size(); ++index) {
        passed[index] = mutator_.variable(instruction.arguments[index]);
    }
    caller.code->forEachSpill(caller.pc, [&](VariableId variable, std::uint32_t index) {
        caller.slots()[variable] = mutator_.context().registers[index];
    });
    ++depth_;
    ReferenceCounting* counts = vm_.gc.barriers.counts();
    if (counts != nullptr && instruction.callsVirtually()) {
        counts->retain(mutator_, static_cast<Ref>(passed[0]));
        CountedLocals{*counts, mutator_}.update(instruction, Ref::Null, caller.pc + 1);
    }
    enter(vm_.tiering.entryOf(*callee), address);
    if (instruction.callsVirtually() && vm_.staleCheck != nullptr) {
        vm_.staleCheck->noteFresh(mutator_, 0);
    }
}

void Interpreter::enter(const CompiledMethod& code, std::byte* address) {
    mutator_.setFrame(new (address) Frame{.code = &code, .caller = mutator_.context().frame});
    announce(event::FrameEntered{code.id()});
    const Method& method = code.method();
    for (VariableId variable = 0; variable < method.variables.size(); ++variable) {
        if (variable < method.parameters) {
            deliver(variable, frame().slots()[variable], 0);
        } else if (code.needsValueAt(0, variable)) {
            mutator_.variable(variable) = 0;
        }
    }
}

void Interpreter::deliver(VariableId variable, Slot value, std::uint32_t pc) {
    if (variable != noVariable && frame().code->needsValueAt(pc, variable)) {
        mutator_.variable(variable) = value;
        if (announces()) {
            announceWrites({.result = variable});
        }
    }
}

Frame* Interpreter::popFrame() {
    announce(event::FrameLeft{});
    if (ReferenceCounting* counts = vm_.gc.barriers.counts()) {
        CountedLocals{*counts, mutator_}.dropFrame();
    }
    Frame* caller = frame().caller;
    mutator_.setFrame(caller);
    if (caller != nullptr) {
        --depth_;
        caller->code->forEachSpill(caller->pc, [&](VariableId variable, std::uint32_t index) {
            mutator_.context().registers[index] = caller->slots()[variable];
        });
    }
    return caller;
}

void Interpreter::leave(Slot result) {
    if (Frame* caller = popFrame()) {
        deliver(caller->instruction().result, result, caller->pc + 1);
        ++caller->pc;
    }
}

void Interpreter::unwind(VariableId exception) {
    mutator_.pollAndResume(Reason::VmCall);
    const Slot thrown = mutator_.variable(exception);
    for (Frame* next = &frame(); next != nullptr; next = popFrame()) {
        if (const std::uint32_t handler = next->instruction().handler; handler != noHandler) {
            overflowAt_ = reinterpret_cast<std::byte*>(next) < overflowAt_ ? nullptr : overflowAt_;
            deliver(next->code->method().caught, thrown, handler);
            next->pc = handler;
            return;
        }
    }
}

void Interpreter::arriveAt(Site site) {
    mutator_.position().store(site, std::memory_order_relaxed);
    if (mutator_.events().skipping()) {
        vm_.runtime.passBy(mutator_, site);
    }
    announce(event::Executed{site});
}

void Interpreter::announce(const event::Any& what) {
    if (announces()) {
        mutator_.events().record(what);
    }
}

void Interpreter::announceWrites(const Instruction& instruction) {
    if (instruction.op == Op::PutStatic) {
        announce(event::RootSet{vm_.program.slotOfStatic(instruction.index), vm_.statics[instruction.index]});
    }
    const VariableId result = instruction.result;
    if (result == noVariable) {
        return;
    }
    if (frame().code->method().variables[result].type == Type::Reference) {
        announce(event::RootSet{Roots::slotOf(RootKind::Frame, mutator_, depth_, result),
                                mutator_.reference(result)});
    } else {
        announce(event::NumberSet{static_cast<std::int64_t>(mutator_.variable(result)), result});
    }
}

} // namespace stillpoint
