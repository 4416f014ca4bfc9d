// Monitors, for `synchronized`, `wait` and `notify`.
//
// 1. Locking an object gives it a monitor. Taking a free one does not poll; waiting for a held one
//    is blocking, and so is safe.
// 2. `wait` lets go of the monitor, blocks until another thread notifies, and takes it again.
// 3. An idle monitor lingers, in case it is wanted again. Only with every thread stopped is it sure
//    that none is about to, so each global safepoint begins by deflating the idle ones.
//
// The header's lock bits say 10 while there is a monitor. HotSpot makes one only under contention, and
// otherwise locks in the header alone; of that we have only the bias (vm/biased_locking.hpp).
#pragma once

#include "core/heap/heap.hpp"
#include "core/thread/wait_set.hpp"

#include <deque>
#include <list>
#include <optional>
#include <unordered_map>

namespace stillpoint {

class Monitors {
public:
    /// `onFirst` is called when there comes to be a monitor, after there were none.
    Monitors(const Heap& heap, WaitSet& waits, std::function<void()> onFirst)
        : heap_{heap}, waits_{waits}, onFirst_{std::move(onFirst)} {}

    void enter(Mutator& mutator, Ref object);
    [[nodiscard]] bool holds(const Mutator& mutator, Ref object) {
        return heldBy(mutator, object) != nullptr;
    }
    // These return false, or nothing, if the thread does not hold the monitor.
    [[nodiscard]] bool exit(const Mutator& mutator, Ref object);
    /// Returns whether it was notified, and did not just give up.
    [[nodiscard]] std::optional<bool> wait(Mutator& mutator, Ref object, Time deadline = never,
                                           const WaitSet::Condition& givesUp = {});
    [[nodiscard]] bool notify(Mutator& mutator, Ref object, std::size_t most);
    /// Gives an object that has none a monitor which `owner` has entered so many times.
    void inflate(const Mutator& owner, Ref object, std::uint32_t depth);

    [[nodiscard]] bool any();
    /// Under the lock of the waits.
    [[nodiscard]] bool anyIdle() const;
    /// At a global safepoint. Returns how many there were.
    std::uint32_t deflateIdle(EventWriter* log);
    /// For an object that is being freed, and so has an idle monitor at most.
    void forget(Ref object);

    /// At a safepoint, calls `visit(Ref&)` for each monitor's object.
    template <class Visit> void forEachObject(Visit visit) {
        byObject_.clear();
        for (auto& monitor : monitors_) {
            visit(monitor.object);
            byObject_[monitor.object] = &monitor;
        }
    }

private:
    struct Monitor {
        Ref object = Ref::Null;
        const Mutator* owner = nullptr;
        std::uint32_t depth = 0;            ///< how often the owner has entered
        std::uint32_t users = 0;            ///< entries, finished or waiting, that have not yet exited
        std::deque<const Mutator*> waiting; ///< to be notified, the earliest first

        /// Returns false if another thread has it.
        bool admit(const Mutator& mutator, std::uint32_t entries);
    };

    /// Returns null if it has entered, and otherwise the monitor to wait for.
    Monitor* tryToEnter(const Mutator& mutator, Ref object, std::uint32_t entries, EventWriter* log);
    void markHeader(Ref object, bool hasMonitor, EventWriter* log) const;
    void acquire(Mutator& mutator, Monitor& monitor, std::uint32_t depth);
    [[nodiscard]] Monitor* heldBy(const Mutator& mutator, Ref object);

    const Heap& heap_;
    WaitSet& waits_; ///< whose lock guards all this
    std::function<void()> onFirst_;
    std::list<Monitor> monitors_;
    std::unordered_map<Ref, Monitor*> byObject_;
};

} // namespace stillpoint
