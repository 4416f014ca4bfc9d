#include "sim/runner/watched_run.hpp"

#include "sim/runner/background.hpp"

#include <condition_variable>
#include <deque>

namespace stillpoint {

struct WatchedRun::Queue {
    static constexpr std::size_t capacity = 8;

    std::mutex mutex;
    std::condition_variable changed;
    std::deque<std::pair<std::vector<Event>, Time>> batches;
    bool closed = false;
};

Setup withObjects(Setup setup) {
    setup.settings.vm.detail.objects = setup.settings.vm.detail.objects || setup.program->java;
    return setup;
}

WatchedRun::WatchedRun(const Setup& setup) : run_{Run::start(withObjects(setup), Priority::Low)} {
    if (setup.settings.clock == ClockKind::Stepped && !setup.stored) {
        queue_ = std::make_shared<Queue>();
        inBackground(std::packaged_task<void()>{[run = run_, queue = queue_]() mutable {
            produce(*run, *queue);
            run->abandon(); // here, since a fiber stays on the thread that it began on
            run.reset();
        }});
    }
}

WatchedRun::~WatchedRun() {
    if (queue_) {
        const std::scoped_lock lock{queue_->mutex};
        queue_->closed = true;
        queue_->changed.notify_all();
    } else {
        abandon();
    }
    inBackground(std::packaged_task<void()>{[run = std::move(run_)]() mutable { run.reset(); }});
}

void WatchedRun::produce(Run& run, Queue& queue) {
    // The start alone comes first, so that there is something to show at once.
    Time complete = -1;
    for (Ticks stride = 1; complete < never / 2;
         stride = std::min(stride < 500 ? 500 : 2 * stride, mostTicks)) {
        std::vector<Event> events;
        complete = run.advance(complete + stride, events);
        stride = events.empty() ? stride : 1;
        const bool ended = !events.empty() && events.back().is<event::RunEnded>();
        std::unique_lock lock{queue.mutex};
        queue.batches.emplace_back(std::move(events), complete);
        queue.changed.notify_all();
        queue.changed.wait(lock,
                           [&] { return ended || queue.closed || queue.batches.size() < Queue::capacity; });
        if (ended || queue.closed) {
            return;
        }
    }
}

std::optional<Time> WatchedRun::take(std::vector<Event>& events) {
    events.clear();
    if (!queue_) {
        return run_->advance(never, events);
    }
    std::unique_lock lock{queue_->mutex};
    if (!queue_->changed.wait_for(lock, std::chrono::milliseconds{1},
                                  [this] { return !queue_->batches.empty(); })) {
        return std::nullopt;
    }
    const Time complete = queue_->batches.front().second;
    events = std::move(queue_->batches.front().first);
    queue_->batches.pop_front();
    if (queue_->batches.size() == Queue::capacity / 2) {
        queue_->changed.notify_all();
    }
    return complete;
}

} // namespace stillpoint
