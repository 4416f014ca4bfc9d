// Monitors, for `synchronized`.
//
// A monitor exists while some thread holds it or waits for it, and is a root for its object all
// that time. Taking a free one does not poll; waiting for a held one is blocking, and so is safe.
//
// HotSpot locks in the object's header, and makes a monitor only under contention.
#pragma once

#include "core/thread/wait_set.hpp"

#include <list>

namespace stillpoint {

class Monitors {
public:
    explicit Monitors(WaitSet& waits) : waits_{waits} {}

    void enter(Mutator& mutator, Ref object);
    void exit(Ref object);

    /// At a safepoint, calls `visit(Ref&)` for each monitor's object.
    template <class Visit> void forEachObject(Visit visit) {
        for (auto& monitor : monitors_) {
            visit(monitor.object);
        }
    }

private:
    struct Monitor {
        Ref object = Ref::Null;
        const Mutator* owner = nullptr;
        std::uint32_t depth = 0; ///< how often the owner has entered
        std::uint32_t users = 0; ///< entries, finished or waiting, that have not yet exited
    };

    WaitSet& waits_; ///< whose lock guards the list
    std::list<Monitor> monitors_;
};

} // namespace stillpoint
