#include "core/code/loops.hpp"

#include <algorithm>
#include <span>

namespace stillpoint {
namespace {

using Body = std::span<const Instruction>;

/// Whether anything in the body could change what the load finds.
bool mayChange(Body body, const Instruction& load) {
    const bool length = load.op == Op::Load && load.name == noName && load.b == noVariable;
    const Op store = load.op == Op::Load ? Op::Store : Op::StoreStatic;
    return !length && std::ranges::any_of(body, [&](const Instruction& other) {
        return (other.isCall() && other.cost > 0) || other.op == Op::Intrinsic || other.op == Op::Fence ||
               (other.index == load.index && other.op == (load.op == Op::GetStatic ? Op::PutStatic : store));
    });
}

/// Whether the variable has the same value at `at` every time round, so that C2 could work it out beforehand.
bool isInvariant(const Method& method, Body body, std::size_t at, VariableId variable) {
    if (variable == noVariable || std::ranges::count(body, variable, &Instruction::result) == 0) {
        return true;
    }
    while (at > 0 && body[at - 1].result != variable) {
        --at;
    }
    if (at == 0 || !method.variables[variable].temporary) {
        return false;
    }
    const Instruction& write = body[at - 1];
    const bool loads = write.op == Op::Load || write.op == Op::LoadStatic || write.op == Op::GetStatic;
    return (write.onlyComputes() || (loads && !write.isVolatile && !mayChange(body, write))) &&
           isInvariant(method, body, at - 1, write.a) && isInvariant(method, body, at - 1, write.b);
}

/// Whether the test at `at` ends the loop once `index`, which is one of its operands, has gone far enough.
bool counts(const Method& method, const Loop& loop, Body body, std::size_t at, VariableId index) {
    const Instruction& test = body[at];
    if (index == noVariable || std::ranges::count(body, index, &Instruction::result) != 1) {
        return false;
    }
    const auto write = std::ranges::find(body, index, &Instruction::result);
    if ((write->op != Op::Add && write->op != Op::Subtract) || write->a != index || write->b != noVariable ||
        write->value == 0 ||
        !alwaysRuns(method, loop, [&](const Instruction& one) { return &one == &*write; })) {
        return false;
    }
    const bool rises = (write->value > 0) == (write->op == Op::Add);
    const bool below = test.condition == Condition::Less || test.condition == Condition::LessOrEqual;
    const bool staysIfTrue = at + 1 == body.size();
    return (below == staysIfTrue) == (rises == (index == test.a)) &&
           isInvariant(method, body, at, index == test.a ? test.b : test.a);
}

} // namespace

std::optional<Type> countedBy(const Method& method, const Loop& loop) {
    const Body body = Body{method.instructions}.subspan(loop.head, loop.backEdge - loop.head + 1);
    for (std::size_t at = 0; at < body.size(); ++at) {
        const Instruction& test = body[at];
        const bool orders = test.condition <= Condition::LessOrEqual && test.condition != Condition::Equal &&
                            test.condition != Condition::NotEqual;
        if (test.op != Op::Branch || test.throws || !orders ||
            (at + 1 < body.size() && test.index <= loop.backEdge)) {
            continue;
        }
        for (const VariableId index : {test.a, test.b}) {
            if (counts(method, loop, body, at, index) &&
                alwaysRuns(method, loop, [&](const Instruction& one) { return &one == &test; })) {
                return method.variables[index].type;
            }
        }
    }
    return std::nullopt;
}

bool alwaysRuns(const Method& method, const Loop& loop, const std::function<bool(const Instruction&)>& test) {
    std::uint32_t skippableUntil = loop.head;
    for (std::uint32_t pc = loop.head; pc <= loop.backEdge; ++pc) {
        const Instruction& instruction = method.instructions[pc];
        if (pc >= skippableUntil && test(instruction)) {
            return true;
        }
        if (instruction.branches() && instruction.index <= loop.backEdge) {
            skippableUntil = std::max(skippableUntil, instruction.index);
        }
    }
    return false;
}

std::vector<Loop> findLoops(const Method& method) {
    std::vector<Loop> loops;
    for (std::uint32_t pc = 0; pc < method.instructions.size(); ++pc) {
        const Instruction& branch = method.instructions[pc];
        if (branch.branches() && branch.index <= pc) {
            loops.push_back({.head = branch.index, .backEdge = pc});
        }
    }
    return loops;
}

} // namespace stillpoint
