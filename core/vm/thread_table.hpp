// Which threads are alive: `start`, `join`, and the end of the run.
//
// A thread that is started during a pause is held before its first instruction, like any other that
// leaves a safe state. HotSpot gets the same effect by holding a lock on its list of threads.
// Unlike a Java thread, one of ours can be started again once it has ended.
#pragma once

#include "core/code/program.hpp"
#include "core/thread/wait_set.hpp"

#include <span>

namespace stillpoint {

class ThreadTable {
public:
    ThreadTable(const std::vector<ThreadInfo>& threads, WaitSet& waits) : waits_{waits} {
        for (const ThreadInfo& thread : threads) {
            alive_.push_back(!thread.dormant);
            daemon_.push_back(thread.daemon);
            toAwait_ += thread.dormant || thread.daemon ? 0 : 1;
        }
    }

    /// Returns false if it is alive already.
    [[nodiscard]] bool start(ThreadId thread, bool daemon) {
        bool started = false;
        waits_.change([&] {
            started = !alive_[thread];
            alive_[thread] = true;
            daemon_[thread] = daemon;
            toAwait_ += started && !daemon ? 1 : 0;
        });
        return started;
    }

    [[nodiscard]] bool isAlive(ThreadId thread) {
        return waits_.look([&]() -> bool { return alive_[thread]; });
    }

    void join(Mutator& mutator, ThreadId first, std::size_t count) {
        waits_.wait(mutator, ThreadState::Blocked, Reason::Joining, [&] {
            return std::count(alive_.begin() + first, alive_.begin() + first + count, true) == 0;
        });
    }

    /// On a thread that is safe and not running. Returns false if the run ended first.
    [[nodiscard]] bool awaitStart(Mutator& mutator) {
        waits_.waitWhileSafe(mutator, [&] { return alive_[mutator.id()]; });
        return !mutator.mustExit();
    }

    /// Returns whether only daemons are left.
    [[nodiscard]] bool end(ThreadId thread) {
        bool last = false;
        waits_.change([&] {
            alive_[thread] = false;
            last = !daemon_[thread] && --toAwait_ == 0;
        });
        return last;
    }

private:
    WaitSet& waits_; ///< whose lock guards the rest
    std::vector<bool> alive_;
    std::vector<bool> daemon_;
    std::size_t toAwait_ = 0;
};

} // namespace stillpoint
