#include "core/safepoint/coordinator.hpp"

namespace stillpoint {
namespace {

bool isSafe(Status status, std::uint32_t safepoint) {
    if (status.state == ThreadState::Stopped) {
        // One that is still stopped for the previous safepoint has been released, and is on its way out.
        return status.safepoint == safepoint;
    }
    return !isUnsafe(status.state);
}

} // namespace

Coordinator::Coordinator(const Suspension::Surroundings& surroundings, SafepointGate& gate,
                         const Mutators& mutators)
    : clock_{surroundings.clock}, machine_{surroundings.machine}, events_{surroundings.events}, gate_{gate},
      mutators_{mutators}, suspension_{Suspension::create(surroundings)},
      processorTimes_(surroundings.threads) {}

bool Coordinator::stop(const event::SafepointRequested& request) {
    requestedAt_ = events_.record(request);
    nextSampleAfter_ = clock_.kind() == ClockKind::Live ? millisecond : 1;
    watchedSince_ = never;
    safepoint_ = gate_.close(request.target);
    arm(request.target);
    for (scan(); !unsafe_.empty() && !gate_.exiting(); scan()) {
        watchProcessors();
        sampleLateThreads();
        suspension_->standBy(clock_, clock_.now() - requestedAt_);
    }
    if (gate_.exiting()) {
        return false;
    }
    events_.record(event::SafepointReached{});
    return true;
}

void Coordinator::arm(ThreadId target) {
    unsafe_.clear();
    for (const auto& mutator : mutators_) {
        if (target == everyThread || target == mutator->id()) {
            clock_.step();
            mutator->armPoll();
            unsafe_.push_back(mutator.get());
        }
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
                reportProcessorShare(*mutator);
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

void Coordinator::watchProcessors() {
    // Asking the kernel takes time too, so short waits go unexplained.
    constexpr Time longWait = 400 * microsecond;
    if (watchedSince_ == never && clock_.kind() == ClockKind::Live &&
        clock_.now() - requestedAt_ >= longWait) {
        watchedSince_ = clock_.now();
        for (const Mutator* mutator : unsafe_) {
            processorTimes_[mutator->id()] = machine_.processorTime(*mutator);
        }
    }
}

void Coordinator::reportProcessorShare(const Mutator& mutator) {
    if (watchedSince_ == never) {
        return;
    }
    constexpr Time longEnough = 200 * microsecond;
    const Time watched = mutator.safeSince() - watchedSince_;
    // A thread that has ended has no clock any more.
    if (const Time ran =
            watched >= longEnough ? machine_.processorTime(mutator) - processorTimes_[mutator.id()] : -1;
        ran >= 0) {
        events_.record(event::ProcessorShare{
            static_cast<std::uint32_t>(std::min<Time>(100 * ran / watched, 100)), mutator.id()});
    }
}

void Coordinator::sampleLateThreads() {
    // Ever further apart, so that a long wait is spent mostly where the last few samples say.
    if (const Time waited = clock_.now() - requestedAt_; waited >= nextSampleAfter_) {
        nextSampleAfter_ = waited + std::max<Time>(waited / 2, 1);
        for (Mutator* mutator : unsafe_) {
            machine_.sample(*mutator, Sample::OfLateThread, events_);
        }
    }
}

void Coordinator::resume() {
    suspension_->disarm();
    events_.record(event::SafepointReleased{});
    gate_.open();
}

void Coordinator::awaitExit() {
    const Time since = clock_.now();
    arm(everyThread);
    for (Mutator* mutator : unsafe_) {
        mutator->unpark();
    }
    const auto ended = std::mem_fn(&Mutator::gone);
    for (std::erase_if(unsafe_, ended); !unsafe_.empty(); std::erase_if(unsafe_, ended)) {
        for (Mutator* mutator : unsafe_) {
            machine_.evict(*mutator);
        }
        clock_.relax(clock_.now() - since);
    }
    suspension_->disarm();
}

} // namespace stillpoint
