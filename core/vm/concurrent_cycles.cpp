#include "core/vm/concurrent_cycles.hpp"

namespace stillpoint {

std::uint64_t ConcurrentCycles::request(Cause cause, EventWriter& events) {
    std::uint64_t cycle = 0;
    events.record(event::CycleRequested{cause});
    vm_.waits.change([&] {
        wanted_ = wanted_.value_or(cause);
        busy_ = true;
        cycle = begun_ + 1;
    });
    return cycle;
}

void ConcurrentCycles::afterAllocation(Mutator& mutator) {
    if (!busy_ && collector_.wantsCycle()) {
        request(Cause::Occupancy, mutator.events());
    }
}

void ConcurrentCycles::await(Mutator& mutator, std::uint64_t cycle) {
    vm_.waits.wait(mutator, ThreadState::Blocked, Reason::Cycle, [&] { return ended_ >= cycle; });
}

bool ConcurrentCycles::awaitCurrent(Mutator& mutator) {
    const std::uint64_t cycle = vm_.waits.look([this] { return busy_ ? ended_ + 1 : 0; });
    if (cycle > 0) {
        await(mutator, cycle);
    }
    return cycle > 0;
}

void ConcurrentCycles::advance(Mutator& marker, CycleStep step) {
    if (step == CycleStep::Await) {
        vm_.waits.change([this] {
            ended_ = begun_;
            busy_ = wanted_.has_value();
        });
        vm_.waits.wait(marker, ThreadState::Blocked, Reason::Awaiting,
                       [this] { return wanted_.has_value(); });
        vm_.waits.look([this] {
            cause_ = std::exchange(wanted_, std::nullopt).value_or(cause_);
            ++begun_;
        });
    } else if (step == CycleStep::InitialMark || step == CycleStep::Remark) {
        vm_.operations.execute(
            marker, {step == CycleStep::Remark ? Operation::Remark : Operation::InitialMark, cause_});
    } else if (!marker.mustExit()) {
        work(marker, step);
    }
}

void ConcurrentCycles::work(Mutator& marker, CycleStep step) {
    const auto yield = [&marker] {
        if (marker.pollArmed()) {
            marker.pollAndResume(Reason::Yield);
        }
        return !marker.mustExit();
    };
    marker.resume();
    vm_.observer.speakThrough(&marker.events());
    try {
        step == CycleStep::Mark ? collector_.mark(yield) : collector_.sweep(yield);
    } catch (const CollectionAbandoned&) { // NOLINT(bugprone-empty-catch)
        // The run is over, and the heap is whole.
    }
    vm_.observer.speakThrough(nullptr);
}

void ConcurrentCycles::serve(Operation operation) {
    if (operation == Operation::InitialMark) {
        // So a request for room that is already in the queue is dropped, and its thread waits for us instead.
        vm_.operations.countCollection(CollectionKind::Full);
        collector_.initialMark();
    } else {
        collector_.remark();
    }
}

} // namespace stillpoint
