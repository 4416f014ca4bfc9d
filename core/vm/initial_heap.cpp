#include "core/vm/initial_heap.hpp"

namespace stillpoint {
namespace {

Ref take(Heap& heap, SpaceId space, Address bytes) {
    const Ref room = heap.allocateIn(space, bytes);
    check(room != Ref::Null, "declared objects fit their space");
    return room;
}

Ref place(VmState& vm, const InitialObject& declared) {
    if (declared.holeBefore > 0) {
        const Address hole = addressOf(take(vm.heap, declared.space, declared.holeBefore));
        vm.heap.fill({hole, hole + declared.holeBefore});
    }
    const Ref object =
        take(vm.heap, declared.space, vm.program.classes[declared.classId].sizeFor(declared.length));
    vm.heap.initialise(object, declared.classId, declared.length);
    vm.heap.at(object).mark() = vm.heap.prototype().settled(declared.age);
    if (declared.name != noName) {
        vm.names.push_back({object, declared.name});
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
            if (vm.heap.isYoung(resolve(reference))) {
                vm.heap.cards().dirty(vm.heap.cardFor(objects[index], offset));
            }
        }
    }

    vm.observer.describeObjects(vm.heap, vm.roots);
    vm.observer.describeOccupancy(vm.heap);
    for (std::uint32_t index = 0; index < vm.statics.size(); ++index) {
        vm.statics[index] = resolve(vm.program.statics[index].initial);
        vm.vmEvents.record(event::RootSet{vm.program.slotOfStatic(index), vm.statics[index]});
    }
}

} // namespace stillpoint
