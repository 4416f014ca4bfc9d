// The interpreter, which every thread starts in and comes back to.
//
// It runs the interpreter tier under both clocks, and reads the thread's poll word wherever that
// tier may stop. Live, it hands a compiled frame to the machine, and takes over again when that has
// a tier to change or native code to run; a Java program's interpreted frames it hands to threaded_code.hpp
// in the same way. Stepped, it runs compiled code itself, as a processor
// would: variables live in the registers that the compiler chose, and only a poll, a trap or a signal
// stops it.
//
// An exception is always the interpreter's to deliver. It takes frames off until one is at a call that
// has a handler, and goes on there, in that frame's own code.
//
// Native code runs while a collector may be scanning its thread's frame. So it leaves the frame's pc
// where it was on entry, keeps its own, and touches no reference until it has left the safe state.
#pragma once

#include "core/exec/operations.hpp"
#include "core/exec/threaded_code.hpp"

namespace stillpoint {

/// Runs the innermost frame's machine code, from its pc and with the thread's saved registers.
class MachineRunner : Pinned {
public:
    enum class Exit : std::uint8_t {
        Returned = 1, ///< from the innermost frame, which is still there
        HandedOver,   ///< the innermost frame's instruction is for the interpreter to perform
        Left,         ///< the innermost frame can go on, in whatever code
    };

    virtual ~MachineRunner() = default;
    virtual Exit runMachineCode() = 0;
};

class Interpreter {
public:
    /// Stepped.
    Interpreter(const Environment& environment, Mutator& mutator, Processor& processor)
        : vm_{environment}, mutator_{mutator}, processor_{&processor} {}
    /// Live.
    Interpreter(const Environment& environment, Mutator& mutator, MachineRunner& machine,
                const ThreadedCode& threaded)
        : vm_{environment}, mutator_{mutator}, machine_{&machine}, threaded_{&threaded} {}

    void run();

private:
    [[nodiscard]] Frame& frame() { return *mutator_.context().frame; }
    /// The processor, if it is what runs the current instruction.
    [[nodiscard]] Processor* processor();
    void runMachineCode();
    void runNativeCode();
    void step();
    /// Returns false if the instruction must not be performed: the run is over, or the frame invalid.
    bool reachBoundary();
    void work(const Instruction& instruction);
    std::uint32_t perform(std::uint32_t pc);
    /// Returns false, and ends the run, if the instruction would use a stale reference.
    bool admit(const Instruction& instruction);
    void settle();
    [[nodiscard]] std::optional<FamilyId> calleeOf(const Instruction& call);
    /// That one if its frame fits there. If not, the method that throws, or none once the run has failed.
    [[nodiscard]] std::optional<FamilyId> unlessOverflowing(FamilyId callee, std::byte* address);
    [[nodiscard]] std::byte* stackLimit() const;
    void call();
    /// The arguments are in the frame's slots.
    void enter(const CompiledMethod& code, std::byte* address);
    /// Returns the frame that is the innermost afterwards, still at its call.
    Frame* popFrame();
    void leave(Slot result);
    void unwind(VariableId exception);
    /// Of the innermost frame, if it needs the value when it goes on at `pc`.
    void deliver(VariableId variable, Slot value, std::uint32_t pc);
    void arriveAt(Site site);
    [[nodiscard]] bool announces() const {
        return vm_.announcesInstructions && !mutator_.events().skipping();
    }
    void announce(const event::Any& what);
    void announceWrites(const Instruction& instruction);

    const Environment& vm_;
    Mutator& mutator_;
    Processor* processor_ = nullptr;
    MachineRunner* machine_ = nullptr;
    const ThreadedCode* threaded_ = nullptr;
    std::uint32_t depth_ = 0; ///< stepped only
    /// While a StackOverflowError is being made: where the frames that make it begin.
    std::byte* overflowAt_ = nullptr;
};

} // namespace stillpoint
