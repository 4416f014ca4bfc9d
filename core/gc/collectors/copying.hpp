// The copying collector.
//
// 1. The heap is two halves. Objects are allocated in one, by moving a pointer, and the other is empty.
// 2. When the one is full, its survivors are copied to the other (scavenger.hpp), and the two swap roles.
//
// Each survivor is moved once and garbage is never looked at, but half the heap is always idle.

#pragma once

#include "core/gc/collector.hpp"
#include "core/gc/scavenger.hpp"

namespace stillpoint {

class Copying final : public Collector {
public:
    explicit Copying(const GcParts& gc) : Collector{gc} {}

    Ref allocate(Mutator& mutator, const NewObject& wanted) override {
        return allocateWithTlab(mutator, wanted, fromSpace());
    }

    Effort collect(Effort wanted) override {
        const bool clearsSoft = wanted == Effort::ClearingSoft;
        gc().observer.began({CollectionKind::Full, Technique::Copying, clearsSoft ? 1U : 0U});
        Scavenger{gc(), {.clearsSoft = clearsSoft}, toSpace(), 0}.collect();
        flip();
        endCollection();
        return std::max(wanted, Effort::Compacting);
    }

    bool makeRoomFor(Address bytes) override { return gc().heap.freeIn(fromSpace()) >= bytes; }
};

} // namespace stillpoint
