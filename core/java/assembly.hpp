// A method's instructions as they are being written: labels, checks, and the operand stack.
//
// The operand stack exists only here, as a list of which variable or constant each operand is. So
// `iload_1; iconst_2; iadd; istore_1` becomes one instruction. Where paths meet, each operand is moved
// to a variable that is kept for its depth.
//
// A check is a branch to a call that throws. Those calls go at the end, out of the way.
#pragma once

#include "core/java/linkage.hpp"

namespace stillpoint::java {

using Label = std::uint32_t;

struct Operand {
    Type type = Type::Int;
    VariableId variable = noVariable; ///< or else it is the constant
    std::int64_t constant = 0;
};

class Assembly {
public:
    explicit Assembly(Method& method) : method_{method} {}

    /// What is emitted from now on comes from there.
    void beginStep(std::uint32_t bytecode, std::uint32_t line, std::uint32_t locals);
    /// Says where an exception goes from the current step. It is asked only if need be.
    std::function<Label()> handler;

    Label newLabel();
    void bind(Label label);
    /// A branch's `index` is a label.
    void emit(Instruction instruction);
    /// Emits what takes no tick: a check, or a move that the bytecode has no need of.
    void emitFree(Instruction instruction);
    /// Calls a method that throws, if the test holds.
    void failIf(Instruction test, MethodId thrower, std::vector<VariableId> arguments = {});
    [[nodiscard]] bool fallsThrough() const;
    /// Takes back the last instruction, if it has just made the operand by comparing two longs.
    std::optional<Instruction> takeBackComparison(const Operand& operand);
    void finish();

    VariableId addVariable(Variable variable);
    /// One that nothing else in this step uses.
    VariableId scratch(Type type);
    VariableId variableFor(const Operand& operand);

    [[nodiscard]] std::vector<Operand>& stack() { return stack_; }
    void push(const Operand& operand) { stack_.push_back(operand); }
    Operand pop();
    VariableId popVariable() { return variableFor(pop()); }
    /// Pops so many, and returns them in the order in which they were pushed.
    std::vector<VariableId> popVariables(std::size_t count);
    /// Emits the instruction, and pushes its result.
    void emitAndPush(Instruction instruction, Type result);
    void popInto(VariableId local);
    /// Before a variable changes: operands that stand for it get its value.
    void detach(VariableId variable);
    /// Before operands change places: none is left in the variable of a depth.
    void detachAll();
    /// Before a jump or a label.
    void settle();
    /// At a label.
    void restart(const std::vector<Type>& types);
    [[nodiscard]] VariableId settledAt(std::size_t depth, Type type);

    // What is known until the next label that a jump leads to.
    std::set<VariableId> notNull;
    std::set<ClassId> initialised;

private:
    [[nodiscard]] bool justMade(const Operand& operand) const;
    [[nodiscard]] bool isOnStack(VariableId variable) const;
    VariableId temporary(Type type, bool mayBeOperand);
    void move(VariableId to, const Operand& from);
    void stamp(Instruction& instruction);

    Method& method_;
    Instruction place_; ///< of the current step
    std::vector<std::uint32_t> labels_;
    std::size_t lastLabel_ = 0;
    std::vector<std::pair<Label, Instruction>> throwing_;
    std::vector<Operand> stack_;
    std::vector<VariableId> temporaries_;
    std::vector<VariableId> inUse_; ///< by this step
    std::map<std::pair<std::size_t, Type>, VariableId> settled_;
};

} // namespace stillpoint::java
