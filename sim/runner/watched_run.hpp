// A run for somebody who must never be held up by it.
//
// A live run has its own threads anyway. A stepped one is given a thread here, on which it runs a few
// batches of events ahead of its reader. All that the user does to it is in its setup, so it makes no
// difference how far ahead that is. A stored run only has to be unpacked.
#pragma once

#include "sim/runner/run.hpp"

namespace stillpoint {

/// A Java program's heap is large, but often holds only a few objects. A window shows them while they are few.
[[nodiscard]] Setup withObjects(Setup setup);

class WatchedRun : Pinned {
public:
    explicit WatchedRun(const Setup& setup);
    /// The run winds down in the background.
    ~WatchedRun();

    [[nodiscard]] const std::shared_ptr<const RunTables>& tables() const { return run_->tables(); }
    /// Replaces `events` by new ones, and returns the time up to which there will be no more.
    /// If a stepped run has none ready within a millisecond, it returns nothing.
    std::optional<Time> take(std::vector<Event>& events);

    // Live only.
    void requestCollection() { run_->requestCollection(); }
    void abandon() { run_->dismiss(); }

private:
    struct Queue;

    static void produce(Run& run, Queue& queue);

    std::shared_ptr<Run> run_;
    std::shared_ptr<Queue> queue_; ///< stepped only
};

} // namespace stillpoint
