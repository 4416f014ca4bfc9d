#include "sim/trace/threads_state.hpp"

namespace stillpoint {

bool ThreadsState::isLate(ThreadId thread) const {
    return waiting() && !threads[thread].arrived && threads[thread].state == ThreadState::InJava;
}

void ThreadsState::apply(const Event& event) {
    if (const auto* executed = event.as<event::Executed>()) {
        threads[event.thread].site = executed->site;
    } else if (const auto* change = event.as<event::StateChanged>()) {
        on(event, *change);
    } else if (const auto* request = event.as<event::SafepointRequested>()) {
        on(event, *request);
    } else if (const auto* ended = event.as<event::RunEnded>()) {
        outcome = ended->outcome;
    } else if (event.is<event::Failed, event::HeapDamaged>()) {
        trouble = trouble.value_or(event);
    } else if (event.is<event::Gap>() && event.thread != vmThreadId) {
        threads[event.thread].known = false;
    } else if (pause && !pause->released()) {
        applyToPause(event, *pause);
    }
}

void ThreadsState::applyToPause(const Event& event, Pause& current) {
    if (const auto* sample = event.as<event::Sampled>()) {
        on(event, *sample);
    } else if (const auto* arrived = event.as<event::Arrived>()) {
        current.arrivals.push_back(arrivalFor(*arrived));
    } else if (event.is<event::InterruptSent>()) {
        ++current.signals;
    } else if (const auto* missed = event.as<event::InterruptMissed>()) {
        ++current.misses;
        threads[missed->target].site = missed->site.known() ? missed->site : threads[missed->target].site;
    } else if (event.is<event::TrapsPlanted>()) {
        current.trapsPlanted = true;
    } else if (event.is<event::SafepointReached>()) {
        current.reachedAt = event.time;
    } else if (const auto* began = event.as<event::CollectionBegan>()) {
        current.collections.push_back({began->kind, event.time});
    } else if (const auto* phaseBegan = event.as<event::PhaseBegan>()) {
        phase = phaseBegan->phase;
    } else if (event.is<event::CollectionEnded>() && !current.collections.empty()) {
        current.collections.back().ended = event.time;
        phase.reset();
    } else if (event.is<event::SafepointReleased>()) {
        release(current, event.time);
    }
}

void ThreadsState::on(const Event& event, const event::StateChanged& change) {
    ThreadView& thread = threads[event.thread];
    thread.endedWaiting = change.state == ThreadState::Terminated && thread.state != ThreadState::InJava;
    thread.state = change.state;
    thread.reason = change.reason;
    thread.since = event.time;
    thread.known = true;
    // A thread that failed is shown where it failed.
    thread.site = change.site.known() ? change.site : thread.site;
}

void ThreadsState::on(const Event& event, const event::SafepointRequested& request) {
    pause = Pause{.number = pause ? pause->number + 1 : 1, .request = request, .requestedAt = event.time};
    for (ThreadView& thread : threads) {
        thread.arrived = false;
        thread.timeOnLine.clear();
        thread.lastSample = event.time;
    }
}

void ThreadsState::on(const Event& event, const event::Sampled& sample) {
    ThreadView& thread = threads[sample.target];
    const Site site{sample.code, sample.pc};
    auto& [time, example] = thread.timeOnLine[{site.code, tables->lineOf(site)}];
    time += event.time - std::exchange(thread.lastSample, event.time);
    example = site;
    if (thread.state == ThreadState::InJava) {
        thread.site = site;
    }
}

Arrival ThreadsState::arrivalFor(const event::Arrived& arrived) {
    ThreadView& thread = threads[arrived.target];
    thread.arrived = true;
    const auto longest =
        std::ranges::max_element(thread.timeOnLine, {}, [](const auto& line) { return line.second.first; });
    return {.thread = arrived.target,
            .after = arrived.after,
            .state = arrived.state,
            .how = thread.state == arrived.state ? thread.reason : Reason::None,
            .stoppedAt = thread.site,
            .during = longest != thread.timeOnLine.end() ? longest->second.second : thread.site};
}

void ThreadsState::release(Pause& current, Time now) {
    current.releasedAt = now;
    phase.reset();
    for (Arrival& arrival : current.arrivals) {
        if (arrival.state == ThreadState::Stopped) {
            arrival.held = now - current.requestedAt - arrival.after;
        } else if (const ThreadView& thread = threads[arrival.thread]; thread.state == ThreadState::Stopped) {
            arrival.held = now - std::max(thread.since, current.requestedAt);
        }
    }
}

} // namespace stillpoint
