#pragma once

#include "core/exec/x86/native_thread.hpp"
#include "core/safepoint/machine.hpp"

#include <deque>

namespace stillpoint {

/// The real thing: generated code, a page that is really protected, real signals and patched traps.
class LiveMachine final : public Machine {
public:
    explicit LiveMachine(const Environment& environment);

    void run(Mutator& mutator) override;
    [[nodiscard]] PollTargets pollTargets() const override {
        return {pollingPage_.data(), guardPage_.data()};
    }
    void protectPollingPage() override { pollingPage_.protect(Pages::Access::None); }
    void unprotectPollingPage() override { pollingPage_.protect(Pages::Access::ReadWrite); }
    void interrupt(Mutator& mutator) override;
    std::uint32_t plantTraps() override;
    void removeTraps() override { code_.removeTraps(); }
    void sample(Mutator& mutator, Sample purpose, EventWriter& events) override;
    [[nodiscard]] Time processorTime(const Mutator& mutator) const override {
        return threads_[mutator.id()].processorTime();
    }
    void evict(Mutator& mutator) override;

    [[nodiscard]] const std::shared_ptr<const MachineListing>& listing() const { return code_.listing(); }

private:
    const Environment& vm_;
    Pages pollingPage_{1};
    Pages guardPage_{1, Pages::Access::None};
    x86::MachineCode code_;
    ThreadedCode threaded_{vm_};
    std::deque<x86::NativeThread> threads_;
};

} // namespace stillpoint
