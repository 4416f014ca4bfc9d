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

/// For each variable, those that are held where it is given a value.
std::vector<VariableSet> findRivals(const Method& method, const std::vector<VariableSet>& held) {
    std::vector<VariableSet> rivals(method.variables.size(), VariableSet{method.variables.size()});
    for (VariableId variable = 0; variable < rivals.size(); ++variable) {
        if (held.front()[variable]) {
            rivals[variable] = held.front();
        }
    }
    for (std::size_t pc = 0; pc < held.size(); ++pc) {
        const Instruction& instruction = method.instructions[pc];
        if (instruction.result != noVariable) {
            rivals[instruction.result] |= held[pc + 1];
        }
        if (instruction.handler != noHandler) {
            rivals[method.caught] |= held[instruction.handler];
        }
    }
    return rivals;
}

/// Each variable in turn takes the first register that no rival has.
void shareRegisters(const std::vector<VariableId>& hottest, const std::vector<VariableSet>& rivals,
                    std::vector<Location>& homes) {
    std::vector<VariableSet> holders(variableRegisters.size(), VariableSet{homes.size()});
    std::vector<VariableSet> barred = holders;
    for (const VariableId variable : hottest) {
        for (std::uint32_t index = 0; index < holders.size() && !homes[variable].inRegister; ++index) {
            if (!barred[index][variable] && !rivals[variable].intersects(holders[index])) {
                homes[variable] = {.inRegister = true, .index = index};
                holders[index].set(variable);
                barred[index] |= rivals[variable];
            }
        }
    }
}

} // namespace

std::vector<Location> assignRegisters(const Method& method, Tier tier, const std::vector<VariableSet>& held) {
    std::vector<VariableId> hottest(method.variables.size());
    std::ranges::iota(hottest, 0);
    std::vector<Location> homes(hottest.size());
    std::ranges::transform(hottest, homes.begin(), Location::slotOf);
    if (tier == Tier::Interpreter) {
        return homes;
    }

    const std::vector<double> weights = weighUses(method);
    std::ranges::stable_sort(hottest, std::greater{}, [&](VariableId variable) { return weights[variable]; });
    if (method.java) {
        shareRegisters(hottest, findRivals(method, held), homes);
        return homes;
    }
    hottest.resize(std::min(hottest.size(), variableRegisters.size()));
    std::ranges::sort(hottest);
    for (std::uint32_t next = 0; next < hottest.size(); ++next) {
        homes[hottest[next]] = {.inRegister = true, .index = next};
    }
    return homes;
}

} // namespace stillpoint
