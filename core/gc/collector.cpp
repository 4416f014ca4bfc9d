#include "core/gc/collector.hpp"

#include "core/gc/collectors/concurrent.hpp"
#include "core/gc/collectors/copying.hpp"
#include "core/gc/collectors/generational.hpp"
#include "core/gc/collectors/mark_compact.hpp"
#include "core/gc/collectors/reference_counting.hpp"

namespace stillpoint {

std::unique_ptr<Collector> Collector::create(const GcParts& gc) {
    switch (gc.options.kind) {
    case CollectorKind::Generational: return std::make_unique<Generational>(gc);
    case CollectorKind::MarkSweep: return std::make_unique<MarkSweep>(gc);
    case CollectorKind::MarkCompact: return std::make_unique<MarkCompact>(gc);
    case CollectorKind::Copying: return std::make_unique<Copying>(gc);
    case CollectorKind::RefCount: return std::make_unique<ReferenceCounting>(gc);
    case CollectorKind::Concurrent: break;
    }
    return std::make_unique<ConcurrentMarkSweep>(gc);
}

Ref Collector::allocateWithTlab(Mutator& mutator, const NewObject& wanted, SpaceId space) const {
    Ref object = Ref::Null;
    if (gc_.options.usesTlabs) {
        object = mutator.context().tlab.refillAndAllocate(gc_.heap, space, wanted.bytes, tlabSize_);
        gc_.heap.pretoucher().keepAhead(space);
    } else if (const std::optional<Extent> claimed =
                   gc_.heap.space(space).claim(wanted.bytes, wanted.bytes)) {
        object = refAt(claimed->start);
    }
    if (object != Ref::Null) {
        gc_.heap.initialise(object, wanted);
    }
    return object;
}

Ref Collector::allocateOld(Mutator& mutator, const NewObject& wanted) const {
    Heap& heap = gc_.heap;
    const std::int64_t before = mutator.counters()[Counter::ChunksSearched];
    const Ref object = heap.allocateOld(wanted.bytes, mutator.counters(), mutator.objectLog());
    // The first look comes with the instruction.
    mutator.owed() += std::max<Ticks>(mutator.counters()[Counter::ChunksSearched] - before - 1, 0);
    if (object != Ref::Null) {
        heap.initialise(object, wanted);
    } else if (const Address free = heap.freeIn(SpaceId::Old); free >= wanted.bytes) {
        mutator.counters().add(Counter::FragmentationFailures);
        mutator.events().record(event::HeapFragmented{wordsIn(wanted.bytes), wordsIn(free),
                                                      wordsIn(heap.largestFreeIn(SpaceId::Old))});
    }
    return object;
}

void Collector::endCollection() const {
    gc_.references.end();
    gc_.observer.ended(fromSpace_);
}

} // namespace stillpoint
