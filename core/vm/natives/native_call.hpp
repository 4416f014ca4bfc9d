#pragma once

#include "core/code/natives.hpp"
#include "core/exec/arithmetic.hpp"
#include "core/vm/vm_state.hpp"

#include <span>

namespace stillpoint {

/// One call of a native method. A reference that it has read is stale once the thread has been safe.
struct NativeCall {
    VmState& vm;
    Mutator& mutator;
    const Instruction& instruction;

    [[nodiscard]] Native which() const { return static_cast<Native>(instruction.index); }
    [[nodiscard]] const JavaTables& java() const { return vm.program.javaTables(); }

    template <class Type = std::int32_t> [[nodiscard]] Type argument(std::size_t index) const {
        return numberIn<Type>(mutator.variable(instruction.arguments[index]));
    }
    /// Of an array, which is empty if it is null.
    template <class Element> [[nodiscard]] std::span<Element> elements(std::size_t index) const {
        const Ref array = argument<Ref>(index);
        return {reinterpret_cast<Element*>(vm.heap.at(array).bytes() + firstElementOffset),
                array != Ref::Null ? vm.heap.lengthOf(array) : 0};
    }

    /// Says what a static now holds.
    void announceRoot(StaticId slot, Ref value) const {
        if (vm.options.detail.instructions) {
            mutator.events().record(event::RootSet{vm.program.slotOfStatic(slot), value});
        }
    }
};

// Each performs one group of the natives, and returns the result.

[[nodiscard]] Slot performOnText(const NativeCall& call);
[[nodiscard]] Slot performInquiry(const NativeCall& call);
[[nodiscard]] Slot performOnMemory(const NativeCall& call);

[[nodiscard]] std::string utf8Of(std::u16string_view text);

} // namespace stillpoint
