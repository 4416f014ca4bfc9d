#include "core/gc/collectors/concurrent.hpp"

namespace stillpoint {

Ref ConcurrentMarkSweep::allocate(Mutator& mutator, const NewObject& wanted) {
    const std::scoped_lock lock{gc().heap.allocationLock()};
    const Ref object = allocateOld(mutator, wanted);
    if (inCycle_ && object != Ref::Null) {
        newborn_.push_back(object);
    }
    return object;
}

bool ConcurrentMarkSweep::wantsCycle() const {
    return gc().heap.usedIn(SpaceId::Old) * 100 >=
           gc().heap.layout()[SpaceId::Old].size() * gc().options.triggerPercent;
}

void ConcurrentMarkSweep::initialMark() {
    gc().observer.began({CollectionKind::Full, Technique::Concurrent, 0});
    CardTable& cards = gc().heap.cards();
    cards.forEachDirty(gc().heap.layout()[SpaceId::Old], [&](Card card) {
        cards.clean(card);
        gc().observer.note(event::CardChanged{card, 0});
    });
    inCycle_ = true;
    gc().barriers.setMarking(true);
    marker_ = std::make_unique<Marker>(gc(), marks(), Tracer::Plan{.concurrent = true});
    marker_->traceRoots();
}

void ConcurrentMarkSweep::mark(const std::function<bool()>& yield) {
    gc().observer.phase(Phase::Mark);
    // Mutators may log for ever. What they log after our second look is left for the remark.
    for (int look = 0; look < 2; ++look) {
        {
            const std::scoped_lock lock{gc().heap.allocationLock()};
            markNewborn();
        }
        traceLogged();
        while (marker_->markSome()) {
            if (!yield()) {
                return;
            }
        }
    }
}

void ConcurrentMarkSweep::markNewborn() {
    for (const Ref object : newborn_) {
        if (!sweeper_ || !sweeper_->hasPassed(object)) {
            marks().mark(object);
        }
    }
    newborn_.clear();
}

void ConcurrentMarkSweep::traceLogged() {
    for (const Ref object : gc().barriers.takeLogged()) {
        marker_->keepAlive(object);
    }
}

void ConcurrentMarkSweep::remark() {
    markNewborn();
    if (!gc().options.snapshotBarrier) {
        marker_->traceRoots(); // a store into a variable has no barrier
    }
    gc().observer.phase(Phase::Remark);
    rescanDirtyCards();
    traceLogged();
    marker_->finish();
    gc().barriers.setMarking(false);
    marker_.reset();
    sweeper_ = std::make_unique<Sweeper>(gc(), marks());
}

void ConcurrentMarkSweep::rescanDirtyCards() {
    const Heap& heap = gc().heap;
    const Extent space = heap.layout()[SpaceId::Old];
    heap.cards().forEachDirty(space, [&](Card card) {
        gc().observer.step(event::CardScanned{card});
        heap.forEachReferenceOn(card, space.end, [&](Ref holder, Address offset) {
            if (marks().isMarked(holder) &&
                (offset != referentOffset || !heap.classOf(holder).isReference() ||
                 !gc().references.discover(holder))) {
                marker_->keepAlive(heap.at(holder).slot(offset));
            }
        });
    });
}

void ConcurrentMarkSweep::sweep(const std::function<bool()>& yield) {
    gc().observer.phase(Phase::Sweep);
    while (yield()) {
        {
            const std::scoped_lock lock{gc().heap.allocationLock()};
            markNewborn();
            if (!sweeper_->sweepSome()) {
                inCycle_ = false;
                sweeper_.reset();
                endCollection();
                return;
            }
        }
        gc().observer.step();
    }
}

} // namespace stillpoint
