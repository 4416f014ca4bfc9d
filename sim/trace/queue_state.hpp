#pragma once

#include "core/event/event.hpp"

#include <deque>

namespace stillpoint {

/// The queue of VM operations, and what became of the last few, as a fold over events.
struct QueueState {
    struct Entry {
        enum class Status : std::uint8_t { Queued, Running, Done, Dropped, Deferred };

        Operation operation = Operation::FullCollection;
        ThreadId requester = vmThreadId; ///< that for the user, or a timer
        Status status = Status::Queued;
        ThreadId target = everyThread;
        Cause cause = Cause::Explicit;
    };

    void apply(const Event& event);

    std::deque<Entry> waiting; ///< the earliest first
    std::deque<Entry> taken;   ///< likewise; the last may be running

private:
    void take(const Entry& entry);
};

} // namespace stillpoint
