#include "core/vm/skip.hpp"

namespace stillpoint {

namespace {

void describeHeap(VmState& vm) {
    const auto forEachTlab = [&](auto visit) {
        for (const auto& mutator : vm.mutators) {
            visit(Extent{mutator->context().tlab.top, mutator->context().tlab.end});
        }
    };
    // The unused part of a TLAB cannot be walked, and must be left zeroed.
    forEachTlab([&](Extent unused) { vm.heap.fill(unused); });
    vm.observer.describeObjectsIfFewerThan(mostObjectsFollowed);
    forEachTlab([&](Extent unused) { vm.heap.zero(unused); });
}

void describeStack(VmState& vm, Mutator& mutator) {
    for (std::uint32_t depth = 0; Frame* frame : mutator.frames()) {
        vm.vmEvents.record(event::FrameFound{frame->site(), mutator.id(), depth});
        const bool innermost = frame == mutator.context().frame;
        const std::vector<Variable>& variables = frame->code->method().variables;
        for (VariableId variable = 0; variable < variables.size(); ++variable) {
            if (!(innermost ? frame->code->holds(frame->pc, variable)
                            : frame->code->holdsAcross(frame->pc, variable))) {
                continue;
            }
            const Slot value = innermost ? mutator.variable(variable) : frame->slots()[variable];
            if (variables[variable].type == Type::Reference) {
                vm.vmEvents.record(event::RootSet{Roots::slotOf(RootKind::Frame, mutator, depth, variable),
                                                  static_cast<Ref>(value)});
            } else {
                mutator.events().record(event::NumberSet{static_cast<std::int64_t>(value), variable});
            }
        }
        ++depth;
    }
    if (mutator.context().frame != nullptr && isUnsafe(mutator.status().state)) {
        mutator.events().record(event::Executed{mutator.context().frame->site()});
    }
}

} // namespace

void beginSkip(VmState& vm) {
    vm.vmEvents.record(event::SnapshotSkipped{});
    vm.events.skipping = true;
}

void endSkip(VmState& vm, EventWriter& events) {
    vm.events.skipping = false;
    describeHeap(vm);
    for (StaticId slot = 0; slot < vm.statics.size(); ++slot) {
        if (vm.statics[slot] != Ref::Null || !vm.program.statics[slot].internal) {
            vm.vmEvents.record(event::RootSet{vm.program.slotOfStatic(slot), vm.statics[slot]});
        }
    }
    for (std::uint32_t index = vm.finalizers.taken(); const Ref object : vm.finalizers.queue()) {
        vm.vmEvents.record(event::RootSet{{.kind = RootKind::FinalizerQueue, .index = index++}, object});
    }
    for (const auto& mutator : vm.mutators) {
        describeStack(vm, *mutator);
    }
    events.record(event::SkipEnded{});
}

} // namespace stillpoint
