#include "core/safepoint/coordinator.hpp"

namespace stillpoint {
namespace {

bool isSafe(Status status, std::uint32_t safepoint) {
    if (status.state == ThreadState::Stopped) {
        // One that is still stopped for the previous safepoint has been released, and is on its way out.
        return status.safepoint == safepoint;
    }
    return status.state != ThreadState::InJava && status.state != ThreadState::InVm;
}

} // namespace

Coordinator::Coordinator(const Suspension::Surroundings& surroundings, SafepointGate& gate,
                         const Mutators& mutators)
    : clock_{surroundings.clock}, machine_{surroundings.machine}, events_{surroundings.events}, gate_{gate},
      mutators_{mutators}, suspension_{Suspension::create(surroundings)} {}

bool Coordinator::stopTheWorld(const event::SafepointRequested& request) {
    requestedAt_ = events_.record(request);
    nextSampleAfter_ = clock_.kind() == ClockKind::Live ? millisecond : 1;
    safepoint_ = gate_.close();
    arm();
    for (scan(); !unsafe_.empty() && !gate_.exiting(); scan()) {
        sampleLateThreads();
        suspension_->standBy(clock_, clock_.now() - requestedAt_);
    }
    if (gate_.exiting()) {
        return false;
    }
    events_.record(event::SafepointReached{});
    return true;
}

void Coordinator::arm() {
    unsafe_.clear();
    for (const auto& mutator : mutators_) {
        clock_.step();
        mutator->armPoll();
        unsafe_.push_back(mutator.get());
    }
    suspension_->arm();
}

void Coordinator::scan() {
    std::erase_if(unsafe_, [this](Mutator* mutator) {
        clock_.step();
        const Status status = mutator->status();
        if (isSafe(status, safepoint_)) {
            if (!gate_.exiting()) {
                const Time after = std::max<Time>(mutator->safeSince() - requestedAt_, 0);
                events_.record(event::Arrived{after, mutator->id(), status.state});
            }
            return true;
        }
        if (status.state == ThreadState::InJava && mutator->runsCompiledCode()) {
            suspension_->urge(*mutator);
        }
        return false;
    });
}

void Coordinator::sampleLateThreads() {
    // Ever further apart, so that a long wait is spent mostly where the last few samples say.
    if (const Time waited = clock_.now() - requestedAt_; waited >= nextSampleAfter_) {
        nextSampleAfter_ = waited + std::max<Time>(waited / 2, 1);
        for (Mutator* mutator : unsafe_) {
            machine_.sample(*mutator, events_);
        }
    }
}

void Coordinator::resumeTheWorld() {
    suspension_->disarm();
    events_.record(event::SafepointReleased{});
    gate_.open();
}

void Coordinator::awaitExit() {
    const Time since = clock_.now();
    arm();
    for (Mutator* mutator : unsafe_) {
        mutator->unpark();
    }
    const auto ended = [](const Mutator* mutator) {
        return mutator->status().state == ThreadState::Terminated;
    };
    for (std::erase_if(unsafe_, ended); !unsafe_.empty(); std::erase_if(unsafe_, ended)) {
        for (Mutator* mutator : unsafe_) {
            machine_.evict(*mutator);
        }
        clock_.relax(clock_.now() - since);
    }
    suspension_->disarm();
}

} // namespace stillpoint
