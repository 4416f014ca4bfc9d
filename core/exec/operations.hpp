// What the instructions do, apart from calls and returns.
//
// The interpreter runs all of them through here. Generated code has its own fast paths, and comes
// here for everything else: a full TLAB, a failed check, an armed poll, a call into the VM.
#pragma once

#include "core/exec/environment.hpp"

namespace stillpoint {

class Operations {
public:
    Operations(const Environment& environment, Mutator& mutator, Processor* processor = nullptr)
        : vm_{environment}, mutator_{mutator}, processor_{processor} {}

    /// Performs the innermost frame's instruction at `pc`, and returns the pc of the next.
    std::uint32_t perform(std::uint32_t pc);

private:
    [[nodiscard]] Slot operand(VariableId variable, std::int64_t otherwise = 0) {
        return variable != noVariable ? mutator_.variable(variable) : static_cast<Slot>(otherwise);
    }
    [[nodiscard]] bool isTaken(const Instruction& branch);
    void access(const Instruction& instruction);
    void allocate(const Instruction& instruction);
    void introduce(Ref object, const Instruction& instruction);
    void useStatic(const Instruction& instruction);
    /// Fails, and returns false, if that loader's classes have been unloaded.
    [[nodiscard]] bool useLoader(StaticId loader);
    void hash(const Instruction& instruction);
    /// The offset in operand `a` that the instruction accesses, or 0 once it has failed.
    [[nodiscard]] std::uint32_t locate(const Instruction& instruction);
    void useHandle(const Instruction& instruction);
    void useAddress(const Instruction& instruction);
    void copyArray(const Instruction& instruction);

    const Environment& vm_;
    Mutator& mutator_;
    Processor* processor_;
};

} // namespace stillpoint
