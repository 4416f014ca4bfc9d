#include "core/code/loops.hpp"

#include <algorithm>
#include <span>

namespace stillpoint {
namespace {

std::optional<Type> indexType(const Method& method, std::span<const Instruction> body) {
    const Instruction& test = body.back();
    if (test.op != Op::BranchIfLess || test.throws ||
        std::ranges::count(body, test.a, &Instruction::result) != 1) {
        return std::nullopt;
    }
    const Instruction& write = *std::ranges::find(body, test.a, &Instruction::result);
    if (write.op != Op::Add || write.a != test.a || write.b != noVariable || write.value <= 0) {
        return std::nullopt;
    }
    return method.variables[test.a].type;
}

} // namespace

bool alwaysRuns(const Method& method, const Loop& loop, const std::function<bool(const Instruction&)>& test) {
    std::uint32_t skippableUntil = loop.head;
    for (std::uint32_t pc = loop.head; pc <= loop.backEdge; ++pc) {
        const Instruction& instruction = method.instructions[pc];
        if (pc >= skippableUntil && test(instruction)) {
            return true;
        }
        if (instruction.branches()) {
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
            const auto body = std::span{method.instructions}.subspan(branch.index, pc - branch.index + 1);
            loops.push_back({.head = branch.index, .backEdge = pc, .index = indexType(method, body)});
        }
    }
    return loops;
}

} // namespace stillpoint
