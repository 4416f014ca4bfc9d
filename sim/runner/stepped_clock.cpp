#include "sim/runner/stepped_clock.hpp"

#include <algorithm>
#include <utility>

namespace stillpoint {

void SteppedClock::start(Role /*role*/, std::function<void()> thread) {
    threads_.emplace_back(std::move(thread));
    ++unfinished_;
}

Time SteppedClock::runUntil(Time until, std::int64_t turns) {
    until_ = until;
    for (lastTurn_ = turns_ + std::min(turns, never - turns_);
         over_ < until && !finished() && turns_ < lastTurn_;) {
        over_ = now_ = std::min(nextTick(), until);
        runTick();
        alone_ = nullptr;
    }
    return over_;
}

Time SteppedClock::nextTick() {
    steered_ = steered_ && !thawed_();
    Time next = alone_ != nullptr ? 0 : never;
    for (const Thread& thread : threads_) {
        next = isKeptBack(thread) ? next : std::min(next, thread.readyAt);
    }
    return std::max(next, over_ + 1);
}

void SteppedClock::freeze(std::size_t thread, bool frozen) {
    threads_[thread].frozen = frozen;
    steered_ = true;
}

void SteppedClock::moveOnly(std::size_t thread) {
    alone_ = &threads_[thread];
    steered_ = true;
}

void SteppedClock::runTick() {
    for (Thread& thread : threads_) {
        if (thread.readyAt <= now_ && !isKeptBack(thread)) {
            thread.readyAt = never;
            thread.waitsOn = nullptr;
            (std::exchange(thread.goesLast, false) ? last_ : ready_).push_back(&thread);
        }
    }
    while (!ready_.empty() || !last_.empty()) {
        std::vector<Thread*>& queue = ready_.empty() ? last_ : ready_;
        if (queue.size() > 1) {
            std::swap(queue[order_.below(queue.size())], queue.back());
        }
        running_ = queue.back();
        queue.pop_back();
        ++turns_;
        ++running_->turns;
        running_->fiber.resume();
        unfinished_ -= running_->fiber.finished() ? 1 : 0;
    }
    running_ = nullptr;
}

void SteppedClock::suspendUntil(Time time) {
    running_->readyAt = time;
    running_->fiber.suspend();
}

void SteppedClock::step() {
    if (!ready_.empty()) {
        ready_.push_back(running_);
        suspendUntil(never);
    }
}

bool SteppedClock::runsAloneUntil(Time time) const {
    return ready_.empty() && last_.empty() && !steered_ && time <= until_ && turns_ < lastTurn_ &&
           std::ranges::all_of(threads_, [time](const Thread& thread) { return thread.readyAt > time; });
}

void SteppedClock::spend(Ticks ticks) {
    if (ticks > 0 && runsAloneUntil(now_ + ticks)) {
        over_ = now_ += ticks;
        ++turns_;
        ++running_->turns;
    } else if (ticks > 0) {
        suspendUntil(now_ + ticks);
    }
}

void SteppedClock::relax(Time /*waited*/) {
    Thread& thread = *running_;
    // If anyone has moved since it last looked, or is about to, it looks again within this tick.
    if (!ready_.empty() || turns_ - thread.turns != thread.turnsAtLastLook) {
        last_.push_back(&thread);
        suspendUntil(never);
    } else {
        thread.goesLast = true;
        suspendUntil(now_ + 1);
    }
    thread.turnsAtLastLook = turns_ - thread.turns;
}

void SteppedClock::wait(Word& word, std::uint32_t seen, Time deadline) {
    if (word == seen && deadline > now_) {
        running_->waitsOn = &word;
        suspendUntil(deadline);
    }
}

void SteppedClock::wake(Word& word) {
    for (Thread& thread : threads_) {
        if (thread.waitsOn == &word) {
            thread.waitsOn = nullptr;
            // A command from outside takes effect in the next tick.
            const bool atOnce = running_ != nullptr && !isKeptBack(thread);
            thread.readyAt = atOnce ? never : over_ + 1;
            if (atOnce) {
                ready_.push_back(&thread);
            }
        }
    }
}

} // namespace stillpoint
