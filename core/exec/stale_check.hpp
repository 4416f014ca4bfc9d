// Catching the first use of a stale reference, when a safeguard is off.
//
// 1. Beside each variable, static, handle and field, note which object it is meant to refer to
//    (gc/shadow_table.hpp). An instruction that copies a reference copies the note.
// 2. If the reference was good when it was written, also note that write. It is the one that put the
//    reference where the collector then failed to look.
// 3. Before an instruction uses a reference, compare it with where that object really is. If they
//    differ, tell the whole story and end the run.

#pragma once

#include "core/exec/environment.hpp"

namespace stillpoint {

class StaleCheck : Pinned {
public:
    StaleCheck(ShadowTable& table, Clock& clock, const Heap& heap, const Roots::Tables& roots)
        : table_{table}, clock_{clock}, heap_{heap}, roots_{roots} {}

    [[nodiscard]] ShadowTable& table() const { return table_; }
    /// Once the heap has been built.
    void noteStatics();

    /// Just before the innermost frame's instruction. Returns false if it would use a stale reference.
    [[nodiscard]] bool admit(Mutator& mutator, const Instruction& instruction);
    /// Just after the innermost frame's variable has been given a reference that came from the VM.
    void noteFresh(Mutator& mutator, VariableId variable);

    /// The user has put a reference in a static, or with a frame, in that frame's variable.
    void noteByHand(const Frame* frame, std::uint32_t index, Ref value) {
        (frame != nullptr ? variables_[{frame, index}] : statics_[index]) =
            Meaning{.object = table_.at(value)};
    }

private:
    using Meaning = ShadowTable::Meaning;

    [[nodiscard]] Meaning& meaningOf(Mutator& mutator, VariableId variable) {
        return variables_[{mutator.context().frame, variable}];
    }
    [[nodiscard]] bool isGood(Mutator& mutator, Ref value, const Meaning& meaning) const;
    [[nodiscard]] Meaning written(Mutator& mutator, Ref value, const Meaning& meaning) const;
    [[nodiscard]] Address offsetFor(const Instruction& instruction, Ref holder) const;
    void copyNotes(Mutator& mutator, const Instruction& instruction);
    void copyFieldNotes(Mutator& mutator, const Instruction& instruction);

    ShadowTable& table_;
    Clock& clock_;
    const Heap& heap_;
    const Roots::Tables& roots_;
    std::map<std::pair<const Frame*, VariableId>, Meaning> variables_;
    std::map<std::pair<ThreadId, std::size_t>, Meaning> handles_;
    std::vector<Meaning> statics_;
};

} // namespace stillpoint
