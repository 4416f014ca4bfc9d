#include "core/vm/collections.hpp"

#include "core/gc/collectors/reference_counting.hpp"
#include "core/gc/verifier.hpp"

namespace stillpoint {

bool Collections::defer(Request& request) {
    // JDK 8 forgets what was asked for.
    if (!isCollection(request.operation) || !vm_.options.collector.traits().movesObjects ||
        !vm_.gcLocker.defers(vm_.options.waitsForCriticalRegions ? request.operation
                                                                 : Operation::YoungCollection)) {
        return false;
    }
    vm_.vmEvents.record(event::CollectionDeferred{request.operation, request.requesterId()});
    request.result = Request::Result::Deferred;
    return true;
}

bool Collections::serveWithoutPause(const Request& request) {
    if (!vm_.options.collector.traits().traces) {
        vm_.vmEvents.record(event::CollectionIgnored{});
        return true;
    }
    if (vm_.cycles && request.cause == Cause::User) {
        vm_.cycles->request(request.cause, vm_.vmEvents);
        return true;
    }
    return false;
}

void Collections::serve(Request& request) {
    if (defer(request)) {
        return;
    }
    const auto lockHeap = [this](bool locked) { vm_.shadow ? vm_.shadow->lockHeap(locked) : void(); };
    lockHeap(true);
    for (const auto& mutator : vm_.mutators) {
        mutator->context().tlab.retire(vm_.heap);
    }
    try {
        if (isCollection(request.operation)) {
            collectFor(request);
        } else {
            const std::uint64_t before = verify(std::nullopt);
            vm_.observer.prepare();
            vm_.cycles->serve(request.operation);
            verify(before);
        }
    } catch (const CollectionAbandoned&) {
        heapIsWhole_ = false; // the run is over, so no mutator will look at it again
    }
    lockHeap(false);
    if (request.operation != Operation::InitialMark) {
        vm_.finalizers.publish();
        for (const auto& [object, name] : vm_.names.all()) {
            vm_.signals.raise({SignalInfo::Source::Scanned, name});
        }
    }
}

void Collections::collectFor(Request& request) {
    // A young collection makes no room for an object that is to be born old.
    const bool full =
        request.operation == Operation::FullCollection || vm_.options.collector.pretenures(request.bytes);
    Effort done = collect(full ? Effort::Full : Effort::Young);
    while (request.cause == Cause::AllocationFailure && !vm_.collector->makeRoomFor(request.bytes)) {
        // Soft references are all cleared before memory is said to be exhausted.
        if (done == Effort::ClearingSoft || (done == Effort::Compacting && !vm_.references.keptSoft())) {
            request.result = Request::Result::NoRoom;
            return;
        }
        done = collect(static_cast<Effort>(static_cast<int>(done) + 1));
    }
}

Effort Collections::collect(Effort wanted) {
    const std::uint64_t before = verify(std::nullopt);
    vm_.observer.prepare();
    const Effort done = vm_.collector->collect(wanted);
    verify(before);
    vm_.operations.countCollection(done == Effort::Young ? CollectionKind::Young : CollectionKind::Full);
    return done;
}

std::uint64_t Collections::verify(std::optional<std::uint64_t> expected) {
    // The user may switch it on in the middle of a collection.
    verifying_ = expected ? verifying_ : vm_.options.verify;
    if (!verifying_) {
        return 0;
    }
    Verdict verdict = verifyHeap(vm_.heap, vm_.roots, [this] { vm_.observer.throwIfAbandoned(); });
    if (!verdict.damage && !vm_.options.collector.disabled.letsThreadsRun() &&
        verdict.fingerprint != expected.value_or(verdict.fingerprint)) {
        verdict.damage = {Damage::GraphChanged, Ref::Null};
    }
    if (verdict.damage) {
        vm_.vmEvents.record(*verdict.damage);
        vm_.end(Outcome::Corrupted);
        throw CollectionAbandoned{};
    }
    return verdict.fingerprint;
}

void Collections::reportEnd() {
    if (!heapIsWhole_) {
        return;
    }
    vm_.observer.describeOccupancy();
    reportCounters();
    for (const auto& [object, name] : vm_.names.all()) {
        while (vm_.vmEvents.crowded() && !vm_.observer.abandoned()) {
            vm_.clock.relax(millisecond);
        }
        vm_.vmEvents.record(event::NamedSurvivor{name});
    }
}

void Collections::reportCounters() {
    Counters totals = vm_.counters;
    if (vm_.heap.freeList() && !vm_.observer.abandoned()) {
        vm_.observer.measure();
    }
    if (ReferenceCounting* counts = vm_.barriers.counts(); counts != nullptr && !vm_.observer.abandoned()) {
        totals.add(Counter::Leaked, counts->countLeaked());
    }
    for (std::size_t index = 0; index < counterCount; ++index) {
        const auto counter = static_cast<Counter>(index);
        for (const auto& mutator : vm_.mutators) {
            totals.add(counter, mutator->counters()[counter]);
            totals.add(counter, counter == Counter::Allocated
                                    ? static_cast<std::int64_t>(mutator->context().tlab.allocated)
                                    : 0);
        }
        if (totals[counter] != 0) {
            vm_.vmEvents.record(event::Counted{counter, totals[counter]});
        }
    }
}

} // namespace stillpoint
