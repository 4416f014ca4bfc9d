#pragma once

#include "core/gc/observer.hpp"

namespace stillpoint {

struct CollectorOptions {
    std::uint32_t maxTenuringThreshold = MarkWord::maxAge;
};

/// Decides where objects go, and takes their memory back.
class Collector : Pinned {
public:
    virtual ~Collector() = default;

    /// On a mutator whose TLAB has no room. Returns memory to zero, or null if it is time to collect.
    virtual Ref allocate(Tlab& tlab, Address bytes) = 0;

    /// At a safepoint, with the TLABs retired. Returns what it did, which may be more than was asked.
    virtual CollectionKind collect(CollectionKind wanted) = 0;

    /// After a collection: gets ready for an allocation of this size, or says that it cannot be met
    /// without collecting more.
    virtual bool makeRoomFor(Address bytes) = 0;
};

} // namespace stillpoint
