#include "core/thread/mutator.hpp"

namespace stillpoint {
namespace {

constexpr std::size_t stackBytes = std::size_t{256} * 1024;

} // namespace

Mutator::Mutator(ThreadId id, Tier tier, const Surroundings& surroundings)
    : id_{id}, tier_{tier}, clock_{surroundings.clock}, gate_{surroundings.gate},
      events_{surroundings.events.addWriter(id, 16384)},
      handlerEvents_{surroundings.events.addWriter(id, 8192)}, pollTargets_{surroundings.pollTargets},
      stack_{stackBytes} {
    context_.pollPage = pollTargets_.disarmed;
    context_.stackLimit = stack_.data() + stack_.size();
}

std::vector<Frame*> Mutator::frames() const {
    std::vector<Frame*> frames;
    for (Frame* frame = context_.frame; frame != nullptr; frame = frame->caller) {
        frames.push_back(frame);
    }
    std::ranges::reverse(frames);
    return frames;
}

void Mutator::poll(Reason how) {
    const ThreadState unsafeState = status_.load(std::memory_order_relaxed).state;
    while (pollArmed()) {
        clock_.step();
        const std::uint32_t safepoint = gate_.counter();
        if (SafepointGate::isClosed(safepoint)) {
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
    if (SafepointGate::isClosed(gate_.counter()) || mustExit()) {
        armPoll();
    }
}

void Mutator::armPoll() {
    context_.pollPage.store(pollTargets_.armed, std::memory_order_release);
    context_.pollArmed.store(1);
}

void Mutator::pollInJava(Reason how) {
    poll(how);
    resumeJava();
}

void Mutator::enterVm() {
    // Both states are unsafe, so nobody needs to see this promptly, and it is too frequent to announce.
    status_.store({ThreadState::InVm, 0}, std::memory_order_relaxed);
}

void Mutator::resumeJava() {
    status_.store({ThreadState::InJava, 0}, std::memory_order_relaxed);
    if (announced_ != ThreadState::InJava && !mustExit()) {
        announce(ThreadState::InJava, Reason::None);
    }
}

void Mutator::becomeSafe(ThreadState state, Reason why) {
    publishSafe({state, 0}, why);
}

void Mutator::leaveSafeState() {
    publishUnsafe(ThreadState::InVm);
    poll(Reason::HeldOnReturn);
}

void Mutator::publishSafe(Status status, Reason reason) {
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
    announced_ = state;
    return events_.record(
        event::StateChanged{state, reason, context_.frame != nullptr ? context_.frame->site() : Site{}});
}

void Mutator::unpark() {
    ++permits_;
    clock_.wake(permits_);
}

} // namespace stillpoint
