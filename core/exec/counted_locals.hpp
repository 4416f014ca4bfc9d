// Under reference counting, a local is a reference like any other. So the interpreter tells us when a
// variable is given one, and when it lets go of one: by being overwritten, by being a temporary whose
// statement is over, or with its frame.

#pragma once

#include "core/exec/environment.hpp"
#include "core/gc/collectors/reference_counting.hpp"

namespace stillpoint {

class CountedLocals {
public:
    CountedLocals(ReferenceCounting& counts, Mutator& mutator) : counts_{counts}, mutator_{mutator} {}

    /// What the instruction is about to overwrite.
    [[nodiscard]] Ref oldResult(const Instruction& instruction) const {
        return holdsReference(instruction.result) ? mutator_.reference(instruction.result) : Ref::Null;
    }

    /// After an instruction that has been performed. `next` is the pc of the next.
    void update(const Instruction& instruction, Ref overwritten, std::uint32_t next) const {
        // A load from a shared slot has raised the count already.
        if (holdsReference(instruction.result) &&
            (instruction.op == Op::Move || instruction.op == Op::GetHandle || instruction.op == Op::New)) {
            counts_.retain(mutator_, mutator_.reference(instruction.result));
        }
        counts_.drop(mutator_, overwritten);
        for (const VariableId variable : {instruction.a, instruction.b, instruction.result}) {
            if (holdsReference(variable) && !mutator_.context().frame->code->holds(next, variable)) {
                letGo(variable);
            }
        }
    }

    void dropFrame() const {
        for (VariableId variable = 0; variable < mutator_.context().frame->code->method().variables.size();
             ++variable) {
            if (holdsReference(variable)) {
                letGo(variable);
            }
        }
    }

private:
    [[nodiscard]] bool holdsReference(VariableId variable) const {
        return variable != noVariable &&
               mutator_.context().frame->code->method().variables[variable].type == Type::Reference;
    }
    void letGo(VariableId variable) const {
        counts_.drop(mutator_, static_cast<Ref>(std::exchange(mutator_.variable(variable), 0)));
    }

    ReferenceCounting& counts_;
    Mutator& mutator_;
};

} // namespace stillpoint
