#include "core/vm/vm_thread.hpp"
#include "core/vm/skip.hpp"

#include <ranges>

namespace stillpoint {

VmThread::VmThread(VmState& vm, Machine& machine, Profiler& profiler)
    : vm_{vm}, profiler_{profiler},
      coordinator_{{vm.clock, machine, vm.vmEvents, vm.options.suspension, vm.program.threads.size()},
                   vm.gate,
                   vm.mutators},
      collections_{vm} {}

void VmThread::run() {
    Word& changes = vm_.operations.changes();
    for (std::uint32_t seen = changes; !vm_.gate.exiting(); seen = changes) {
        if (const auto entry = vm_.operations.take()) {
            serve(entry->request);
            OperationQueue::finish(*entry);
        } else if (const std::optional<Time> next = attendToTimers()) {
            vm_.clock.wait(changes, seen, *next);
        }
    }
    coordinator_.awaitExit();
    collections_.reportEnd();
    const std::scoped_lock lock{vm_.outcomeMutex};
    vm_.vmEvents.record(event::RunEnded{vm_.outcome.value_or(Outcome::Stopped)});
}

std::optional<Time> VmThread::attendToTimers() {
    const Time now = vm_.clock.now();
    const Time interval = vm_.clock.duration(vm_.options.cleanupInterval);
    const Time cleanupAt = interval > 0 && vm_.monitors.any() ? lastSafepoint_ + interval : never;
    if (now >= cleanupAt && !vm_.waits.look([this] { return vm_.monitors.anyIdle(); })) {
        lastSafepoint_ = now; // as in HotSpot, no safepoint when there is nothing to clean up
        return std::nullopt;
    }
    if (now >= std::min(cleanupAt, profiler_.nextSampleAt())) {
        Request request{now >= cleanupAt ? Operation::Cleanup : Operation::ProfileSample, Cause::Timer};
        serve(request);
        return std::nullopt;
    }
    Time next = std::min(cleanupAt, profiler_.nextSampleAt());
    if (vm_.clock.kind() == ClockKind::Live) {
        // Mutators take TLABs far too often to announce it, so we look now and then.
        vm_.observer.describeOccupancy();
        next = std::min(next, now + (15 * millisecond));
    }
    return next;
}

void VmThread::serve(Request& request) {
    if (isCollection(request.operation) &&
        (collections_.serveWithoutPause(request) ||
         (vm_.options.waitsForCriticalRegions && collections_.defer(request)))) {
        return;
    }
    if (isCollection(request.operation) && vm_.options.collector.disabled.stopTheWorld) {
        vm_.signals.raise({.source = SignalInfo::Source::Safepoint});
        collections_.serve(request);
        return;
    }
    if (const std::optional<SkipTarget>& target = vm_.options.skipTo;
        vm_.events.skipping && target && target->collection > 0 &&
        (isCollection(request.operation) || request.operation == Operation::InitialMark) &&
        std::cmp_greater_equal(vm_.operations.collections() + 1, target->collection)) {
        endSkip(vm_, vm_.vmEvents);
    }
    const bool aboutThread =
        request.operation == Operation::ThreadDump || request.operation == Operation::RevokeBias;
    const ThreadId target = aboutThread && vm_.options.suspension.handshakes ? request.subject : everyThread;
    if (coordinator_.stop({request.operation, request.cause, request.requesterId(), target})) {
        if (target == everyThread) {
            vm_.signals.raise({.source = SignalInfo::Source::Safepoint});
            if (const std::uint32_t idle = vm_.monitors.deflateIdle(
                    vm_.clock.kind() == ClockKind::Stepped && vm_.options.detail.objects ? &vm_.vmEvents
                                                                                         : nullptr);
                idle > 0) {
                vm_.vmEvents.record(event::MonitorsDeflated{idle});
            }
        }
        perform(request);
    }
    coordinator_.resume();
    lastSafepoint_ = target == everyThread ? vm_.clock.now() : lastSafepoint_;
}

void VmThread::perform(Request& request) {
    // A collection or a dump spends its ticks as it goes.
    constexpr Ticks smallOperation = 2;
    switch (request.operation) {
    case Operation::YoungCollection:
    case Operation::FullCollection:
    case Operation::InitialMark:
    case Operation::Remark: collections_.serve(request); return;
    case Operation::ThreadDump: dumpStacks(request.subject); return;
    case Operation::ProfileSample: profiler_.sampleAtSafepoint(); return;
    case Operation::Exit: vm_.end(Outcome::Completed); return;
    case Operation::Deoptimize:
        vm_.vmEvents.record(event::FramesInvalidated{vm_.tiering.invalidate(request.subject, vm_.mutators)});
        break;
    case Operation::RevokeBias:
    case Operation::BulkRebias:
    case Operation::BulkRevoke: vm_.locking.serve(request); break;
    case Operation::Cleanup: break; // every global safepoint begins with it
    }
    vm_.clock.spend(smallOperation);
}

void VmThread::dumpStacks(ThreadId subject) {
    constexpr std::size_t deepest = 1024;
    for (const auto& mutator : vm_.mutators) {
        if (subject != everyThread && subject != mutator->id()) {
            continue;
        }
        std::vector<Site> sites;
        for (const Frame* frame = mutator->context().frame; frame != nullptr && sites.size() < deepest;
             frame = frame->caller) {
            sites.push_back(frame->site());
        }
        for (std::uint32_t depth = 0; const Site site : sites) {
            // A dump is output, which waits for a slow reader rather than be lost.
            while (vm_.vmEvents.crowded() && !vm_.gate.exiting()) {
                vm_.clock.relax(millisecond);
            }
            vm_.vmEvents.record(event::FrameDumped{site, mutator->id(), depth++});
            vm_.clock.spend(1);
        }
    }
}

} // namespace stillpoint
