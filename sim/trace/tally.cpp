#include "sim/trace/tally.hpp"

#include <bit>

namespace stillpoint {

void Tally::add(const Event& event) {
    const bool wasInPause = state.inPause();
    if (event.is<event::StateChanged>() && state.threads[event.thread].state == ThreadState::InJava) {
        running += event.time - state.threads[event.thread].since;
    }
    profile.apply(event, state);
    state.apply(event);
    duration = event.time;
    if (event.is<event::StateChanged, event::FrameReplaced>()) {
        const ThreadView& thread = state.threads[event.thread];
        ranCompiledCode =
            ranCompiledCode || (thread.state == ThreadState::InJava && thread.tier != Tier::Interpreter);
    }
    addToHeap(event);
    hash(event);
    if (event.is<event::Polled>()) {
        ++polls;
    } else if (event.is<event::SafepointReleased>() && wasInPause && state.pause) {
        addPause(*state.pause);
    } else if (event.is<event::OperationQueued>()) {
        firstQueuedAt = std::min(firstQueuedAt, event.time);
    } else if (event.is<event::OperationDropped>()) {
        ++dropped;
    } else if (event.is<event::CollectionDeferred>()) {
        ++deferred;
    } else if (event.is<event::MethodPromoted>()) {
        ++promotions;
    } else if (const auto* replaced = event.as<event::FrameReplaced>()) {
        replacements += replaced->why == Replacement::OnStack ? 1 : 0;
        deoptimizations += replaced->why == Replacement::Deoptimization ? 1 : 0;
    } else if (event.is<event::Gap>()) {
        ++gaps;
    } else if (const auto* survivor = event.as<event::NamedSurvivor>()) {
        survivors.push_back(tables->program->texts[survivor->name]);
    }
}

void Tally::addToHeap(const Event& event) {
    const bool wasInProgress = heap.inProgress();
    heap.apply(event, state);
    if (wasInProgress && heap.latest && keep == Keep::EveryPause &&
        event.is<event::CollectionEnded, event::RunEnded>()) {
        collections.push_back(*heap.latest);
    } else if (const auto* cascade = event.as<event::CascadeEnded>()) {
        collectorPauses.push_back(cascade->took);
    } else if (const auto* moved = event.as<event::ObjectMoved>()) {
        tenured += moved->why == Move::Tenured || moved->why == Move::Overflowed ? 1 : 0;
    }
}

void Tally::addPause(const Pause& pause) {
    signals += pause.signals;
    misses += pause.misses;
    if (!pause.reached()) {
        unreached = pause;
        for (ThreadId thread = 0; thread < state.threads.size(); ++thread) {
            if (pause.targets(thread) && !state.threads[thread].arrived) {
                neverArrived.push_back(state.lateSoFar(thread, pause, pause.releasedAt));
            }
        }
        return;
    }
    reaching.push_back(pause.reaching());
    paused += pause.isHandshake() ? 0 : pause.total();
    held += pause.held();
    handshakes += pause.isHandshake() ? 1 : 0;
    if (!slowest || pause.reaching() > slowest->reaching()) {
        slowest = pause;
    }
    if (pause.isForCollector()) {
        collectorPauses.push_back(pause.total());
    }
    if (keep == Keep::EveryPause) {
        pauses.push_back(pause);
    }
}

// Like FNV-1a, but a word at a time.
void Tally::hash(const Event& event) {
    const auto mix = [this](std::uint64_t word) {
        eventHash = std::rotl((eventHash ^ word) * 0x100000001b3, 23);
    };
    mix(static_cast<std::uint64_t>(event.time));
    mix((std::uint64_t{event.thread} << 8) | event.what.index());
    std::visit(
        [&]<class What>(const What& what) {
            if constexpr (!std::is_empty_v<What>) {
                static_assert(std::has_unique_object_representations_v<What>,
                              "padding would make equal events differ");
                std::ranges::for_each(std::bit_cast<std::array<std::uint32_t, sizeof(What) / 4>>(what), mix);
            }
        },
        event.what);
}

} // namespace stillpoint
