#include "core/vm/initial_heap.hpp"
#include "core/gc/collectors/reference_counting.hpp"
#include "core/platform/check.hpp"

namespace stillpoint {
namespace {

Ref take(Heap& heap, SpaceId space, Address bytes) {
    const Ref room = heap.bump(space, bytes);
    check(room != Ref::Null, "declared objects fit their space");
    return room;
}

Ref place(VmState& vm, const InitialObject& declared) {
    if (declared.holeBefore > 0) {
        const Extent hole =
            Extent::of(take(vm.heap, declared.space, declared.holeBefore), declared.holeBefore);
        if (declared.space == SpaceId::Old && vm.heap.freeList()) {
            vm.heap.forget(refAt(hole.start));
            vm.heap.release(hole, nullptr);
        } else {
            vm.heap.fill(hole);
            vm.heap.space(declared.space).addWaste(hole.size());
        }
    }
    const Ref object =
        take(vm.heap, declared.space, vm.program.classes[declared.classId].sizeFor(declared.length));
    vm.heap.initialise(object, {declared.classId, declared.length});
    vm.heap.at(object).mark() = vm.heap.prototype().withAge(declared.age);
    if (vm.heap.classOf(object).finalizable) {
        vm.finalizers.add(object);
    }
    if (declared.name != noName) {
        vm.names.add(object, declared.name);
    }
    return object;
}

} // namespace

void buildInitialHeap(VmState& vm) {
    std::vector<Ref> objects;
    objects.reserve(vm.program.objects.size());
    for (const InitialObject& declared : vm.program.objects) {
        objects.push_back(place(vm, declared));
    }
    const auto resolve = [&](InitialRef reference) { return reference ? objects[*reference] : Ref::Null; };
    for (std::size_t index = 0; index < objects.size(); ++index) {
        for (const auto& [offset, reference] : vm.program.objects[index].references) {
            // As if a collection had just run: only cards that point into the young generation are dirty.
            vm.heap.at(objects[index]).slot(offset) = resolve(reference);
            if (vm.heap.isYoung(resolve(reference)) && !vm.heap.isYoung(objects[index])) {
                vm.heap.cards().dirty(vm.heap.cardFor(objects[index], offset));
            }
        }
    }

    vm.heap.openFreeList(nullptr);
    vm.observer.describeObjects();
    for (std::uint32_t index = 0; index < vm.statics.size(); ++index) {
        vm.statics[index] = resolve(vm.program.statics[index].initial);
        if (!vm.program.statics[index].internal) {
            vm.vmEvents.record(event::RootSet{vm.program.slotOfStatic(index), vm.statics[index]});
        }
    }
    if (ReferenceCounting* counts = vm.barriers.counts()) {
        counts->countInitialHeap();
    }
    vm.references.end();
    vm.observer.describeOccupancy();
}

} // namespace stillpoint
