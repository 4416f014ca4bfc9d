#include "core/code/liveness.hpp"

namespace stillpoint {
namespace {

void stepBackOver(const Instruction& instruction, VariableSet& live) {
    if (instruction.result != noVariable) {
        live.reset(instruction.result);
    }
    Instruction::forEachOperand(instruction, [&](VariableId operand) { live.set(operand); });
}

} // namespace

bool isDead(const Method& method, const Instruction& instruction, const VariableSet& liveAfter) {
    return instruction.onlyComputes() && instruction.inJava() && !liveAfter[instruction.result] &&
           method.variables[instruction.result].type != Type::Reference;
}

std::vector<VariableSet> computeLiveness(const Method& method, const std::vector<VariableSet>& alsoRead,
                                         DeadReads deadReads) {
    const VariableSet nothing{method.variables.size()};
    std::vector<VariableSet> liveBefore(method.instructions.size(), nothing);
    VariableSet live;
    for (bool changed = true; changed;) {
        changed = false;
        for (std::size_t pc = liveBefore.size(); pc-- > 0;) {
            const Instruction& instruction = method.instructions[pc];
            live = instruction.fallsThrough() ? liveBefore[pc + 1] : nothing;
            if (instruction.branches()) {
                live |= liveBefore[instruction.index];
            }
            if (deadReads == DeadReads::Count || !isDead(method, instruction, live)) {
                stepBackOver(instruction, live);
            }
            if (instruction.handler != noHandler) {
                const bool caughtBefore = live[method.caught];
                live |= liveBefore[instruction.handler];
                live[method.caught] = caughtBefore;
            }
            if (!alsoRead.empty()) {
                live |= alsoRead[pc];
            }
            changed = changed || live != liveBefore[pc];
            liveBefore[pc].swap(live);
        }
    }
    return liveBefore;
}

} // namespace stillpoint
