#include "core/code/rewriter.hpp"

#include <utility>

namespace stillpoint {

void Rewriter::run(const std::function<void(std::uint32_t, const Instruction&)>& visit) {
    const std::vector<Instruction> original = std::exchange(method_.instructions, {});
    method_.instructions.reserve(original.size() + (original.size() / 8) + 2);
    std::vector<std::uint32_t> newPc;
    newPc.reserve(original.size());
    for (std::uint32_t pc = 0; pc < original.size(); ++pc) {
        newPc.push_back(here());
        visited_ = &original[pc];
        visit(pc, original[pc]);
    }
    for (const std::uint32_t pc : std::exchange(keptBranches_, {})) {
        method_.instructions[pc].index = newPc[method_.instructions[pc].index];
    }
    for (Instruction& instruction : method_.instructions) {
        instruction.handler = instruction.handler != noHandler ? newPc[instruction.handler] : noHandler;
    }
}

void Rewriter::keep(const Instruction& instruction) {
    if (instruction.branches()) {
        keptBranches_.push_back(here());
    }
    method_.instructions.push_back(instruction);
}

void Rewriter::add(Instruction instruction) {
    instruction.line = visited_->line;
    instruction.bci = visited_->bci;
    instruction.bytecode = visited_->bytecode;
    instruction.locals = visited_->locals;
    instruction.scope = visited_->scope;
    instruction.cost = 0;
    method_.instructions.push_back(std::move(instruction));
}

VariableId Rewriter::addCounter() {
    method_.variables.push_back({.name = "strip", .type = Type::Int, .temporary = true});
    return static_cast<VariableId>(method_.variables.size() - 1);
}

} // namespace stillpoint
