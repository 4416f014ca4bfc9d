#pragma once

#include "core/gc/gc_parts.hpp"

#include <memory>

namespace stillpoint {

/// How hard a collection tries. An allocation that still fails leads to the next.
enum class Effort : std::uint8_t { Young, Full, Compacting, ClearingSoft };

/// Decides where objects go, and takes their memory back.
class Collector : Pinned {
public:
    static std::unique_ptr<Collector> create(const GcParts& gc);
    virtual ~Collector() = default;

    /// On a mutator whose TLAB has no room. Returns an object with its header and nothing else, or null
    /// if it is time to collect.
    virtual Ref allocate(Mutator& mutator, const NewObject& wanted) = 0;
    /// At a safepoint, with the TLABs retired. Returns the greatest effort that has nothing more to
    /// give, which may be more than was asked.
    virtual Effort collect(Effort wanted) = 0;
    /// After a collection: gets ready for an allocation of this size, or says that it cannot be met
    /// without collecting more.
    virtual bool makeRoomFor(Address bytes) { return gc_.heap.largestFreeIn(SpaceId::Old) >= bytes; }
    /// The half, or the survivor space, that has objects in it.
    [[nodiscard]] SpaceId fromSpace() const { return fromSpace_; }

protected:
    explicit Collector(const GcParts& gc)
        : gc_{gc},
          tlabSize_{Tlab::desiredSize(gc.heap.layout(), gc.roots.tables().program.declaredThreads())} {}

    [[nodiscard]] const GcParts& gc() const { return gc_; }
    [[nodiscard]] Address tlabSize() const { return tlabSize_; }
    Ref allocateWithTlab(Mutator& mutator, const NewObject& wanted, SpaceId space) const;
    /// With the allocation lock held.
    Ref allocateOld(Mutator& mutator, const NewObject& wanted) const;

    [[nodiscard]] SpaceId toSpace() const { return otherSurvivor(fromSpace_); }
    void flip() { fromSpace_ = toSpace(); }
    void endCollection() const;

private:
    const GcParts& gc_;
    Address tlabSize_;
    SpaceId fromSpace_ = SpaceId::Survivor0;
};

} // namespace stillpoint
