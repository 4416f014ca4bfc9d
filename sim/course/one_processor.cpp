#include "sim/course/one_processor.hpp"

#include "sim/runner/stepped_run.hpp"

namespace stillpoint {

namespace {

constexpr std::size_t quantum = 200;

class Scheduler {
public:
    Scheduler(const Setup& setup, Time limit)
        : run_{setup}, limit_{limit}, count_{setup.program->threads.size() + 1} {}

    ScheduledRun run(std::span<const ForcedSwitch> switches) && {
        run_.vm().start();
        advanceTo(0);
        for (std::size_t seat = 1; seat < count_ && goesOn(); ++seat) {
            steer(Steering::Freeze, seat);
        }
        while (goesOn()) {
            lineUp();
            if (able_.empty()) {
                break; // all of them wait for ever
            }
            std::size_t next = able_.front();
            if (!switches.empty() && switches.front().step == result_.others.size()) {
                next = able_.size() > 1 ? able_[1 + (switches.front().pick % (able_.size() - 1))] : next;
                switches = switches.subspan(1);
            }
            result_.others.push_back(static_cast<std::uint16_t>(able_.size() - 1));
            give(next);
            advanceTo(std::min(prospectOf(next).readyAt, limit_));
        }
        // Once the program is over, the clock lets everyone go.
        for (bool over = !run_.vm().isEnding(); !over && !ended_;) {
            over = advanceTo(now_ + 1000) >= limit_ + 1000;
        }
        return std::move(result_);
    }

private:
    /// The VM thread has the last seat.
    [[nodiscard]] ThreadId threadAt(std::size_t seat) const {
        return seat + 1 == count_ ? vmThreadId : static_cast<ThreadId>(seat);
    }
    [[nodiscard]] SteppedClock::Prospect prospectOf(std::size_t seat) const {
        return run_.prospectOf(threadAt(seat));
    }
    [[nodiscard]] bool goesOn() { return !run_.vm().isEnding() && now_ < limit_; }

    /// Those that can move, starting with the one whose turn it is. Failing any, the first to wake by itself.
    void lineUp() {
        able_.clear();
        const std::size_t first = holder_ + (prospectOf(holder_).spins || held_ >= quantum ? 1 : 0);
        std::size_t earliest = holder_;
        Time earliestAt = prospectOf(holder_).readyAt;
        for (std::size_t turn = first; turn < first + count_; ++turn) {
            const std::size_t seat = turn < count_ ? turn : turn - count_;
            const SteppedClock::Prospect prospect = prospectOf(seat);
            if (!prospect.waits) {
                able_.push_back(seat);
            }
            if (prospect.readyAt < earliestAt) {
                earliest = seat;
                earliestAt = prospect.readyAt;
            }
        }
        if (able_.empty() && earliestAt != never) {
            able_.push_back(earliest);
        }
    }

    void give(std::size_t seat) {
        held_ = seat == holder_ ? held_ + 1 : 1;
        if (seat != holder_) {
            steer(Steering::Freeze, std::exchange(holder_, seat));
            steer(Steering::Thaw, seat);
        }
    }

    void steer(Steering how, std::size_t seat) {
        run_.intervene(result_.interventions.emplace_back(
            Intervention{.how = how, .thread = threadAt(seat), .at = now_}));
    }

    Time advanceTo(Time tick) {
        events_.clear();
        now_ = run_.advance(tick, events_);
        for (const Event& event : events_) {
            if (const auto* end = event.as<event::RunEnded>()) {
                result_.outcome = end->outcome;
                ended_ = true;
            }
        }
        return now_;
    }

    SteppedRun run_;
    Time limit_;
    std::size_t count_;
    std::size_t holder_ = 0;
    std::size_t held_ = 0;
    Time now_ = 0;
    bool ended_ = false;
    std::vector<std::size_t> able_;
    std::vector<Event> events_;
    ScheduledRun result_;
};

} // namespace

ScheduledRun ScheduledRun::of(const Setup& setup, std::span<const ForcedSwitch> switches, Time limit) {
    return Scheduler{setup, limit}.run(switches);
}

} // namespace stillpoint
