#include "core/exec/interpreter.hpp"

#include "core/gc/roots.hpp"
#include "core/platform/arithmetic.hpp"

namespace stillpoint {

void Interpreter::run() {
    enter(vm_.code.entryOf(mutator_.id()), mutator_.stack());
    while (mutator_.context().frame != nullptr && !mutator_.mustExit()) {
        const Instruction& instruction = frame().instruction();
        mutator_.position().store(frame().site(), std::memory_order_relaxed);
        announce(event::Executed{frame().site()});
        if (instruction.op == Op::Work) {
            work(instruction);
        } else if (reachBoundary()) {
            vm_.clock.spend(instruction.cost);
            if (processor_ != nullptr && instruction.isUnsafeSequence()) {
                processor_->insideUnsafeSequence(mutator_);
            }
            execute(instruction);
        }
    }
}

bool Interpreter::reachBoundary() {
    const bool atPoll = frame().instruction().op == Op::Poll;
    if (atPoll && (processor_ == nullptr || vm_.code.options().polls())) {
        announce(event::Polled{});
    }
    if (processor_ != nullptr) {
        processor_->beforeInstruction(mutator_);
    } else if ((atPoll || frame().code->stopsAnywhere()) && mutator_.pollArmed()) {
        mutator_.pollInJava(Reason::Interpreter);
    }
    return !mutator_.mustExit();
}

void Interpreter::work(const Instruction& instruction) {
    if (vm_.clock.kind() == ClockKind::Stepped) {
        for (Ticks done = 0; done < instruction.value && reachBoundary(); ++done) {
            vm_.clock.spend(instruction.cost);
        }
    } else {
        // A tick is many real instructions, and the interpreter may stop between any two.
        constexpr std::int64_t batch = 256;
        for (std::int64_t left =
                 std::max<std::int64_t>(rotationsIn(vm_.clock.duration(instruction.value)), 1);
             left > 0 && reachBoundary(); left -= batch) {
            rotate(std::min(left, batch));
        }
    }
    ++frame().pc;
}

void Interpreter::execute(const Instruction& instruction) {
    const auto value = static_cast<Slot>(instruction.value);
    switch (instruction.op) {
    case Op::Constant: mutator_.variable(instruction.result) = value; break;
    case Op::Move: mutator_.variable(instruction.result) = mutator_.variable(instruction.a); break;
    case Op::Increment:
        mutator_.variable(instruction.result) = mutator_.variable(instruction.a) + value;
        break;
    case Op::Poll: break;
    case Op::Jump: frame().pc = instruction.index; return;
    case Op::BranchIfLess:
        frame().pc = static_cast<std::int64_t>(mutator_.variable(instruction.a)) < instruction.value
                         ? instruction.index
                         : frame().pc + 1;
        return;
    case Op::Call: call(); return;
    case Op::Return: leave(); return;
    default: operations_.perform(); break;
    }
    if (vm_.detail.instructions && !mutator_.mustExit()) {
        announceWrites(instruction);
    }
    ++frame().pc;
}

void Interpreter::call() {
    operations_.perform();
    if (mutator_.mustExit()) {
        return;
    }
    Frame& caller = frame();
    caller.code->forEachSpill(caller.pc, [&](VariableId variable, std::uint32_t index) {
        caller.slots()[variable] = mutator_.context().registers[index];
    });
    ++depth_;
    enter(vm_.code[caller.instruction().index],
          reinterpret_cast<std::byte*>(&caller) + Frame::bytesFor(*caller.code));
}

void Interpreter::enter(const CompiledMethod& code, std::byte* address) {
    mutator_.context().frame = new (address) Frame{.code = &code, .caller = mutator_.context().frame};
    // A map may name a local before anything is stored in it.
    for (VariableId variable = 0; variable < code.method().variables.size(); ++variable) {
        mutator_.variable(variable) = 0;
    }
    announce(event::FrameEntered{code.id()});
}

void Interpreter::leave() {
    announce(event::FrameLeft{});
    Frame* caller = frame().caller;
    mutator_.context().frame = caller;
    if (caller != nullptr) {
        --depth_;
        caller->code->forEachSpill(caller->pc, [&](VariableId variable, std::uint32_t index) {
            mutator_.context().registers[index] = caller->slots()[variable];
        });
        ++caller->pc;
    }
}

void Interpreter::announce(const event::Any& what) {
    if (vm_.detail.instructions) {
        mutator_.events().record(what);
    }
}

void Interpreter::announceWrites(const Instruction& instruction) {
    if (instruction.op == Op::PutStatic) {
        announce(event::RootSet{{.kind = RootKind::Static, .index = instruction.index},
                                vm_.statics[instruction.index]});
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
