// The interpreter.
//
// It runs the interpreter tier under both clocks, and reads the thread's poll word wherever that
// tier may stop. Under the stepped clock it also runs compiled code, as a processor would: variables
// live in the registers that the compiler chose, and only a poll, a trap or a signal stops it.
#pragma once

#include "core/exec/operations.hpp"

namespace stillpoint {

/// What can happen to compiled code between its instructions, and in the middle of one.
class Processor : Pinned {
public:
    virtual ~Processor() = default;
    virtual void beforeInstruction(Mutator& mutator) = 0;
    virtual void insideUnsafeSequence(Mutator& mutator) = 0;
};

class Interpreter {
public:
    /// The processor is needed for a thread that runs compiled code, and only then.
    Interpreter(const Environment& environment, Mutator& mutator, Processor* processor = nullptr)
        : vm_{environment}, mutator_{mutator}, processor_{processor}, operations_{environment, mutator} {}

    void run();

private:
    [[nodiscard]] Frame& frame() { return *mutator_.context().frame; }
    /// Returns false if the run is over.
    bool reachBoundary();
    void work(const Instruction& instruction);
    void execute(const Instruction& instruction);
    void call();
    void enter(const CompiledMethod& code, std::byte* address);
    void leave();
    void announce(const event::Any& what);
    void announceWrites(const Instruction& instruction);

    const Environment& vm_;
    Mutator& mutator_;
    Processor* processor_;
    Operations operations_;
    std::uint32_t depth_ = 0;
};

} // namespace stillpoint
