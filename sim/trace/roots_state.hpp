#pragma once

#include "sim/trace/heap_state.hpp"

namespace stillpoint {

struct RootView {
    Ref value = Ref::Null;
    ObjectId object = 0;
    bool found = false;     ///< by the latest root enumeration
    Ref before = Ref::Null; ///< its value until the latest collection rewrote it
    bool transient = false; ///< known only because a collection found it, so not afterwards
};

struct FrameView {
    Site site;
    std::map<VariableId, std::int64_t> numbers;
};

/// The stacks and the roots, as a fold over events. Under the stepped clock it follows every
/// instruction. Under the live clock it holds what the latest collection found.
struct RootsState {
    explicit RootsState(const RunTables& runTables)
        : tables{&runTables}, stacks(runTables.program->declaredThreads()) {}

    /// The heap has already seen the event.
    void apply(const Event& event, const HeapState& heap);

    /// Whether the slot is strong for a full collection as things stand, leaving loaders to the trace.
    [[nodiscard]] bool isStrong(RootSlot slot) const;

    const RunTables* tables;
    std::map<RootSlot, RootView> roots;
    std::map<RootSlot, RootView> falseRoots;    ///< that the latest conservative scan found
    std::vector<std::vector<FrameView>> stacks; ///< outermost frame first
    bool enumerated = false;                    ///< since the latest snapshot of the heap
    bool complete = true;                       ///< false if some of the latest roots were not recorded

private:
    void applyInstruction(const Event& event);
    void beginEnumeration();
    void forgetEnumeration();
    /// Drops the roots of one of a thread's frames for which `drop(variable)` holds.
    template <class Drop> void dropIf(ThreadId thread, std::size_t depth, Drop drop);

    bool enumerating_ = false;
};

} // namespace stillpoint
