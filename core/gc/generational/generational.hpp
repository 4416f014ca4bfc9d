// The generational collector, after HotSpot's Serial.
//
// 1. Objects are born in eden. Most die there.
// 2. When eden is full, a young collection copies its few survivors out (scavenger.hpp). The two
//    survivor spaces swap roles each time.
// 3. Objects that keep surviving are promoted to the old generation.
// 4. When the old generation might not hold them, a full collection compacts the whole heap
//    (mark_compact.hpp).
//
// HotSpot gambles that promotion will be about as small as usual, and recovers if it fails. We start
// a young collection only when it cannot fail.
#pragma once

#include "core/gc/collector.hpp"
#include "core/gc/mark_compact.hpp"

#include <mutex>

namespace stillpoint {

class Generational final : public Collector {
public:
    Generational(Heap& heap, const Roots& roots, GcObserver& observer, const CollectorOptions& options);

    Ref allocate(Tlab& tlab, Address bytes) override;
    CollectionKind collect(CollectionKind wanted) override;
    bool makeRoomFor(Address bytes) override;

private:
    [[nodiscard]] bool promotionIsSafe() const;
    void collectYoung();

    Heap& heap_;
    const Roots& roots_;
    GcObserver& observer_;
    CollectorOptions options_;
    MarkCompact fullCollector_;
    Address tlabSize_;
    SpaceId fromSpace_ = SpaceId::Survivor0;
    std::uint32_t tenuringThreshold_;
    bool edenExhausted_ = false; ///< even a collection left no room there
    std::mutex oldAllocation_;
};

} // namespace stillpoint
