#include "sim/runner/stored_run.hpp"

#include "sim/trace/packed_events.hpp"

namespace stillpoint {

namespace {

Event stoppedAt(Time time) {
    return {time, vmThreadId, event::RunEnded{Outcome::Stopped}};
}

class Replay final : public Run {
public:
    explicit Replay(std::shared_ptr<const StoredRun> stored) : stored_{std::move(stored)} { refill(); }

    Time advance(Time until, std::vector<Event>& into) override {
        const auto end = std::ranges::upper_bound(rest_, until, {}, &Event::time);
        into.insert(into.end(), rest_.begin(), end);
        rest_ = {end, rest_.end()};
        refill();
        return complete_ = rest_.empty() ? stored_->duration() : std::min(until, rest_.front().time - 1);
    }

    void stop() override {
        if (!rest_.empty()) {
            next_ = stored_->batches().size();
            rest_ = batch_ = {stoppedAt(complete_ + 1)};
        }
    }

    void abandon() override {}
    const std::shared_ptr<const RunTables>& tables() override { return stored_->tables(); }

private:
    void refill() {
        if (rest_.empty() && next_ < stored_->batches().size()) {
            rest_ = batch_ = unpack(stored_->batches()[next_++]);
        }
    }

    std::shared_ptr<const StoredRun> stored_;
    std::size_t next_ = 0;
    std::vector<Event> batch_;
    std::span<const Event> rest_;
    Time complete_ = -1;
};

} // namespace

std::unique_ptr<Run> StoredRun::replay(std::shared_ptr<const StoredRun> stored) {
    return std::make_unique<Replay>(std::move(stored));
}

void StoredRun::add(std::span<const Event> events, std::string packed) {
    last_ = events.back();
    batches_.push_back(std::move(packed));
}

void StoredRun::close(Time at) {
    if (!last_.is<event::RunEnded>()) {
        const std::array end{stoppedAt(std::max(at, last_.time))};
        add(end, pack(end));
    }
}

} // namespace stillpoint
