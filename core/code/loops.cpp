#include "core/code/loops.hpp"

#include <algorithm>
#include <span>

namespace stillpoint {
namespace {

std::optional<Type> indexType(const Method& method, std::span<const Instruction> body) {
    const Instruction& test = body.back();
    if (test.op != Op::BranchIfLess || std::ranges::count(body, test.a, &Instruction::result) != 1) {
        return std::nullopt;
    }
    const Instruction& write = *std::ranges::find(body, test.a, &Instruction::result);
    if (write.op != Op::Increment || write.a != test.a || write.value <= 0) {
        return std::nullopt;
    }
    return method.variables[test.a].type;
}

bool alwaysCalls(std::span<const Instruction> body, std::uint32_t head) {
    std::uint32_t pc = head;
    std::uint32_t skippableUntil = head;
    for (const Instruction& instruction : body) {
        if (instruction.isCall() && pc >= skippableUntil) {
            return true;
        }
        if (instruction.branches()) {
            skippableUntil = std::max(skippableUntil, instruction.index);
        }
        ++pc;
    }
    return false;
}

} // namespace

std::vector<Loop> findLoops(const Method& method) {
    std::vector<Loop> loops;
    for (std::uint32_t pc = 0; pc < method.instructions.size(); ++pc) {
        const Instruction& branch = method.instructions[pc];
        if (branch.branches() && branch.index <= pc) {
            const auto body = std::span{method.instructions}.subspan(branch.index, pc - branch.index + 1);
            loops.push_back({.head = branch.index,
                             .backEdge = pc,
                             .index = indexType(method, body),
                             .callsInEveryIteration = alwaysCalls(body, branch.index)});
        }
    }
    return loops;
}

} // namespace stillpoint
