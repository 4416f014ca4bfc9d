#pragma once

#include "sim/runner/run.hpp"
#include "sim/runner/stepped_clock.hpp"

namespace stillpoint {

/// A VM on the stepped clock, with the user's interventions made as their ticks go by.
class SteppedRun final : public VmRun {
public:
    explicit SteppedRun(const Setup& setup);
    ~SteppedRun() override { abandon(); }

    void abandon() override;
    Time advance(Time until, std::vector<Event>& into) override;
    Vm& vm() override { return vm_; }

    /// At once, which must be between two ticks.
    void intervene(const Intervention& intervention);
    /// Whether it is there yet: a Java program adds threads as it goes.
    [[nodiscard]] bool has(ThreadId thread) const { return fiberOf(thread) < clock_.threadCount(); }
    [[nodiscard]] SteppedClock::Prospect prospectOf(ThreadId thread) const {
        return has(thread) ? clock_.prospectOf(fiberOf(thread)) : SteppedClock::Prospect{.waits = true};
    }

private:
    static std::size_t fiberOf(ThreadId thread) { return thread == vmThreadId ? 0 : thread + 1; }

    SteppedClock clock_;
    Vm vm_;
    std::vector<Intervention> interventions_;
    std::size_t done_ = 0;
};

} // namespace stillpoint
