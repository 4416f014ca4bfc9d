// Preemptive suspension, as the textbook describes it.
//
// 1. Compiled code has safepoints, with maps, but never polls.
// 2. The VM thread interrupts each running thread with a signal.
// 3. If the thread is at a safepoint, its handler keeps it there.
// 4. If not, that is a miss: the thread resumes, and is interrupted again a little later.
// 5. After `retries` misses, the VM thread plants a trap on every safepoint and waits.
//
// The textbook stops at 4. But signals do not land evenly, and in some loops they never land on the
// safepoint. Real runtimes either plant traps or make nearly every instruction a safepoint.
#pragma once

#include "core/platform/random.hpp"
#include "core/safepoint/suspension.hpp"

namespace stillpoint {

class Preempt : public Suspension {
public:
    explicit Preempt(const Surroundings& surroundings);

    void arm() override;
    void urge(Mutator& mutator) override;
    void standBy(Clock& clock, Time waited) override;
    void disarm() override;

protected:
    /// Whether a thread is sure to run into a planted trap as soon as it could be kept.
    [[nodiscard]] virtual bool trapsSuffice() const { return true; }

private:
    struct Attempt {
        bool inFlight = false;
        std::uint32_t missesBefore = 0; ///< the thread's count when the signal was sent
        std::uint32_t misses = 0;
        Time nextAt = 0;
    };

    Surroundings vm_;
    Random jitter_;
    std::vector<Attempt> attempts_;
    bool trapsPlanted_ = false;
    Word idle_{0};
};

} // namespace stillpoint
