#pragma once

#include "core/code/program.hpp"

#include <functional>

namespace stillpoint {

/// Writes a method's instructions anew, with some added or left out, and mends its branches.
class Rewriter {
public:
    explicit Rewriter(Method& method) : method_{method} {}

    /// Calls `visit(pc, instruction)` for each. A branch to it will go to whatever that emits first.
    void run(const std::function<void(std::uint32_t, const Instruction&)>& visit);

    /// Emits one of the method's own instructions.
    void keep(const Instruction& instruction);
    /// Emits one that is free, and belongs with the one being visited. Its target is a value of `here`.
    void add(Instruction instruction);
    [[nodiscard]] std::uint32_t here() const {
        return static_cast<std::uint32_t>(method_.instructions.size());
    }
    /// A new variable, which starts at 0 as all do.
    VariableId addCounter();

private:
    Method& method_;
    const Instruction* visited_ = nullptr;
    std::vector<std::uint32_t> keptBranches_;
};

} // namespace stillpoint
