// Compiling is deciding where a thread may stop.
//
// 1. Place the polls.
// 2. Give each variable a home, in a register or a slot.
// 3. Work out which variables the frame holds on to before each instruction.
// 4. Write an OopMap for each instruction at which the frame may be scanned.
//
// The interpreter tier goes through the same steps, and both executors run the result.
#pragma once

#include "core/code/liveness.hpp"
#include "core/code/oop_map.hpp"
#include "core/code/poll_placement.hpp"

namespace stillpoint {

class CompiledMethod {
public:
    CompiledMethod(CodeId codeId, Method source, Tier tier, const CompileOptions& options);

    [[nodiscard]] CodeId id() const { return id_; }
    [[nodiscard]] Tier tier() const { return tier_; }
    [[nodiscard]] const Method& method() const { return method_; }
    [[nodiscard]] const std::vector<Instruction>& instructions() const { return method_.instructions; }
    [[nodiscard]] const std::vector<LoopVerdict>& loops() const { return loops_; }
    [[nodiscard]] bool stopsAnywhere() const { return stopsAnywhere_; }
    [[nodiscard]] bool omitsDeadLocals() const { return omitsDeadLocals_; }

    [[nodiscard]] Location home(VariableId variable) const { return homes_[variable]; }
    /// Where the variable is while the frame is suspended at `pc`. A callee may use every register,
    /// so across a call everything is in its slot.
    [[nodiscard]] Location locationAt(std::uint32_t pc, VariableId variable) const;
    /// Whether the frame holds on to the variable before instruction `pc`.
    [[nodiscard]] bool holds(std::uint32_t pc, VariableId variable) const { return held_[pc][variable]; }

    /// Calls `visit(variable, register index)` for each register to spill around the call at `pc`.
    template <class Visit> void forEachSpill(std::uint32_t pc, Visit visit) const {
        for (const VariableId variable : inRegisters_) {
            if (holds(pc, variable)) {
                visit(variable, homes_[variable].index);
            }
        }
    }

    /// The map that is valid before instruction `pc`, if there is one.
    [[nodiscard]] const OopMap* mapAt(std::uint32_t pc) const;
    [[nodiscard]] std::int64_t mapBytes() const;

private:
    void findHeldVariables();
    void writeMaps();

    CodeId id_;
    Method method_;
    Tier tier_;
    bool stopsAnywhere_;
    bool omitsDeadLocals_;
    std::vector<LoopVerdict> loops_;
    std::vector<Location> homes_;
    std::vector<VariableId> inRegisters_;
    std::vector<VariableSet> held_;
    std::vector<OopMap> maps_;
    std::vector<std::optional<std::uint32_t>> mapIndex_;
};

} // namespace stillpoint
