#include "core/code/liveness.hpp"

namespace stillpoint {

std::vector<VariableSet> computeLiveness(const Method& method) {
    const VariableSet nothing{method.variables.size()};
    std::vector<VariableSet> liveBefore(method.instructions.size(), nothing);
    for (bool changed = true; changed;) {
        changed = false;
        for (std::size_t pc = liveBefore.size(); pc-- > 0;) {
            const Instruction& instruction = method.instructions[pc];
            VariableSet live = instruction.fallsThrough() ? liveBefore[pc + 1] : nothing;
            if (instruction.branches()) {
                live |= liveBefore[instruction.index];
            }
            if (instruction.result != noVariable) {
                live.reset(instruction.result);
            }
            for (const VariableId operand : {instruction.a, instruction.b}) {
                if (operand != noVariable) {
                    live.set(operand);
                }
            }
            changed = changed || live != liveBefore[pc];
            liveBefore[pc] = std::move(live);
        }
    }
    return liveBefore;
}

} // namespace stillpoint
