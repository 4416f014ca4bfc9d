// How events travel from the threads that record them to the one that reads them.
//
// 1. Live, each writer has its own single-producer ring, so recording takes no lock, allocates
//    nothing and never waits. If the ring is full events are dropped, and a Gap says so.
// 2. The reader empties the rings and merges them by time.
// 3. A writer can lose its processor between reading the clock and publishing. So it raises a flag
//    first, and the reader holds back whatever is newer than that writer's last event.
//
// Stepped, all threads are one OS thread, and events are simply appended.
#pragma once

#include "core/event/event.hpp"

#include <memory>
#include <mutex>
#include <vector>

namespace stillpoint {

class EventStream;

/// Where one thread, or its signal handlers, record events.
class EventWriter : Pinned {
public:
    EventWriter(EventStream& stream, ThreadId thread, std::size_t capacity);
    ~EventWriter();

    /// Returns the time that the event was given.
    Time record(const event::Any& what);
    /// Whether the reader has fallen so far behind that bulky events had better wait.
    [[nodiscard]] bool crowded() const;
    /// How many events the reader has yet to take.
    [[nodiscard]] std::size_t backlog() const;
    [[nodiscard]] bool skipping() const;

private:
    friend class EventStream;
    struct Ring;

    EventStream& stream_;
    ThreadId thread_;
    std::unique_ptr<Ring> ring_;
};

class EventStream : Pinned {
public:
    explicit EventStream(const Clock& clock) : clock_{clock} {}

    /// From any thread.
    EventWriter& addWriter(ThreadId thread, std::size_t capacity);

    /// Appends, in order of time, the events that can no longer be overtaken, and returns the time
    /// up to which the stream is now complete.
    Time read(std::vector<Event>& into);

    /// Stepped. While this is set, only the summary is kept.
    bool skipping = false;
    /// Live. If this is set before the run, only its end is kept, to measure what events cost.
    bool silent = false;

private:
    friend class EventWriter;

    const Clock& clock_;
    std::mutex writersLock_;
    std::vector<std::unique_ptr<EventWriter>> writers_;
    std::vector<Event> pending_;
    Time complete_ = 0;
};

inline bool EventWriter::skipping() const {
    return stream_.skipping;
}

} // namespace stillpoint
