// The mark-compact collector.
//
// 1. The heap is one space, and objects are allocated by moving a pointer.
// 2. When it is full, the survivors slide to its start (compactor.hpp), in the order that they were in.
//
// No memory is idle and none is fragmented, but each collection goes over the survivors four times.

#pragma once

#include "core/gc/collector.hpp"
#include "core/gc/compactor.hpp"

namespace stillpoint {

class MarkCompact final : public Collector {
public:
    explicit MarkCompact(const GcParts& gc) : Collector{gc}, compactor_{gc} {}

    Ref allocate(Mutator& mutator, const NewObject& wanted) override {
        return allocateWithTlab(mutator, wanted, SpaceId::Old);
    }

    Effort collect(Effort wanted) override {
        compactor_.collect({SpaceId::Old}, wanted == Effort::ClearingSoft);
        endCollection();
        return std::max(wanted, Effort::Compacting);
    }

private:
    Compactor compactor_;
};

} // namespace stillpoint
