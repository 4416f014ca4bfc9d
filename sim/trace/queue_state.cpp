#include "sim/trace/queue_state.hpp"

namespace stillpoint {

void QueueState::apply(const Event& event) {
    using enum Entry::Status;
    const bool running = !taken.empty() && taken.back().status == Running;
    if (const auto* queued = event.as<event::OperationQueued>()) {
        waiting.push_back({queued->operation, event.thread});
    } else if (const auto* request = event.as<event::SafepointRequested>()) {
        take({request->operation, request->requester, Running, request->target, request->cause});
    } else if (const auto* began = event.as<event::CollectionBegan>();
               began != nullptr && !running && !waiting.empty()) {
        // With stop-the-world disabled, there is no safepoint to say so.
        take({waiting.front().operation, waiting.front().requester, Done});
    } else if (const auto* dropped = event.as<event::OperationDropped>()) {
        take({dropped->operation, dropped->requester, Dropped});
    } else if (const auto* deferred = event.as<event::CollectionDeferred>();
               deferred != nullptr && !running) {
        take({deferred->operation, deferred->requester, Deferred});
    } else if (running && event.is<event::CollectionDeferred, event::SafepointReleased>()) {
        taken.back().status = event.is<event::CollectionDeferred>() ? Deferred : Done;
    }
}

void QueueState::take(const Entry& entry) {
    constexpr std::size_t remembered = 12;
    std::erase_if(waiting, [&](const Entry& other) { return other.requester == entry.requester; });
    taken.push_back(entry);
    if (taken.size() > remembered) {
        taken.pop_front();
    }
}

} // namespace stillpoint
