// The generational collector, after HotSpot's Serial.
//
// 1. Objects are born in eden, unless they are large enough to be pretenured. Most die there.
// 2. When eden is full, a young collection copies its few survivors out (scavenger.hpp). The two
//    survivor spaces swap roles each time.
// 3. Objects that keep surviving are promoted to the old generation (age_table.hpp).
// 4. A young collection gambles that it will promote no more than usual. If the old generation has no
//    room even for that, or the gamble fails, a full collection compacts the whole heap (compactor.hpp).
//
// The old generation can be swept instead, as CMS's was. A full collection is then a mark-sweep and a
// young collection, and compacts only if promotion fails or an allocation still does.
//
// A floating boundary moves at each compaction, to give the old generation twice what is alive.

#pragma once

#include "core/gc/collectors/mark_sweep.hpp"
#include "core/gc/padded_average.hpp"
#include "core/gc/scavenger.hpp"

namespace stillpoint {

class Generational final : public MarkSweep {
public:
    explicit Generational(const GcParts& gc)
        : MarkSweep{gc}, tenuringThreshold_{gc.options.maxTenuringThreshold} {}

    Ref allocate(Mutator& mutator, const NewObject& wanted) override;
    Effort collect(Effort wanted) override;
    bool makeRoomFor(Address bytes) override;

private:
    [[nodiscard]] bool youngCollectionIsWorthTrying() const;
    /// Returns false if promotion failed.
    bool collectYoung();
    [[nodiscard]] AgeTable census() const;
    void compact(bool clearsSoft);
    /// Gives the old generation what is wanted, within limits, provided that is at least what is needed.
    void placeBoundary(Address wanted, Address needed);

    std::uint32_t tenuringThreshold_;
    PaddedAverage promoted_;
    std::optional<AgeTable> survivors_; ///< what is in from-space, if a young collection put it there
    bool promotionFailed_ = false;
    bool compacted_ = false;    ///< by the last collection
    bool takesAnyRoom_ = false; ///< even a collection left none where the object belongs
    /// The last compaction could not empty eden, and the next collection would be another. So what does not
    /// fit there goes to the old generation while it can.
    bool almostFull_ = false;
};

} // namespace stillpoint
