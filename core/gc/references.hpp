// Reference objects. A tracer that scans one notes it here, and passes over its referent. Once all that
// is strongly reachable has been traced, they are settled in this order:
//
// 1. A soft reference that was used recently enough never got here: its referent was traced after all.
// 2. The other soft references, and the weak ones, are cleared if their referents were not reached.
// 3. Finalizable objects that were not reached go to the finalizer thread, and are traced after all.
// 4. Phantom references whose referents still were not reached are queued.
//
// So a weak reference is cleared before a finalizer runs, and a phantom one is queued only by a later
// collection. In HotSpot another thread puts references on their queues; here the collector does.

#pragma once

#include "core/gc/observer.hpp"

namespace stillpoint {

class Tracer;

class References : Pinned {
public:
    References(const Clock& clock, Heap& heap, Roots& roots, GcObserver& observer, Counters& counters)
        : clock_{clock}, heap_{heap}, roots_{roots}, observer_{observer}, counters_{counters} {}

    // On a mutator.
    /// Notes that it has been used. The time is that of the last collection: reading a clock would cost too much.
    void touch(Ref reference) const {
        heap_.at(reference).timestamp().store(lastCollection_, std::memory_order_relaxed);
    }
    [[nodiscard]] std::mutex& queueLock() { return queueLock_; }

    // On the thread that collects.
    void begin(bool clearsSoft);
    /// Returns whether the tracer is to pass over the referent.
    [[nodiscard]] bool discover(Ref reference);
    void process(Tracer& tracer);
    /// Once the heap is as the collection leaves it.
    void end();

    /// Whether the last collection left a soft reference that it could have cleared.
    [[nodiscard]] bool keptSoft() const { return keptSoft_; }

private:
    [[nodiscard]] bool isRecent(Ref soft) const;
    void settle(Tracer& tracer, Ref reference, bool clears);
    [[nodiscard]] bool enqueue(Tracer& tracer, Ref reference);
    void queueFinalizable(Tracer& tracer);

    const Clock& clock_;
    Heap& heap_;
    Roots& roots_;
    GcObserver& observer_;
    Counters& counters_;
    std::mutex queueLock_;
    std::vector<Ref> soft_;
    std::vector<Ref> weak_;
    std::vector<Ref> phantom_;
    bool discovering_ = false;
    bool clearsSoft_ = false;
    bool keptSoft_ = false;
    std::atomic<Ticks> lastCollection_{0};
    Address freeAfterLast_ = 0;
};

} // namespace stillpoint
