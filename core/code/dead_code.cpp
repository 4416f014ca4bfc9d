#include "core/code/dead_code.hpp"

#include "core/code/loops.hpp"
#include "core/code/rewriter.hpp"

namespace stillpoint {

void removeDeadCode(Method& method, const std::vector<VariableSet>& debugReads, std::vector<Fate>& fates) {
    const std::vector<VariableSet> forTheProgram = computeLiveness(method, {}, DeadReads::Ignore);
    const std::vector<VariableSet> withSafepoints = computeLiveness(method, debugReads, DeadReads::Ignore);
    Rewriter out{method};
    out.run([&](std::uint32_t pc, const Instruction& instruction) {
        if (!instruction.onlyComputes() || !isDead(method, instruction, forTheProgram[pc + 1])) {
            out.keep(instruction);
            return;
        }
        const bool removed = isDead(method, instruction, withSafepoints[pc + 1]);
        if (instruction.scope == 0) {
            fates[instruction.bci] = removed ? Fate::Removed : Fate::KeptForDebugInfo;
        }
        if (!removed) {
            out.keep(instruction);
        }
    });
    // A loop that has been emptied must still take time under the stepped clock.
    for (const Loop& loop : findLoops(method)) {
        if (!alwaysRuns(method, loop, &Instruction::takesTime)) {
            method.instructions[loop.backEdge].cost = 1;
        }
    }
}

} // namespace stillpoint
