// Natives that read and write what bytecode cannot: the VM's own slots, whole objects, and fields atomically.
#include "core/vm/natives/native_call.hpp"

#include <cstring>

namespace stillpoint {

namespace {

template <class Number> std::atomic_ref<Number> fieldOf(const NativeCall& call) {
    return std::atomic_ref{
        *reinterpret_cast<Number*>(call.vm.heap.at(call.argument<Ref>(0)).bytes() + call.argument(1))};
}

template <class Number>
Slot swapIn(std::atomic_ref<Number> place, const NativeCall& call, std::size_t first) {
    auto expected = call.argument<Number>(first);
    return slotFor(place.compare_exchange_strong(expected, call.argument<Number>(first + 1)));
}

Ref claimRoot(const NativeCall& call) {
    Ref held = Ref::Null;
    if (std::atomic_ref{call.vm.statics[call.argument(0)]}.compare_exchange_strong(held,
                                                                                   call.argument<Ref>(1))) {
        held = call.argument<Ref>(1);
        call.announceRoot(call.argument(0), held);
    }
    return held;
}

void copyFields(const NativeCall& call) {
    const Heap& heap = call.vm.heap;
    const Ref from = call.argument<Ref>(0);
    const Ref to = call.argument<Ref>(1);
    Address done = firstFieldOffset;
    const auto copyUpTo = [&](Address end) {
        std::memcpy(heap.at(to).bytes() + done, heap.at(from).bytes() + done, end - done);
        done = end + sizeof(Ref);
    };
    heap.forEachReference(from, [&](Address offset) {
        copyUpTo(offset);
        call.vm.barriers.store(call.mutator, to, offset, loadShared(heap.at(from).slot(offset)));
    });
    copyUpTo(heap.sizeOf(from));
}

bool enqueue(const NativeCall& call) {
    VmState& vm = call.vm;
    const std::scoped_lock lock{vm.references.queueLock()};
    const Ref reference = call.argument<Ref>(0);
    const Ref queue = loadShared(vm.heap.at(reference).slot(queueOffset));
    if (queue != Ref::Null) {
        vm.barriers.store(call.mutator, reference, nextQueuedOffset,
                          loadShared(vm.heap.at(queue).slot(queueHeadOffset)));
        vm.barriers.store(call.mutator, queue, queueHeadOffset, reference);
        vm.barriers.store(call.mutator, reference, queueOffset, Ref::Null);
    }
    return queue != Ref::Null;
}

} // namespace

Slot performOnMemory(const NativeCall& call) {
    switch (call.which()) {
    case Native::Root: return slotFor(loadShared(call.vm.statics[call.argument(0)]));
    case Native::ClaimRoot: return slotFor(claimRoot(call));
    case Native::Number: return std::atomic_ref{call.vm.numbers[call.argument(0)]}.load();
    case Native::SwapNumber: return swapIn(std::atomic_ref{call.vm.numbers[call.argument(0)]}, call, 1);
    case Native::CopyFields: copyFields(call); return 0;
    case Native::AddInt: return fieldOf<std::uint32_t>(call).fetch_add(call.argument<std::uint32_t>(2));
    case Native::AddLong: return fieldOf<Slot>(call).fetch_add(call.argument<Slot>(2));
    case Native::SwapInt: return swapIn(fieldOf<std::uint32_t>(call), call, 2);
    case Native::SwapLong: return swapIn(fieldOf<Slot>(call), call, 2);
    case Native::SwapReference:
        return slotFor(call.vm.barriers.swap(call.mutator, call.argument<Ref>(0), call.argument(1),
                                             call.argument<Ref>(2), call.argument<Ref>(3)));
    default: return slotFor(enqueue(call));
    }
}

} // namespace stillpoint
