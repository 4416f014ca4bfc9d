#include "core/exec/threaded_code.hpp"

#include "core/exec/operations.hpp"
#include "core/exec/typed_operations.hpp"

#include <ranges>

namespace stillpoint {

namespace threaded {

using Cell = ThreadedCode::Cell;

/// What does not change from one instruction to the next.
struct Thread {
    const Environment& vm;
    const ThreadedCode::Method* methods;
    const std::byte* stackLimit;
};

using Handler = void (*)(const Cell* cell, Slot* slots, Mutator& mutator, const Thread& thread);

} // namespace threaded

struct ThreadedCode::Cell {
    threaded::Handler perform = nullptr;
    Site site;
    VariableId result = noVariable;
    VariableId a = noVariable;
    VariableId b = noVariable;
    std::uint32_t index = 0;
    std::int64_t value = 0; ///< of a Call, how much stack it takes, with the callee's frame
    const Cell* target = nullptr;
    const Instruction* instruction = nullptr;
    std::size_t frameBytes = 0;
};

struct ThreadedCode::Method {
    const CompiledMethod* code = nullptr;
    std::vector<Cell> cells;     ///< none for compiled code
    const Cell* entry = nullptr; ///< null if only the Interpreter can make its frame
};

namespace threaded {

namespace {

Frame* frameOf(Slot* slots) {
    return reinterpret_cast<Frame*>(slots) - 1;
}

void giveUp(const Cell* cell, Slot* slots, Mutator& mutator, const Thread& /*thread*/) {
    mutator.context().frame = frameOf(slots);
    frameOf(slots)->pc = cell->site.pc;
}

// NOLINTBEGIN(readability-avoid-return-with-void-value): that is how a tail call is written
/// `Step` performs the cell, and returns the next, or null if it has left that one to the Interpreter.
template <auto Step>
[[gnu::flatten]] void handle(const Cell* cell, Slot* slots, Mutator& mutator, const Thread& thread) {
    mutator.position().store(cell->site, std::memory_order_relaxed);
    if (mutator.pollArmed()) [[unlikely]] {
        [[clang::musttail]] return giveUp(cell, slots, mutator, thread);
    }
    const auto next = Step(*cell, slots, mutator, thread);
    if (next.cell == nullptr) [[unlikely]] {
        [[clang::musttail]] return giveUp(cell, slots, mutator, thread);
    }
    [[clang::musttail]] return next.cell->perform(next.cell, next.slots, mutator, thread);
}
// NOLINTEND(readability-avoid-return-with-void-value)

struct Next {
    const Cell* cell;
    Slot* slots;
};

Next goTo(const Cell* cell, Slot* slots) {
    [[assume(cell != nullptr)]];
    return {cell, slots};
}

template <bool HasB> Slot second(const Cell& cell, const Slot* slots) {
    return HasB ? slots[cell.b] : static_cast<Slot>(cell.value);
}

template <Op TheOp, Type TheType, bool HasB>
Next computing(const Cell& cell, Slot* slots, Mutator& /*mutator*/, const Thread& /*thread*/) {
    slots[cell.result] = compute(TheOp, TheType, *cell.instruction, TheOp == Op::Constant ? 0 : slots[cell.a],
                                 second<HasB>(cell, slots));
    return goTo(&cell + 1, slots);
}

template <Condition TheCondition, Type TheType, bool HasB>
Next branching(const Cell& cell, Slot* slots, Mutator& /*mutator*/, const Thread& thread) {
    const Slot b = second<HasB>(cell, slots);
    // A branch that is predicted, where a conditional move would wait for the operands.
    if (TheCondition >= Condition::OutOfBounds
            ? failsCheck(thread.vm, TheCondition, *cell.instruction, slots[cell.a], b)
            : compares(TheCondition, TheType, slots[cell.a], b)) [[unlikely]] {
        std::atomic_signal_fence(std::memory_order_seq_cst);
        return goTo(cell.target, slots);
    }
    return goTo(&cell + 1, slots);
}

Next jumping(const Cell& cell, Slot* slots, Mutator& /*mutator*/, const Thread& /*thread*/) {
    return goTo(cell.target, slots);
}

template <Op TheOp, Type TheType, bool HasB>
Next accessing(const Cell& cell, Slot* slots, Mutator& /*mutator*/, const Thread& thread) {
    std::byte* place = thread.vm.heap.at(static_cast<Ref>(slots[cell.a])).bytes() + cell.index +
                       (HasB ? slots[cell.b] * bytesOf(TheType) : 0);
    if constexpr (TheOp == Op::Load) {
        slots[cell.result] = transfer(TheType, place, std::nullopt);
    } else {
        transfer(TheType, place, slots[cell.instruction->c]);
    }
    return goTo(&cell + 1, slots);
}

Next counting(const Cell& cell, Slot* slots, Mutator& /*mutator*/, const Thread& thread) {
    return {thread.vm.tiering.countWhileCold(cell.site.code, cell.value) ? &cell + 1 : nullptr, slots};
}

template <bool IsVirtual>
Next calling(const Cell& cell, Slot* slots, Mutator& /*mutator*/, const Thread& thread) {
    const Environment& vm = thread.vm;
    const FamilyId family = IsVirtual ? vm.code.dispatchOf(*cell.instruction)
                                            .byClass[vm.heap.at(static_cast<Ref>(slots[cell.a])).classId()]
                                      : cell.index;
    auto* here = reinterpret_cast<std::byte*>(frameOf(slots));
    if (family == noFamily || cell.value > thread.stackLimit - here) [[unlikely]] {
        return {nullptr, slots};
    }
    const ThreadedCode::Method& callee = thread.methods[vm.tiering.installed(family)];
    if (callee.entry == nullptr) [[unlikely]] {
        return {nullptr, slots};
    }
    frameOf(slots)->pc = cell.site.pc;
    Slot* passed =
        (new (here + cell.frameBytes) Frame{.code = callee.code, .caller = frameOf(slots)})->slots();
    for (std::size_t parameter = 0; const VariableId argument : cell.instruction->arguments) {
        passed[parameter++] = slots[argument];
    }
    return goTo(callee.entry, passed);
}

Next returning(const Cell& cell, Slot* slots, Mutator& /*mutator*/, const Thread& thread) {
    Frame* caller = frameOf(slots)->caller;
    if (caller == nullptr || caller->code->isCompiled()) [[unlikely]] {
        return {nullptr, slots};
    }
    const Cell& call = thread.methods[caller->code->id()].cells[caller->pc];
    if (call.result != noVariable) {
        caller->slots()[call.result] = cell.a != noVariable ? slots[cell.a] : 0;
    }
    return goTo(&call + 1, caller->slots());
}

[[gnu::noinline]] Next operating(const Cell& cell, Slot* slots, Mutator& mutator, const Thread& thread) {
    giveUp(&cell, slots, mutator, thread);
    Operations{thread.vm, mutator}.perform(cell.site.pc);
    return {mutator.mustExit() ? nullptr : &cell + 1, slots};
}

/// Calls `choose` with `value` as a constant, or returns `giveUp` if it is none of these.
template <auto... Values> Handler among(auto value, auto choose) {
    Handler chosen = giveUp;
    static_cast<void>(
        ((value == Values && (chosen = choose(std::integral_constant<decltype(Values), Values>{}), true)) ||
         ...));
    return chosen;
}

/// Calls `choose` with constants for the type, and for whether there is an operand b.
template <Type... Types> Handler byOperands(Type type, const Instruction& instruction, auto choose) {
    return among<Types...>(type, [&](auto typeConstant) {
        return among<false, true>(instruction.b != noVariable,
                                  [&](auto hasB) { return choose(typeConstant, hasB); });
    });
}

Handler computingHandler(const Instruction& instruction) {
    using enum Op;
    using enum Type;
    if (instruction.op == Convert) {
        return among<Int, Long, Float, Double, Byte, Char, Short>(
            instruction.type, [](auto type) { return handle<computing<Convert, type(), false>>; });
    }
    return among<Constant, Move, Add, Subtract, Multiply, Divide, Remainder, And, Or, Xor, ShiftLeft,
                 ShiftRight, ShiftRightUnsigned, Compare, Math>(instruction.op, [&](auto op) {
        return byOperands<Int, Long, Reference, Float, Double>(
            instruction.type, instruction,
            [](auto type, auto hasB) { return handle<computing<decltype(op){}(), type(), hasB()>>; });
    });
}

Handler branchingHandler(const Instruction& instruction) {
    using enum Condition;
    return among<Less, GreaterOrEqual, Equal, NotEqual, Greater, LessOrEqual, OutOfBounds, NotInstance,
                 CannotHold>(instruction.condition, [&](auto condition) {
        return byOperands<Type::Int, Type::Long>(
            instruction.type == Type::Int ? Type::Int : Type::Long, instruction,
            [](auto type, auto hasB) { return handle<branching<decltype(condition){}(), type(), hasB()>>; });
    });
}

Handler accessingHandler(const Instruction& instruction) {
    using enum Type;
    if (instruction.op == Op::Store && instruction.type == Reference) {
        return handle<operating>; // for its barrier
    }
    return among<Op::Load, Op::Store>(instruction.op, [&](auto op) {
        return byOperands<Int, Long, Reference, Float, Double, Boolean, Byte, Char, Short>(
            instruction.type, instruction,
            [](auto type, auto hasB) { return handle<accessing<decltype(op){}(), type(), hasB()>>; });
    });
}

Handler handlerFor(const Instruction& instruction) {
    if (!instruction.inJava() || instruction.reason != Reason::None) {
        return giveUp;
    }
    switch (instruction.op) {
    case Op::Poll:
    case Op::Jump: return handle<jumping>;
    case Op::Branch: return branchingHandler(instruction);
    case Op::Load:
    case Op::Store: return accessingHandler(instruction);
    case Op::Count: return handle<counting>;
    case Op::Call: return instruction.callsVirtually() ? handle<calling<true>> : handle<calling<false>>;
    case Op::Return: return handle<returning>;
    case Op::New:
    case Op::GetStatic:
    case Op::PutStatic:
    case Op::LoadStatic:
    case Op::StoreStatic: return handle<operating>;
    default: return instruction.onlyComputes() ? computingHandler(instruction) : giveUp;
    }
}

void decode(ThreadedCode::Method& method, const CodeCache& cache) {
    const CompiledMethod& code = *method.code;
    method.cells.resize(code.instructions().size());
    for (std::uint32_t pc = 0; const Instruction& one : code.instructions()) {
        Cell& cell = method.cells[pc];
        cell = {handlerFor(one),
                {code.id(), pc++},
                one.result,
                one.a,
                one.b,
                one.index,
                one.value,
                one.branches() ? &method.cells[one.index] : &cell + 1,
                &one,
                Frame::bytesFor(code)};
        if (one.op == Op::Call) {
            cell.value = static_cast<std::int64_t>(
                cell.frameBytes + Frame::bytesFor(one.callsVirtually()
                                                      ? cache.dispatchOf(one).mostVariables
                                                      : cache.families()[one.index].mostVariables));
        }
    }
    const auto locals =
        std::views::iota(code.method().parameters, static_cast<VariableId>(code.method().variables.size()));
    const bool needsZeros =
        std::ranges::any_of(locals, [&](VariableId local) { return code.needsValueAt(0, local); });
    method.entry = needsZeros ? nullptr : method.cells.data();
}

} // namespace

} // namespace threaded

ThreadedCode::ThreadedCode(const Environment& environment) : vm_{environment} {
    methods_.reserve(vm_.code.methods().size());
    for (const CompiledMethod& code : vm_.code.methods()) {
        if (Method& method = methods_.emplace_back(&code); vm_.program.java && !code.isCompiled()) {
            threaded::decode(method, vm_.code);
        }
    }
}

ThreadedCode::~ThreadedCode() = default;

void ThreadedCode::run(Mutator& mutator, const std::byte* stackLimit) const {
    Frame& frame = *mutator.context().frame;
    if (const std::vector<Cell>& cells = methods_[frame.code->id()].cells; !cells.empty()) {
        cells[frame.pc].perform(&cells[frame.pc], frame.slots(), mutator, {vm_, methods_.data(), stackLimit});
    }
}

} // namespace stillpoint
