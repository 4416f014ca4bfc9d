#include "core/thread/monitors.hpp"

namespace stillpoint {

void Monitors::enter(Mutator& mutator, Ref object) {
    // The object may move while we wait, so from here on we hold on to the monitor instead.
    Monitor* monitor = nullptr;
    waits_.change([&] {
        const auto found = std::ranges::find(monitors_, object, &Monitor::object);
        monitor = found != monitors_.end() ? &*found : &monitors_.emplace_back(Monitor{.object = object});
        ++monitor->users;
    });
    for (bool entered = false; !mutator.mustExit();) {
        waits_.change([&] {
            entered = monitor->owner == nullptr || monitor->owner == &mutator;
            if (entered) {
                monitor->owner = &mutator;
                ++monitor->depth;
            }
        });
        if (entered) {
            return;
        }
        waits_.wait(mutator, ThreadState::Blocked, Reason::Monitor,
                    [monitor] { return monitor->owner == nullptr; });
    }
}

void Monitors::exit(Ref object) {
    waits_.change([&] {
        const auto monitor = std::ranges::find(monitors_, object, &Monitor::object);
        if (--monitor->depth == 0) {
            monitor->owner = nullptr;
        }
        if (--monitor->users == 0) {
            monitors_.erase(monitor);
        }
    });
}

} // namespace stillpoint
