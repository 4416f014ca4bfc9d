#include "core/event/event_stream.hpp"

// Boost's destructor pops events one at a time into a single Event, and GCC cannot see that it is only one.
#pragma GCC diagnostic push
#pragma GCC diagnostic ignored "-Wstringop-overflow"
#include <boost/lockfree/spsc_queue.hpp>
#pragma GCC diagnostic pop

#include <algorithm>

namespace stillpoint {

struct EventWriter::Ring {
    explicit Ring(std::size_t size) : events{size}, capacity{size} {}

    boost::lockfree::spsc_queue<Event> events;
    std::size_t capacity;
    std::atomic<bool> writing{false};
    bool inGap = false; ///< the writer's
    Time lastRead = 0;  ///< the reader's
};

EventWriter::EventWriter(EventStream& stream, ThreadId thread, std::size_t capacity)
    : stream_{stream}, thread_{thread},
      ring_{stream.clock_.kind() == ClockKind::Live ? std::make_unique<Ring>(capacity) : nullptr} {}

EventWriter::~EventWriter() = default;

Time EventWriter::record(const event::Any& what) {
    if (!ring_) {
        // Filled in where it lies: copying a temporary that was just written stalls the processor.
        const Time now = stream_.clock_.now();
        const Event& event = stream_.pending_.emplace_back(now, thread_, what);
        if (stream_.skipping && (event.followsObjects() || event.followsInstructions())) {
            stream_.pending_.pop_back();
        }
        return now;
    }
    if (stream_.silent && !std::holds_alternative<event::RunEnded>(what)) [[unlikely]] {
        return 0;
    }
    ring_->writing.store(true);
    const Time now = stream_.clock_.now();
    // The last two places are kept for the Gap, and for the end of the thread or of the run.
    const auto* change = std::get_if<event::StateChanged>(&what);
    const bool last = std::holds_alternative<event::RunEnded>(what) ||
                      (change != nullptr && change->state == ThreadState::Terminated);
    const bool fits = last || ring_->events.write_available() > 2;
    if (fits || !ring_->inGap) {
        ring_->events.push({now, thread_, fits ? what : event::Gap{}});
    }
    ring_->inGap = !fits;
    ring_->writing.store(false, std::memory_order_release);
    return now;
}

bool EventWriter::crowded() const {
    return ring_ && backlog() > ring_->capacity / 2;
}

std::size_t EventWriter::backlog() const {
    return ring_ ? ring_->capacity - ring_->events.write_available() : 0;
}

EventWriter& EventStream::addWriter(ThreadId thread, std::size_t capacity) {
    auto writer = std::make_unique<EventWriter>(*this, thread, capacity);
    const std::scoped_lock lock{writersLock_};
    return *writers_.emplace_back(std::move(writer));
}

Time EventStream::read(std::vector<Event>& into) {
    Time complete = clock_.now();
    if (clock_.kind() == ClockKind::Live) {
        const std::scoped_lock lock{writersLock_};
        for (const auto& writer : writers_) {
            EventWriter::Ring& ring = *writer->ring_;
            const bool wasWriting = ring.writing.load();
            if (ring.events.pop(std::back_inserter(pending_)) > 0) {
                ring.lastRead = pending_.back().time;
            }
            if (wasWriting) {
                complete = std::min(complete, ring.lastRead);
            }
        }
        std::ranges::stable_sort(pending_, {}, &Event::time);
    }
    complete_ = std::max(complete_, complete);
    const auto end = std::ranges::upper_bound(pending_, complete_, {}, &Event::time);
    into.insert(into.end(), pending_.begin(), end);
    pending_.erase(pending_.begin(), end);
    return complete_;
}

} // namespace stillpoint
