#include "core/vm/collections.hpp"

#include "core/gc/verifier.hpp"

namespace stillpoint {

bool Collections::defer(Request& request) {
    // JDK 8 forgets what was asked for.
    if (!vm_.gcLocker.defers(vm_.options.waitsForCriticalRegions ? request.operation
                                                                 : Operation::YoungCollection)) {
        return false;
    }
    vm_.vmEvents.record(event::CollectionDeferred{request.operation, request.requesterId()});
    request.result = Request::Result::Deferred;
    return true;
}

void Collections::serve(Request& request) {
    try {
        if (!defer(request)) {
            collectFor(request);
        }
    } catch (const CollectionAbandoned&) {
        heapIsWhole_ = false; // the run is over, so no mutator will look at it again
    }
}

void Collections::collectFor(Request& request) {
    for (const auto& mutator : vm_.mutators) {
        mutator->context().tlab.retire(vm_.heap);
    }
    const CollectionKind done = collect(
        request.operation == Operation::FullCollection ? CollectionKind::Full : CollectionKind::Young);
    if (request.cause != Cause::AllocationFailure || vm_.collector->makeRoomFor(request.bytes)) {
        return;
    }
    if (done != CollectionKind::Full) {
        collect(CollectionKind::Full);
    }
    request.result =
        vm_.collector->makeRoomFor(request.bytes) ? Request::Result::Done : Request::Result::NoRoom;
}

CollectionKind Collections::collect(CollectionKind wanted) {
    const std::uint64_t before = verify(std::nullopt);
    vm_.observer.prepare(vm_.heap, vm_.roots);
    const CollectionKind kind = vm_.collector->collect(wanted);
    verify(before);

    vm_.operations.countCollection(kind);
    for (const NamedObject& named : vm_.names) {
        vm_.signals.raise({SignalInfo::Source::Scanned, named.name});
    }
    return kind;
}

std::uint64_t Collections::verify(std::optional<std::uint64_t> expected) {
    if (!vm_.options.verify) {
        return 0;
    }
    Verdict verdict = verifyHeap(vm_.heap, vm_.roots, [this] { vm_.observer.throwIfAbandoned(); });
    if (!verdict.damage && verdict.fingerprint != expected.value_or(verdict.fingerprint)) {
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
    vm_.observer.describeOccupancy(vm_.heap);
    std::ranges::sort(vm_.names, {}, &NamedObject::object);
    for (const NamedObject& named : vm_.names) {
        while (vm_.vmEvents.crowded() && !vm_.observer.abandoned()) {
            vm_.clock.relax(millisecond);
        }
        vm_.vmEvents.record(event::NamedSurvivor{named.name});
    }
}

} // namespace stillpoint
