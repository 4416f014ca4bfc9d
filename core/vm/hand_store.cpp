#include "core/vm/hand_store.hpp"

#include "core/exec/stale_check.hpp"
#include "core/gc/collectors/reference_counting.hpp"
#include "core/vm/vm_state.hpp"

namespace stillpoint {

namespace {

/// Returns what it has overwritten.
Ref storeInRoot(VmState& vm, StaleCheck* staleCheck, RootSlot root, Ref value) {
    vm.vmEvents.record(event::RootSet{root, value});
    Frame* frame = isGlobal(root.kind) ? nullptr : vm.mutators[root.thread]->frames()[root.depth];
    if (staleCheck != nullptr) {
        staleCheck->noteByHand(frame, root.index, value);
    }
    if (frame == nullptr) {
        return std::exchange(vm.statics[root.index], value);
    }
    Mutator& mutator = *vm.mutators[root.thread];
    Slot& slot = frame == mutator.context().frame ? mutator.variable(root.index) : frame->slots()[root.index];
    return static_cast<Ref>(std::exchange(slot, static_cast<Slot>(value)));
}

} // namespace

void HandStore::perform(VmState& vm, StaleCheck* staleCheck) const {
    const Ref was =
        holder == Ref::Null ? storeInRoot(vm, staleCheck, root, value) : vm.heap.at(holder).slot(offset);
    if (holder != Ref::Null) {
        vm.barriers.store(&vm.vmEvents, holder, offset, value);
    }
    if (holder != Ref::Null && vm.shadow) {
        vm.shadow->follow(event::FieldStored{holder, offset, value});
    }
    if (ReferenceCounting* counts = vm.barriers.counts()) {
        counts->replace(was, value);
    }
}

} // namespace stillpoint
