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

inline void Marker::markNext() {
    scanNext(
        [this](Ref holder, Address offset) { keepAlive(loadShared(gc().heap.at(holder).slot(offset))); });
}

bool Marker::markSome() {
    for (int left = gc().observer.batch(); left > 0 && hasGrey(); --left) {
        markNext();
    }
    return hasGrey();
}

void Marker::drain() {
    while (hasGrey()) {
        markNext();
    }
}

} // namespace stillpoint
