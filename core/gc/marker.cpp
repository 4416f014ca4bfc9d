#include "core/gc/marker.hpp"

#include "core/gc/conservative_roots.hpp"

namespace stillpoint {

void Marker::markReachableObjects() {
    traceRoots();
    if (gc().options.scansConservatively) {
        const GcObserver::Indivisible together{gc().observer};
        scanFramesConservatively(gc(), *this,
                                 [this](RootSlot slot, Ref value) { return traceRoot(slot, value); });
    }
    gc().observer.phase(Phase::Mark);
    finish();
}

inline void Marker::follow(Ref holder, Address offset) {
    keepAlive(loadShared(heap_.at(holder).slot(offset)));
}

bool Marker::markSome() {
    for (int left = gc().observer.batch(); left > 0 && hasGrey(); --left) {
        scanNext([this](Ref holder, Address offset) { follow(holder, offset); });
    }
    return hasGrey();
}

[[gnu::flatten]] void Marker::drain() {
    const auto followField = [this](Ref holder, Address offset) { follow(holder, offset); };
    while (isDepthFirst() && hasGrey()) {
        scanNext(followField);
    }
    const auto scanObject = [&](Ref object) { scan(object, followField); };
    for (Lookahead<Ref> ahead{mayLookAhead()}; hasGrey() || !ahead.empty();) {
        if (hasGrey()) {
            const Ref object = takeGrey();
            ahead.put(object, heap_.at(object).bytes() + classOffset, scanObject);
        } else {
            ahead.useOldest(scanObject);
        }
    }
}

} // namespace stillpoint
