// What the instructions do, apart from arithmetic and control flow.
//
// The interpreter runs all of them through here. Generated code has its own fast paths, and comes
// here for everything else: a full TLAB, a failed check, an armed poll, a call into the VM.
#pragma once

#include "core/code/code_cache.hpp"
#include "core/thread/mutator.hpp"

namespace stillpoint {

/// The services of the VM that running code calls up to. Any of them may end the run.
class Runtime : Pinned {
public:
    virtual ~Runtime() = default;

    /// When the TLAB has no room. Returns zeroed memory, or null if the run is over.
    virtual Ref allocateSlowly(Mutator& mutator, Address bytes) = 0;
    virtual void name(Ref object, std::uint32_t name) = 0;
    /// An instruction that `callsVm()`.
    virtual void call(Mutator& mutator, const Instruction& instruction) = 0;
    virtual void fail(Mutator& mutator, Failure failure, std::uint32_t operand) = 0;
};

/// Everything that running code works on.
struct Environment {
    Clock& clock;
    const Program& program;
    const CodeCache& code;
    Heap& heap;
    std::vector<Ref>& statics;
    Runtime& runtime;
    EventDetail detail; ///< what mutators record as they go
};

class Operations {
public:
    Operations(const Environment& environment, Mutator& mutator) : vm_{environment}, mutator_{mutator} {}

    /// Performs the innermost frame's current instruction. Of a Call, that is the stack check.
    void perform();

private:
    void allocate(const Instruction& instruction);
    void checkStack(const CompiledMethod& callee);
    /// The offset in operand `a` that the instruction accesses, or 0 once it has failed.
    [[nodiscard]] std::uint32_t locate(const Instruction& instruction);
    void store(Ref holder, std::uint32_t offset, Ref value);

    const Environment& vm_;
    Mutator& mutator_;
};

} // namespace stillpoint
