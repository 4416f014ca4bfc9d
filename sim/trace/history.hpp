#pragma once

#include "sim/trace/threads_state.hpp"

#include <deque>

namespace stillpoint {

/// The number of an event within its run, from 0.
using EventIndex = std::int64_t;

/// A stretch of a thread's life, which lasts until the next one.
struct Span {
    enum class Kind : std::uint8_t {
        Unborn,
        Running,
        Late,
        InVm,
        Native,
        Blocked,
        Stopped,
        Ended,
        Gap,
        Frozen,
        Idle,
        Waiting,
        Operating
    };

    Time time = 0;
    EventIndex index = 0;
    Kind kind = Kind::Unborn;
    Reason reason = Reason::None;
    Site site;              ///< for Late, where most of it was spent
    std::int64_t pause = 0; ///< the latest one
    Tier tier = Tier::Interpreter;
    // Of the VM thread's.
    Operation operation = Operation::FullCollection;
    bool handshake = false;
};

struct Mark {
    enum class Kind : std::uint8_t { Poll, Stop, Interrupt, Miss, Traps, Replaced, Deoptimized, Steered };

    Time time = 0;
    EventIndex index = 0;
    Kind kind = Kind::Poll;
    Site site;
};

struct Lane {
    std::deque<Span> spans;
    std::deque<Mark> polls;
    std::deque<Mark> stops; ///< for the VM thread, the starts of its operations
    std::deque<Mark> replacements;
    std::deque<Mark> marks; ///< the rest
};

/// How much of the heap is in use, until the next one.
struct Level {
    Time time = 0;
    EventIndex index = 0;
    Address bytes = 0;
};

/// A run over time, laid out for the timeline and the plots: a lane for each thread, and the pauses.
class History {
public:
    explicit History(const RunTables& tables);
    /// One that begins in the middle of a run, just before that event.
    History(const ThreadsState& state, const std::array<Address, spaceCount>& used, EventIndex index,
            Time time);

    /// `state` has already seen the event.
    void append(const Event& event, EventIndex index, const ThreadsState& state);
    /// Forgets what was over before that event.
    void trim(EventIndex first);

    struct Entry {
        Pause pause;
        EventIndex requested = 0;
        EventIndex released = never;
    };

    [[nodiscard]] const Lane& lane(ThreadId thread) const {
        static const Lane unborn;
        if (thread == vmThreadId) {
            return lanes_.back();
        }
        return thread + 1 < lanes_.size() ? lanes_[thread] : unborn;
    }
    /// The last may still be in progress; its figures are filled in when it is reached and released.
    [[nodiscard]] const std::deque<Entry>& pauses() const { return pauses_; }

    [[nodiscard]] const std::deque<Level>& occupancy() const { return occupancy_; }

private:
    void measure(Time time, EventIndex index);
    void beginOnVmThread(Span span, const ThreadsState& state);
    void appendToPause(const Event& event, EventIndex index, const ThreadsState& state, const Pause& pause);
    void begin(ThreadId thread, const Span& span);
    void steer(const Event& event, EventIndex index, ThreadId target, const ThreadsState& state);
    void placeWait(ThreadId thread, const Pause& pause);
    Lane& laneOf(ThreadId thread) { return thread == vmThreadId ? lanes_.back() : lanes_[thread]; }

    std::vector<Lane> lanes_;
    std::deque<Entry> pauses_;
    std::deque<Level> occupancy_;
    std::array<Address, spaceCount> used_{};
    Span vmSpan_; ///< what the VM thread is doing, frozen or not
};

} // namespace stillpoint
