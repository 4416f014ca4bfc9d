#include "core/gc/collectors/reference_counting.hpp"

namespace stillpoint {

ReferenceCounting::ReferenceCounting(const GcParts& gc)
    : Collector{gc}, counts_{((gc.heap.layout().end() / smallestObject) + 1) * sizeof(std::uint32_t)},
      dropped_(gc.roots.tables().program.threads.size()) {
    gc.barriers.countWith(*this);
}

void ReferenceCounting::account(Mutator& mutator, Ref object, std::int32_t by) {
    bool contended = false;
    if (gc().observer.isStepped()) {
        ThreadId& last = lastUser_.try_emplace(object, mutator.id()).first->second;
        contended = std::exchange(last, mutator.id()) != mutator.id();
        mutator.owed() += gc().options.countCost + (contended ? gc().options.contentionCost : 0);
        mutator.counters().add(Counter::ContendedUpdates, contended ? 1 : 0);
    }
    mutator.counters().add(Counter::CountUpdates);
    mutator.note(event::CountChanged{object, by, contended ? 1U : 0U});
}

void ReferenceCounting::retain(Mutator& mutator, Ref object) {
    if (object != Ref::Null) {
        account(mutator, object, 1);
        countOf(object).fetch_add(1, std::memory_order_relaxed);
    }
}

void ReferenceCounting::drop(const Mutator& mutator, Ref object) {
    if (object != Ref::Null) {
        dropped_[mutator.id()].objects.push_back(object);
    }
}

void ReferenceCounting::settle(Mutator& mutator, Clock& clock) {
    // Live, a short cascade is over sooner than it could be announced.
    const std::int64_t noticeable = gc().observer.isStepped() ? 2 : 1000;
    std::vector<Ref>& dropped = dropped_[mutator.id()].objects;
    std::int64_t freed = 0;
    Time began = 0;
    while (!dropped.empty() && !gc().observer.abandoned()) {
        const Ref object = dropped.back();
        dropped.pop_back();
        account(mutator, object, -1);
        // Whoever frees it must see all that the others did to it.
        if (countOf(object).fetch_sub(1, std::memory_order_acq_rel) != 1) {
            continue;
        }
        began = ++freed == 1 ? clock.now() : began;
        if (freed == noticeable && !mutator.events().crowded()) {
            mutator.beginStall(Reason::Freeing);
        }
        reclaim(object, dropped, mutator.objectLog());
        if (gc().observer.isStepped()) {
            lastUser_.erase(object);
            clock.spend(mutator.mustExit() ? 0 : std::exchange(mutator.owed(), 0) + gc().options.stepCost);
        }
    }
    const bool longest = freed > mutator.counters()[Counter::LongestCascade];
    mutator.counters().add(Counter::LongestCascade, freed);
    if (freed > 1 && (longest || freed >= noticeable) && !mutator.events().crowded()) {
        mutator.events().record(event::CascadeEnded{clock.now() - began, freed});
    }
    if (freed >= noticeable) {
        mutator.resume();
    }
}

void ReferenceCounting::reclaim(Ref object, std::vector<Ref>& dropped, EventWriter* log) const {
    Heap& heap = gc().heap;
    const std::size_t below = dropped.size();
    heap.forEachReference(object, [&](Address offset) {
        if (const Ref field = heap.at(object).slot(offset); field != Ref::Null) {
            dropped.push_back(field);
        }
    });
    std::reverse(dropped.begin() + below, dropped.end()); // the first field is dropped first
    gc().roots.tables().names.forget(object);
    if (heap.at(object).sharedMark().load().hasMonitor()) {
        gc().roots.tables().monitors.forget(object);
    }
    const std::scoped_lock lock{heap.allocationLock()};
    if (log != nullptr) {
        log->record(event::ObjectFreed{object});
    }
    heap.forget(object);
    heap.release(Extent::of(object, heap.sizeOf(object)), log);
}

std::uint32_t ReferenceCounting::change(Ref object, std::int32_t by) const {
    if (object == Ref::Null) {
        return 1;
    }
    gc().observer.note(event::CountChanged{object, by, 0});
    return countOf(object) += by;
}

void ReferenceCounting::replace(Ref was, Ref now) {
    static_cast<void>(change(now, 1));
    dropAll({was});
}

void ReferenceCounting::countInitialHeap() {
    const Heap& heap = gc().heap;
    const auto count = [this](Ref object) { return change(object, 1); };
    std::vector<Ref> unreferenced;
    std::ranges::for_each(gc().roots.tables().statics, count);
    heap.forEachObject(heap.usedPart(SpaceId::Old), [&](Ref object) {
        unreferenced.push_back(object);
        heap.forEachReference(object, [&](Address offset) { count(heap.at(object).slot(offset)); });
    });
    std::erase_if(unreferenced, [this](Ref object) { return countOf(object) > 0; });
    std::vector<Ref> dropped;
    for (const Ref object : unreferenced) {
        reclaim(object, dropped, gc().observer.objectLog());
    }
    dropAll(std::move(dropped));
}

void ReferenceCounting::dropAll(std::vector<Ref> dropped) const {
    while (!dropped.empty()) {
        const Ref object = dropped.back();
        dropped.pop_back();
        if (change(object, -1) == 0) {
            reclaim(object, dropped, gc().observer.objectLog());
        }
    }
}

// Trial deletion: take away the references that objects hold. What still has a count is held from outside.
std::int64_t ReferenceCounting::countLeaked() {
    const Heap& heap = gc().heap;
    const auto forEachField = [&](Ref object, auto visit) {
        heap.forEachReference(object, [&](Address offset) {
            if (const Ref field = heap.at(object).slot(offset); field != Ref::Null) {
                visit(field);
            }
        });
    };
    std::int64_t leaked = 0;
    heap.forEachObject(heap.usedPart(SpaceId::Old), [&](Ref object) {
        ++leaked;
        countOf(object) = std::max(countOf(object).load(), 1U); // the run may have ended as it was being made
    });
    heap.forEachObject(heap.usedPart(SpaceId::Old),
                       [&](Ref object) { forEachField(object, [this](Ref field) { --countOf(field); }); });
    std::vector<Ref> held;
    heap.forEachObject(heap.usedPart(SpaceId::Old), [&](Ref object) {
        if (countOf(object) > 0) {
            held.push_back(object);
        }
    });
    for (; !held.empty(); --leaked) {
        const Ref object = held.back();
        held.pop_back();
        forEachField(object, [&](Ref field) {
            if (countOf(field)++ == 0) {
                held.push_back(field);
            }
        });
    }
    return leaked;
}

} // namespace stillpoint
