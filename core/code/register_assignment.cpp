#include "core/code/register_assignment.hpp"

#include "core/code/loops.hpp"

#include <algorithm>
#include <numeric>

namespace stillpoint {
namespace {

std::vector<double> weighUses(const Method& method) {
    std::vector<double> frequency(method.instructions.size(), 1.0);
    for (const Loop& loop : findLoops(method)) {
        for (std::uint32_t pc = loop.head; pc <= loop.backEdge; ++pc) {
            frequency[pc] *= 8;
        }
    }
    std::vector<double> weights(method.variables.size());
    for (std::size_t pc = 0; pc < frequency.size(); ++pc) {
        const Instruction& instruction = method.instructions[pc];
        const auto use = [&](VariableId variable) { weights[variable] += frequency[pc]; };
        Instruction::forEachOperand(instruction, use);
        if (instruction.result != noVariable) {
            use(instruction.result);
        }
    }
    return weights;
}

} // namespace

std::vector<Location> assignRegisters(const Method& method, Tier tier) {
    std::vector<VariableId> hottest(method.variables.size());
    std::ranges::iota(hottest, 0);
    std::vector<Location> homes(hottest.size());
    std::ranges::transform(hottest, homes.begin(), Location::slotOf);
    if (tier == Tier::Interpreter) {
        return homes;
    }

    const std::vector<double> weights = weighUses(method);
    std::ranges::stable_sort(hottest, std::greater{}, [&](VariableId variable) { return weights[variable]; });
    hottest.resize(std::min(hottest.size(), variableRegisters.size()));
    std::ranges::sort(hottest);
    for (std::uint32_t next = 0; next < hottest.size(); ++next) {
        homes[hottest[next]] = {.inRegister = true, .index = next};
    }
    return homes;
}

} // namespace stillpoint
