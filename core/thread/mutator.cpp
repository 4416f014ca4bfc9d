#include "core/thread/mutator.hpp"

#include <thread>

namespace stillpoint {

Mutator::Mutator(ThreadId id, const Surroundings& surroundings)
    : id_{id}, announcesEveryState_{surroundings.announcesEveryState},
      followsObjects_{surroundings.followsObjects}, clock_{surroundings.clock}, gate_{surroundings.gate},
      events_{surroundings.events.addWriter(id, 16384)},
      handlerEvents_{surroundings.events.addWriter(id, 8192)}, pollTargets_{surroundings.pollTargets},
      stack_{surroundings.stackBytes + (2 * stackReserve)} {
    context_.pollPage = pollTargets_.disarmed;
}

std::vector<Frame*> Mutator::frames() const {
    std::vector<Frame*> frames;
    for (auto* frame = context_.frame; frame != nullptr; frame = frame->caller) {
        frames.push_back(frame);
    }
    std::ranges::reverse(frames);
    return frames;
}

EventWriter* Mutator::roomyLog() {
    if (!events_.crowded()) {
        return &events_;
    }
    followsObjects_ = false;
    events_.record(event::SnapshotSkipped{});
    return nullptr;
}

void Mutator::poll(Reason how) {
    const ThreadState unsafeState = status_.load(std::memory_order_relaxed).state;
    while (pollArmed()) {
        clock_.step();
        const std::uint32_t safepoint = gate_.counter();
        if (gate_.isClosed(safepoint, id_)) {
            publishSafe({ThreadState::Stopped, safepoint}, how);
            gate_.waitUntilOpened(safepoint);
            publishUnsafe(unsafeState);
        } else if (mustExit()) {
            return;
        } else {
            disarmPoll();
        }
    }
}

void Mutator::disarmPoll() {
    clock_.step();
    context_.pollPage.store(pollTargets_.disarmed);
    context_.pollArmed.store(0);
    clock_.step();
    // We may just have wiped out the next request.
    if (gate_.isClosed(gate_.counter(), id_) || mustExit()) {
        armPoll();
    }
}

void Mutator::armPoll() {
    context_.pollPage.store(pollTargets_.armed, std::memory_order_release);
    context_.pollArmed.store(1);
}

void Mutator::pollAndResume(Reason how) {
    poll(how);
    resume();
}

void Mutator::enterVm() {
    // Both states are unsafe, so nobody needs to see this promptly.
    status_.store({ThreadState::InVm, 0}, std::memory_order_relaxed);
    if (announcesEveryState_ && announced_.first != ThreadState::InVm) {
        announceUnsafe(ThreadState::InVm, Reason::None);
    }
}

void Mutator::resume() {
    status_.store({home_.first, 0}, std::memory_order_relaxed);
    announceUnsafe(home_.first, home_.second);
}

void Mutator::beginStall(Reason why) {
    announceUnsafe(status_.load(std::memory_order_relaxed).state, why);
}

void Mutator::announceUnsafe(ThreadState state, Reason reason) {
    if (announced_ != std::pair{state, reason} && !mustExit()) {
        announce(state, reason);
    }
}

void Mutator::awaitReader() {
    while (events_.crowded() && !mustExit()) {
        becomeSafe(ThreadState::Blocked, Reason::Output);
        while (events_.crowded() && !mustExit()) {
            clock_.relax(millisecond);
        }
        leaveSafeState();
    }
}

void Mutator::becomeSafe(ThreadState state, Reason why) {
    publishSafe({state, 0}, why);
}

void Mutator::leaveSafeState(Reason how) {
    publishUnsafe(ThreadState::InVm);
    poll(how);
    enterVm();
}

void Mutator::publishSafe(Status status, Reason reason) {
    safeBecause_.store(reason, std::memory_order_relaxed);
    safeSince_.store(announce(status.state, reason), std::memory_order_relaxed);
    clock_.step();
    // Release: whoever sees the state also sees the frames and the heap as we left them.
    status_.store(status, std::memory_order_release);
}

void Mutator::publishUnsafe(ThreadState state) {
    clock_.step();
    status_.store({state, 0});
    clock_.step();
}

Time Mutator::announce(ThreadState state, Reason reason) {
    announced_ = {state, reason};
    Site site;
    if (const Frame* frame = context_.frame) {
        // A thread that waits in the library is shown where the program called it.
        for (const Frame* outer = frame;
             state == ThreadState::Blocked && frame->code->method().isInternal() && outer != nullptr;
             outer = outer->caller) {
            frame = outer->code->method().isInternal() ? frame : outer;
        }
        // Native code runs on while its frame stays where the collector can scan it.
        site = frame->instruction().state == ThreadState::InNative ? position_.load(std::memory_order_relaxed)
                                                                   : frame->site();
    }
    return events_.record(event::StateChanged{state, reason, site});
}

void Mutator::backOff() {
    if (clock_.kind() == ClockKind::Live) {
        std::this_thread::sleep_for(std::chrono::microseconds{200});
    }
}

void Mutator::unpark() {
    ++permits_;
    clock_.wake(permits_);
}

} // namespace stillpoint
