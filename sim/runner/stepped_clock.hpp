// The stepped clock: the engine's threads as fibers, taking turns within ticks.
//
// 1. In each tick, every thread that is ready runs until it spends a tick or waits.
// 2. The next thread is drawn from the seed, and drawn again at every `step`, so the protocol's
//    loads and stores interleave differently from seed to seed.
// 3. A thread that is only waiting for others to move goes last.
//
// Nothing else decides anything, so a run is a pure function of its scenario, seed and commands.
#pragma once

#include "core/platform/fiber.hpp"
#include "core/platform/random.hpp"

#include <deque>
#include <vector>

namespace stillpoint {

class SteppedClock final : public Clock {
public:
    explicit SteppedClock(std::uint64_t seed) : order_{seed} {}

    [[nodiscard]] ClockKind kind() const override { return ClockKind::Stepped; }
    /// Between ticks, the last one that has run.
    [[nodiscard]] Time now() const override { return now_; }
    [[nodiscard]] Time duration(Ticks ticks) const override { return ticks; }
    void step() override;
    void spend(Ticks ticks) override;
    void relax(Time waited) override;
    void wait(Word& word, std::uint32_t seen, Time deadline) override;
    void wake(Word& word) override;
    void start(Role role, std::function<void()> thread) override;

    /// Runs whole ticks up to `until`, but stops early once threads have had about `turns` turns.
    /// Returns the last tick that is over.
    Time runUntil(Time until, std::int64_t turns);
    /// Whether every thread has returned.
    [[nodiscard]] bool finished() const { return unfinished_ == 0; }

    // Between ticks. Threads are numbered in the order in which they were started.
    [[nodiscard]] std::size_t threadCount() const { return threads_.size(); }

    struct Prospect {
        Time readyAt = never; ///< the next tick in which it would move, if it were let
        bool waits = false;   ///< until then, or until it is woken
        bool spins = false;   ///< it will only look whether the others have moved
    };
    [[nodiscard]] Prospect prospectOf(std::size_t thread) const {
        const Thread& one = threads_[thread];
        return {std::max(one.readyAt, over_ + 1),
                one.readyAt == never || (one.waitsOn != nullptr && one.readyAt > over_ + 1), one.goesLast};
    }
    void freeze(std::size_t thread, bool frozen);
    /// In the next tick, the others stay where they are.
    void moveOnly(std::size_t thread);
    /// Once this holds, no thread is kept back any more.
    void thawWhen(std::function<bool()> condition) { thawed_ = std::move(condition); }

private:
    struct Thread {
        explicit Thread(std::function<void()> body) : fiber{std::move(body)} {}

        Fiber fiber;
        Time readyAt = 0;
        const Word* waitsOn = nullptr;
        bool goesLast = false;
        bool frozen = false;
        std::int64_t turnsAtLastLook = 0; ///< other threads' turns, when it last came back from `relax`
        std::int64_t turns = 0;
    };

    [[nodiscard]] bool isKeptBack(const Thread& thread) const {
        return steered_ && (alone_ != nullptr ? &thread != alone_ : thread.frozen);
    }
    [[nodiscard]] Time nextTick();
    void runTick();
    void suspendUntil(Time time);
    /// Whether nothing but the running thread can happen up to that tick.
    [[nodiscard]] bool runsAloneUntil(Time time) const;

    Random order_;
    std::deque<Thread> threads_;
    std::vector<Thread*> ready_;
    std::vector<Thread*> last_;
    Thread* running_ = nullptr;
    const Thread* alone_ = nullptr;
    bool steered_ = false;
    std::function<bool()> thawed_;
    Time now_ = 0;
    Time over_ = -1;
    Time until_ = 0;
    std::int64_t lastTurn_ = 0;
    std::int64_t turns_ = 0;
    std::size_t unfinished_ = 0;
};

} // namespace stillpoint
