#include "sim/trace/threads_state.hpp"

namespace stillpoint {

ThreadsState::ThreadsState(const RunTables& runTables) : tables{&runTables} {
    addThreads(runTables.program->declaredThreads());
}

void ThreadsState::addThreads(std::size_t count) {
    while (threads.size() < count) {
        const Tier tier = tables->code.entryOf(static_cast<ThreadId>(threads.size())).tier();
        threads.emplace_back().tier = tier;
    }
}

bool ThreadsState::isLate(ThreadId thread) const {
    return pause && waiting() && pause->targets(thread) && !threads[thread].arrived &&
           isUnsafe(threads[thread].state);
}

Arrival ThreadsState::lateSoFar(ThreadId thread, const Pause& current, Time now) const {
    Arrival arrival{.thread = thread,
                    .after = current.reaching(now),
                    .state = threads[thread].state,
                    .stoppedAt = threads[thread].site};
    threads[thread].wait.explain(arrival, current, *tables);
    return arrival;
}

void ThreadsState::apply(const Event& event) {
    if (const auto* executed = event.as<event::Executed>()) {
        moveTo(event.thread, executed->site);
    } else if (const auto* change = event.as<event::StateChanged>()) {
        on(event, *change);
    } else if (const auto* replaced = event.as<event::FrameReplaced>()) {
        moveTo(event.thread, replaced->site);
    } else if (const auto* request = event.as<event::SafepointRequested>()) {
        on(event, *request);
    } else if (const auto* added = event.as<event::ThreadAdded>()) {
        addThreads(added->target + 1);
    } else if (const auto* ended = event.as<event::RunEnded>()) {
        outcome = ended->outcome;
        frozen.clear();
    } else if (const auto* steered = event.as<event::Steered>()) {
        on(*steered);
    } else if (event.is<event::Failed, event::AddressStale, event::HeapDamaged, event::ReferenceHidden,
                        event::ObjectLost, event::StaleUse>()) {
        applyToTrouble(event);
    } else if (const auto* began = event.as<event::PhaseBegan>()) {
        phase = began->phase;
    } else if (event.is<event::CollectionEnded>()) {
        phase.reset();
    } else if (event.is<event::Gap>() && event.thread != vmThreadId) {
        threads[event.thread].known = false;
    } else if (pause && !pause->released()) {
        Pause& current = *pause;
        applyToWait(event, current);
        applyToOperation(event, current);
    }
}

void ThreadsState::on(const event::Steered& steered) {
    revision = steered.revision;
    if (steered.how == Steering::Freeze) {
        frozen.insert(steered.target);
    } else if (steered.how == Steering::Thaw) {
        frozen.erase(steered.target);
    }
}

void ThreadsState::applyToTrouble(const Event& event) {
    if (trouble) {
        return;
    }
    if (const auto* store = event.as<event::ReferenceHidden>()) {
        hidden = *store;
    } else if (const auto* step = event.as<event::ObjectLost>()) {
        lost = *step;
    } else {
        trouble = event;
    }
}

void ThreadsState::moveTo(ThreadId thread, Site site) {
    if (site.known()) {
        threads[thread].site = site;
        threads[thread].tier = tables->code[site.code].tier();
    }
}

void ThreadsState::applyToWait(const Event& event, Pause& current) {
    if (const auto* sample = event.as<event::Sampled>(); sample != nullptr && isLate(sample->target)) {
        ThreadView& thread = threads[sample->target];
        thread.site = {sample->code, sample->pc};
        thread.wait.note(event.time, thread.site, reasonOf(sample->target), *tables);
    } else if (const auto* share = event.as<event::ProcessorShare>()) {
        threads[share->target].wait.noteProcessorShare(share->percent);
    } else if (const auto* arrived = event.as<event::Arrived>()) {
        current.arrivals.push_back(arrivalFor(*arrived, current));
    } else if (event.is<event::InterruptSent>()) {
        ++current.signals;
    } else if (const auto* missed = event.as<event::InterruptMissed>()) {
        ++current.misses;
        threads[missed->target].wait.noteMiss();
        if (missed->site.known()) {
            threads[missed->target].site = missed->site;
            ++current.missesOn[{tables->methodOf(missed->site), tables->lineOf(missed->site)}];
        }
    } else if (event.is<event::TrapsPlanted>()) {
        current.trapsPlantedAt = event.time;
    } else if (event.is<event::SafepointReached>()) {
        current.reachedAt = event.time;
    }
}

void ThreadsState::applyToOperation(const Event& event, Pause& current) {
    if (const auto* began = event.as<event::CollectionBegan>()) {
        current.collected = std::max(began->kind, current.collected.value_or(began->kind));
    } else if (event.is<event::CollectionDeferred>()) {
        current.deferred = true;
    } else if (const auto* frame = event.as<event::FrameDumped>()) {
        current.dump.push_back(*frame);
    } else if (const auto* deflated = event.as<event::MonitorsDeflated>()) {
        current.monitorsDeflated = deflated->count;
    } else if (const auto* invalidated = event.as<event::FramesInvalidated>()) {
        current.framesInvalidated = invalidated->count;
    } else if (event.is<event::SafepointReleased>()) {
        release(current, event.time);
    }
}

void ThreadsState::on(const Event& event, const event::StateChanged& change) {
    ThreadView& thread = threads[event.thread];
    if (isLate(event.thread) && thread.reason != Reason::None && thread.site.known()) {
        thread.wait.note(event.time, thread.site, thread.reason, *tables);
        thread.wait.noteEndOfStall();
    }
    constexpr std::size_t longestWay = 4;
    if (thread.state != change.state) {
        if (event.time > thread.since || thread.way.size() == longestWay) {
            thread.way.clear();
        }
        thread.way.push_back(thread.state);
    }
    thread.endedWaiting = change.state == ThreadState::Terminated && !isUnsafe(thread.state);
    thread.state = change.state;
    thread.reason = change.reason;
    thread.since = event.time;
    thread.known = true;
    moveTo(event.thread, change.site); // a thread that failed is left where it failed
}

void ThreadsState::on(const Event& event, const event::SafepointRequested& request) {
    pause = Pause{.number = pause ? pause->number + 1 : 1, .request = request, .requestedAt = event.time};
    for (ThreadView& thread : threads) {
        thread.arrived = false;
        thread.wait = WaitLog{event.time};
    }
}

Arrival ThreadsState::arrivalFor(const event::Arrived& arrived, const Pause& current) {
    ThreadView& thread = threads[arrived.target];
    thread.arrived = true;
    Arrival arrival{.thread = arrived.target,
                    .after = arrived.after,
                    .state = arrived.state,
                    .how = thread.state == arrived.state ? thread.reason : Reason::None,
                    .stoppedAt = thread.site};
    thread.wait.explain(arrival, current, *tables);
    return arrival;
}

void ThreadsState::release(Pause& current, Time now) {
    current.releasedAt = now;
    for (Arrival& arrival : current.arrivals) {
        if (arrival.state == ThreadState::Stopped) {
            arrival.held = now - current.requestedAt - arrival.after;
        } else if (const ThreadView& thread = threads[arrival.thread]; thread.state == ThreadState::Stopped) {
            arrival.held = now - std::max(thread.since, current.requestedAt);
        }
    }
}

} // namespace stillpoint
