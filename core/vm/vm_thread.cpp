#include "core/vm/vm_thread.hpp"

#include "core/gc/verifier.hpp"

namespace stillpoint {

VmThread::VmThread(VmState& vm, Machine& machine)
    : vm_{vm},
      coordinator_{{vm.clock, machine, vm.vmEvents, vm.options.suspension, vm.program.threads.size()},
                   vm.gate,
                   vm.mutators} {}

void VmThread::run() {
    const bool live = vm_.clock.kind() == ClockKind::Live;
    while (!vm_.gate.exiting()) {
        if (const auto request = vm_.operations.take(live ? vm_.clock.now() + (15 * millisecond) : never)) {
            serve(*request);
        } else {
            vm_.observer.describeOccupancy(vm_.heap);
        }
    }
    coordinator_.awaitExit();
    if (heapIsWhole_) {
        vm_.observer.describeOccupancy(vm_.heap);
        reportSurvivors();
    }
    const std::scoped_lock lock{vm_.outcomeMutex};
    vm_.vmEvents.record(event::RunEnded{vm_.outcome.value_or(Outcome::Stopped)});
}

void VmThread::serve(CollectionRequest& request) {
    const ThreadId requester = request.requester != nullptr ? request.requester->id() : vmThreadId;
    if (coordinator_.stopTheWorld({request.kind, request.cause, requester})) {
        vm_.signals.raise({.source = SignalInfo::Source::Safepoint});
        try {
            collectFor(request);
        } catch (const CollectionAbandoned&) {
            heapIsWhole_ = false; // the run is over, so no mutator will look at it again
        }
    }
    coordinator_.resumeTheWorld();
    OperationQueue::finish(request);
}

void VmThread::collectFor(CollectionRequest& request) {
    for (const auto& mutator : vm_.mutators) {
        mutator->context().tlab.retire(vm_.heap);
    }
    const CollectionKind done = collect(request.kind);
    if (request.cause != Cause::AllocationFailure || vm_.collector->makeRoomFor(request.bytes)) {
        return;
    }
    if (done != CollectionKind::Full) {
        collect(CollectionKind::Full);
    }
    request.roomFound = vm_.collector->makeRoomFor(request.bytes);
}

CollectionKind VmThread::collect(CollectionKind wanted) {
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

std::uint64_t VmThread::verify(std::optional<std::uint64_t> expected) {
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

void VmThread::reportSurvivors() {
    std::ranges::sort(vm_.names, {}, &NamedObject::object);
    for (const NamedObject& named : vm_.names) {
        while (vm_.vmEvents.crowded() && !vm_.observer.abandoned()) {
            vm_.clock.relax(millisecond);
        }
        vm_.vmEvents.record(event::NamedSurvivor{named.name});
    }
}

} // namespace stillpoint
