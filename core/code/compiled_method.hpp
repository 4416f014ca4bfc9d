// Compiling is deciding where a thread may stop.
//
// 1. In C2, inline small methods. Place the polls, and in tiered code the counters.
// 2. In C2, remove the computations that neither the program nor a safepoint needs.
// 3. Work out which variables the frame holds on to before each instruction.
// 4. Give each variable a home, in a register or a slot.
// 5. Write an OopMap for each instruction at which the frame may be scanned, and debug information
//    for each at which it may go on after a stop.
//
// The interpreter tier goes through the same steps, and both executors run the result.
#pragma once

#include "core/code/dead_code.hpp"
#include "core/code/debug_info.hpp"
#include "core/code/inliner.hpp"
#include "core/code/poll_placement.hpp"
#include "core/code/table_size.hpp"
#include "core/platform/clock.hpp"

#include <map>

namespace stillpoint {

/// A method, together with the tier of the threads that call it. It may be compiled several ways.
using FamilyId = std::uint32_t;

class CompiledMethod {
public:
    struct Identity {
        CodeId id = 0;
        FamilyId family = 0;
        Tier tier = Tier::Interpreter;
        bool counts = false; ///< its calls and back edges, so as to move up a tier
    };

    CompiledMethod() = default; ///< to be filled in from a recording
    CompiledMethod(const Identity& identity, Method source, const CompileOptions& options,
                   const std::function<Callee(std::uint32_t)>& calleeOf);

    [[nodiscard]] CodeId id() const { return identity_.id; }
    [[nodiscard]] FamilyId family() const { return identity_.family; }
    [[nodiscard]] Tier tier() const { return identity_.tier; }
    [[nodiscard]] bool isCompiled() const { return tier() != Tier::Interpreter; }
    [[nodiscard]] const Method& method() const { return method_; }
    [[nodiscard]] const std::vector<Instruction>& instructions() const { return method_.instructions; }
    [[nodiscard]] const std::vector<LoopVerdict>& loops() const { return loops_; }
    [[nodiscard]] bool returnLacksPoll() const;
    /// The innermost loop that holds this line, passing over any that has no poll but hardly goes round.
    [[nodiscard]] const LoopVerdict* loopAt(std::uint32_t line) const;
    [[nodiscard]] bool stopsAnywhere() const { return stopsAnywhere_; }
    [[nodiscard]] bool omitsDeadLocals() const { return omitsDeadLocals_; }
    /// What became of each of the source's instructions.
    [[nodiscard]] const std::vector<Fate>& fates() const { return fates_; }
    /// Where to go on from that place in the source.
    [[nodiscard]] std::uint32_t pcOf(std::uint32_t bci) const;

    [[nodiscard]] Location home(VariableId variable) const { return homes_[variable]; }
    /// Where the variable is while the frame is suspended at `pc`. A callee may use every register,
    /// so across a call everything is in its slot.
    [[nodiscard]] Location locationAt(std::uint32_t pc, VariableId variable) const;
    /// Whether the frame holds on to the variable before instruction `pc`.
    [[nodiscard]] bool holds(std::uint32_t pc, VariableId variable) const { return held_[pc][variable]; }

    /// Whether it does so while the call at `pc` is under way. A class file's arguments are then the callee's.
    [[nodiscard]] bool holdsAcross(std::uint32_t pc, VariableId variable) const;
    /// Whether it needs a value when a frame begins at `pc`. A map may name a script's local at any time.
    [[nodiscard]] bool needsValueAt(std::uint32_t pc, VariableId variable) const {
        return !method_.java || holds(pc, variable);
    }

    /// Calls `visit(variable, register index)` for each register to spill around the call at `pc`.
    template <class Visit> void forEachSpill(std::uint32_t pc, Visit visit) const {
        for (const VariableId variable : inRegisters_) {
            if (holdsAcross(pc, variable)) {
                visit(variable, homes_[variable].index);
            }
        }
    }

    // Each is valid before instruction `pc`, if there is one.
    [[nodiscard]] const OopMap* mapAt(std::uint32_t pc) const;
    [[nodiscard]] const DebugInfo* debugInfoAt(std::uint32_t pc) const;
    /// What a map would say there, whether or not there is one. A JVM could not ask this afterwards.
    [[nodiscard]] OopMap workOutMap(std::uint32_t pc, bool spilled) const;
    /// The source's variables that are held there, which is all that on-stack replacement needs.
    [[nodiscard]] DebugInfo stateAt(std::uint32_t pc) const;

    /// The interpreter's tables count for nothing: HotSpot works its maps out on demand.
    [[nodiscard]] TableSize mapSize() const;
    [[nodiscard]] TableSize debugInfoSize() const;

    /// In nanoseconds of real time under either clock, for the steps above.
    [[nodiscard]] Time compileTime() const { return compileTime_; }

private:
    friend struct StoredParts;

    /// Whether a thread can be stopped in the middle of it: in a callee, or in the VM.
    [[nodiscard]] bool mayStopWithin(const Instruction& instruction) const;
    [[nodiscard]] bool mayStopBefore(const Instruction& instruction) const;
    [[nodiscard]] VariableSet referenceLocals() const;
    void addLocalSets(std::vector<VariableSet>& reads) const;
    [[nodiscard]] std::vector<VariableSet> debugReads(const std::vector<VariableSet>& sourceLive) const;
    [[nodiscard]] DebugInfo describe(std::uint32_t bci, const VariableSet& variables) const;
    void addCounters(std::int64_t threshold);
    void writeMaps();
    void writeDebugInfo(const std::vector<VariableSet>& sourceLive);
    template <class Add> [[nodiscard]] TableSize sizeOfTable(Add add) const;

    Identity identity_;
    Method method_;
    std::size_t sourceVariables_ = 0;
    bool stopsAnywhere_ = false;
    bool omitsDeadLocals_ = false;
    bool copiesInPieces_ = false;
    std::vector<Fate> fates_;
    std::vector<LoopVerdict> loops_;
    std::vector<Location> homes_;
    std::vector<VariableId> inRegisters_;
    std::vector<VariableSet> held_;
    std::vector<OopMap> maps_;
    std::vector<std::optional<std::uint32_t>> mapIndex_;
    std::map<std::uint32_t, DebugInfo> debugInfo_;
    Time compileTime_ = 0;
};

} // namespace stillpoint
