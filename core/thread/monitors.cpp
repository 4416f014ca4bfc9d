#include "core/thread/monitors.hpp"

#include <algorithm>
#include <utility>

namespace stillpoint {

void Monitors::markHeader(Ref object, bool hasMonitor, EventWriter* log) const {
    const MarkWord mark =
        heap_.at(object).changeMark([=](MarkWord was) { return was.withMonitor(hasMonitor); });
    if (log != nullptr) {
        log->record(event::HeaderChanged{mark.bits(), object,
                                         hasMonitor ? HeaderChange::Inflated : HeaderChange::Found});
    }
}

bool Monitors::Monitor::admit(const Mutator& mutator, std::uint32_t entries) {
    const bool free = owner == nullptr || owner == &mutator;
    if (free) {
        owner = &mutator;
        depth += entries;
    }
    return free;
}

Monitors::Monitor* Monitors::tryToEnter(const Mutator& mutator, Ref object, std::uint32_t entries,
                                        EventWriter* log) {
    bool first = false;
    Monitor* held = waits_.look([&] {
        first = monitors_.empty();
        Monitor*& monitor = byObject_[object];
        if (monitor == nullptr) {
            monitor = &monitors_.emplace_back(Monitor{.object = object});
            markHeader(object, true, log);
        }
        monitor->users += entries;
        return monitor->admit(mutator, entries) ? nullptr : monitor;
    });
    if (first) {
        onFirst_();
    }
    return held;
}

void Monitors::enter(Mutator& mutator, Ref object) {
    // The object may move while we wait, so from here on we hold on to the monitor instead.
    if (Monitor* held = tryToEnter(mutator, object, 1, mutator.objectLog())) {
        acquire(mutator, *held, 1);
    }
}

void Monitors::acquire(Mutator& mutator, Monitor& monitor, std::uint32_t depth) {
    while (!mutator.mustExit() && !waits_.look([&] { return monitor.admit(mutator, depth); })) {
        waits_.wait(mutator, ThreadState::Blocked, Reason::Monitor, [&] { return monitor.owner == nullptr; });
    }
}

bool Monitors::exit(const Mutator& mutator, Ref object) {
    bool held = false;
    waits_.change([&] {
        const auto found = byObject_.find(object);
        held = found != byObject_.end() && found->second->owner == &mutator;
        if (held) {
            Monitor& monitor = *found->second;
            --monitor.users;
            monitor.owner = --monitor.depth == 0 ? nullptr : &mutator;
        }
    });
    return held;
}

Monitors::Monitor* Monitors::heldBy(const Mutator& mutator, Ref object) {
    return waits_.look([&] {
        const auto found = byObject_.find(object);
        return found != byObject_.end() && found->second->owner == &mutator ? found->second : nullptr;
    });
}

std::optional<bool> Monitors::wait(Mutator& mutator, Ref object, Time deadline,
                                   const WaitSet::Condition& givesUp) {
    Monitor* monitor = heldBy(mutator, object);
    if (monitor == nullptr) {
        return std::nullopt;
    }
    std::uint32_t depth = 0;
    waits_.change([&] {
        depth = std::exchange(monitor->depth, 0);
        monitor->owner = nullptr;
        monitor->waiting.push_back(&mutator);
    });
    waits_.wait(
        mutator, ThreadState::Blocked, Reason::ObjectWait,
        [&] { return !std::ranges::contains(monitor->waiting, &mutator) || (givesUp && givesUp()); },
        deadline);
    const bool notified = waits_.look([&] { return std::erase(monitor->waiting, &mutator) == 0; });
    acquire(mutator, *monitor, depth);
    return notified;
}

bool Monitors::notify(Mutator& mutator, Ref object, std::size_t most) {
    Monitor* monitor = heldBy(mutator, object);
    if (monitor != nullptr) {
        waits_.change([&] {
            const auto first = monitor->waiting.begin();
            monitor->waiting.erase(first, first + std::min(most, monitor->waiting.size()));
        });
    }
    return monitor != nullptr;
}

void Monitors::inflate(const Mutator& owner, Ref object, std::uint32_t depth) {
    static_cast<void>(tryToEnter(owner, object, depth, nullptr));
}

bool Monitors::any() {
    return waits_.look([this] { return !monitors_.empty(); });
}

bool Monitors::anyIdle() const {
    return std::ranges::find(monitors_, 0U, &Monitor::users) != monitors_.end();
}

void Monitors::forget(Ref object) {
    waits_.look([&] {
        // The next deflation takes it out of the list.
        byObject_.extract(object).mapped()->object = Ref::Null;
    });
}

std::uint32_t Monitors::deflateIdle(EventWriter* log) {
    return waits_.look([&] {
        for (const Monitor& monitor : monitors_) {
            if (monitor.users == 0 && monitor.object != Ref::Null) {
                markHeader(monitor.object, false, log);
            }
        }
        std::erase_if(byObject_, [](const auto& entry) { return entry.second->users == 0; });
        return static_cast<std::uint32_t>(
            monitors_.remove_if([](const Monitor& monitor) { return monitor.users == 0; }));
    });
}

} // namespace stillpoint
