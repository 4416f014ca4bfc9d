#include "core/java/assembly.hpp"

#include <algorithm>
#include <ranges>

namespace stillpoint::java {

void Assembly::beginStep(std::uint32_t bytecode, std::uint32_t line, std::uint32_t locals) {
    place_ = {.line = line, .bytecode = bytecode, .locals = locals};
    inUse_.clear();
}

Label Assembly::newLabel() {
    labels_.push_back(0);
    return static_cast<Label>(labels_.size() - 1);
}

void Assembly::bind(Label label) {
    lastLabel_ = method_.instructions.size();
    labels_[label] = static_cast<std::uint32_t>(lastLabel_);
}

void Assembly::stamp(Instruction& instruction) {
    instruction.line = instruction.line != 0 ? instruction.line : place_.line;
    instruction.bytecode = place_.bytecode;
    instruction.locals = place_.locals;
    if ((instruction.op == Op::Call || instruction.op == Op::Throw) && handler) {
        instruction.handler = handler();
    }
}

void Assembly::emit(Instruction instruction) {
    stamp(instruction);
    notNull.erase(instruction.result);
    method_.instructions.push_back(std::move(instruction));
}

void Assembly::emitFree(Instruction instruction) {
    instruction.cost = 0;
    emit(std::move(instruction));
}

void Assembly::failIf(Instruction test, MethodId thrower, std::vector<VariableId> arguments) {
    Instruction call{.op = Op::Call, .index = thrower, .arguments = std::move(arguments), .throws = true};
    stamp(call);
    call.locals = 0;
    const auto essence = [](const Instruction& one) {
        return std::tie(one.index, one.arguments, one.line, one.handler);
    };
    const auto recent = throwing_ | std::views::reverse | std::views::take(4);
    const auto same = std::ranges::find_if(
        recent, [&](const auto& other) { return essence(other.second) == essence(call); });
    test.index =
        same != recent.end() ? same->first : throwing_.emplace_back(newLabel(), std::move(call)).first;
    test.op = Op::Branch;
    emitFree(std::move(test));
}

bool Assembly::fallsThrough() const {
    return lastLabel_ == method_.instructions.size() || method_.instructions.back().fallsThrough();
}

bool Assembly::justMade(const Operand& operand) const {
    return lastLabel_ < method_.instructions.size() &&
           method_.instructions.back().result == operand.variable &&
           std::ranges::contains(temporaries_, operand.variable) && !isOnStack(operand.variable);
}

std::optional<Instruction> Assembly::takeBackComparison(const Operand& operand) {
    if (!justMade(operand) || method_.instructions.back().op != Op::Compare ||
        method_.instructions.back().type != Type::Long) {
        return std::nullopt;
    }
    Instruction last = std::move(method_.instructions.back());
    method_.instructions.pop_back();
    return last;
}

void Assembly::finish() {
    for (auto& [label, call] : throwing_) {
        bind(label);
        method_.instructions.push_back(std::move(call));
    }
    for (Instruction& instruction : method_.instructions) {
        instruction.index = instruction.branches() ? labels_[instruction.index] : instruction.index;
        instruction.handler = instruction.handler != noHandler ? labels_[instruction.handler] : noHandler;
    }
}

VariableId Assembly::addVariable(Variable variable) {
    method_.variables.push_back(std::move(variable));
    return static_cast<VariableId>(method_.variables.size() - 1);
}

bool Assembly::isOnStack(VariableId variable) const {
    return std::ranges::contains(stack_, variable, &Operand::variable);
}

VariableId Assembly::temporary(Type type, bool mayBeOperand) {
    const auto free = std::ranges::find_if(temporaries_, [&](VariableId one) {
        return method_.variables[one].type == type && !isOnStack(one) &&
               (mayBeOperand || !std::ranges::contains(inUse_, one));
    });
    return inUse_.emplace_back(free != temporaries_.end()
                                   ? *free
                                   : temporaries_.emplace_back(addVariable(
                                         {"tmp" + std::to_string(temporaries_.size() + 1), type, true})));
}

VariableId Assembly::scratch(Type type) {
    return temporary(type, false);
}

void Assembly::move(VariableId to, const Operand& from) {
    const bool known = notNull.contains(from.variable);
    emitFree({.op = from.variable != noVariable ? Op::Move : Op::Constant,
              .result = to,
              .a = from.variable,
              .value = from.constant,
              .type = from.type});
    if (known) {
        notNull.insert(to);
    }
}

VariableId Assembly::variableFor(const Operand& operand) {
    if (operand.variable != noVariable) {
        return operand.variable;
    }
    const VariableId variable = scratch(operand.type);
    move(variable, operand);
    return variable;
}

Operand Assembly::pop() {
    const Operand top = stack_.back();
    stack_.pop_back();
    inUse_.push_back(top.variable);
    return top;
}

std::vector<VariableId> Assembly::popVariables(std::size_t count) {
    std::vector<VariableId> variables(count);
    for (VariableId& variable : variables | std::views::reverse) {
        variable = popVariable();
    }
    return variables;
}

void Assembly::emitAndPush(Instruction instruction, Type result) {
    instruction.result = temporary(widened(result), true);
    push({widened(result), instruction.result});
    emit(std::move(instruction));
}

void Assembly::popInto(VariableId local) {
    const Operand value = pop();
    detach(local);
    // Not a call's reference: what the local held before stays a root until the call returns.
    if (justMade(value) && (value.type != Type::Reference || method_.instructions.back().op != Op::Call)) {
        method_.instructions.back().result = local;
        notNull.erase(local);
    } else {
        move(local, value);
        method_.instructions.back().cost = 1;
    }
}

void Assembly::detach(VariableId variable) {
    for (Operand& operand : stack_) {
        if (operand.variable == variable) {
            const VariableId copy = scratch(operand.type);
            move(copy, operand);
            operand.variable = copy;
        }
    }
}

void Assembly::detachAll() {
    for (const VariableId variable : settled_ | std::views::values) {
        detach(variable);
    }
}

VariableId Assembly::settledAt(std::size_t depth, Type type) {
    const auto [place, isNew] = settled_.try_emplace({depth, type});
    if (isNew) {
        place->second = addVariable({"stack" + std::to_string(depth), type, true});
    }
    return place->second;
}

void Assembly::settle() {
    for (std::size_t depth = 0; depth < stack_.size(); ++depth) {
        if (const VariableId kept = settledAt(depth, stack_[depth].type); stack_[depth].variable != kept) {
            move(kept, stack_[depth]);
            stack_[depth].variable = kept;
        }
    }
}

void Assembly::restart(const std::vector<Type>& types) {
    stack_.clear();
    for (const Type type : types) {
        push({type, settledAt(stack_.size(), type)});
    }
    notNull.clear();
    initialised.clear();
}

} // namespace stillpoint::java
