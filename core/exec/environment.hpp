#pragma once

#include "core/exec/tiering.hpp"
#include "core/gc/gc_parts.hpp"

namespace stillpoint {

/// The services of the VM that running code calls up to. Any of them may end the run.
class Runtime : Pinned {
public:
    virtual ~Runtime() = default;

    /// In the VM, when the TLAB has no room. Returns an object to zero, or null if there is none to be had.
    virtual Ref allocateSlowly(Mutator& mutator, const NewObject& wanted) = 0;
    /// An instruction that involves other threads. One of native code's leaves the thread safe.
    virtual void call(Mutator& mutator, const Instruction& instruction) = 0;
    virtual void fail(Mutator& mutator, Failure failure, std::uint32_t operand) = 0;
    /// Stepped, while events are skipped: a thread has come to that instruction.
    virtual void passBy(Mutator& mutator, Site site) = 0;
    /// For a thread that would go on with a corrupt view of the heap, and has said why.
    virtual void endAsCorrupted() = 0;
};

/// What can happen to compiled code between its instructions, and in the middle of one, when the
/// interpreter stands in for the processor.
class Processor : Pinned {
public:
    virtual ~Processor() = default;

    virtual void beforeInstruction(Mutator& mutator) = 0;
    virtual void insideUnsafeSequence(Mutator& mutator) = 0;
    virtual void insideStub(Mutator& mutator) = 0;
};

class StaleCheck;

struct StallOptions {
    /// Stepped, how much is copied or zeroed in a tick. Under either clock, less is not announced.
    Address bytesPerTick = 4096;
    bool pageFaults = true;
    bool descheduling = true;

    bool operator==(const StallOptions&) const = default;
};

/// Everything that running code works on.
struct Environment {
    Clock& clock;
    const Program& program;
    const CodeCache& code;
    Tiering& tiering;
    Heap& heap;
    std::vector<Ref>& statics;
    std::vector<Slot>& numbers; ///< the statics that are not references
    const GcParts& gc;
    StaleCheck* staleCheck; ///< if a safeguard is off
    Runtime& runtime;
    StallOptions stalls;
    bool announcesInstructions;

    /// Whether generated code can perform the instruction by itself, when all goes well.
    [[nodiscard]] bool hasFastPath(const Instruction& instruction) const;
};

} // namespace stillpoint
