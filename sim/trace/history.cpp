#include "sim/trace/history.hpp"

#include <algorithm>
#include <ranges>

namespace stillpoint {
namespace {

Span::Kind kindOf(const ThreadsState& state, ThreadId thread) {
    if (!state.threads[thread].known) {
        return Span::Kind::Gap;
    }
    if (state.frozen.contains(thread) && isAlive(state.threads[thread].state)) {
        return Span::Kind::Frozen;
    }
    switch (state.threads[thread].state) {
    case ThreadState::New: return Span::Kind::Unborn;
    case ThreadState::InNative: return Span::Kind::Native;
    case ThreadState::Blocked: return Span::Kind::Blocked;
    case ThreadState::Stopped: return Span::Kind::Stopped;
    case ThreadState::Terminated: return Span::Kind::Ended;
    case ThreadState::InJava:
    case ThreadState::InVm: break;
    }
    if (state.isLate(thread)) {
        return Span::Kind::Late;
    }
    return state.threads[thread].state == ThreadState::InVm ? Span::Kind::InVm : Span::Kind::Running;
}

Span spanOf(const Event& event, EventIndex index, const ThreadsState& state, ThreadId thread) {
    return {event.time,
            index,
            kindOf(state, thread),
            state.threads[thread].reason,
            {},
            state.pause ? state.pause->number : 0,
            state.threads[thread].tier};
}

} // namespace

History::History(const RunTables& tables) : lanes_(tables.program->declaredThreads() + 1) {
    begin(vmThreadId, vmSpan_ = {.index = -1, .kind = Span::Kind::Idle});
}

History::History(const ThreadsState& state, const std::array<Address, spaceCount>& used, EventIndex index,
                 Time time)
    : lanes_(state.threads.size() + 1), used_{used} {
    for (ThreadId thread = 0; thread < state.threads.size(); ++thread) {
        begin(thread, spanOf({time}, index - 1, state, thread));
    }
    Span doing{time, index - 1, Span::Kind::Idle};
    if (state.pause && state.inPause()) {
        pauses_.push_back({*state.pause, index - 1});
        doing.kind = state.waiting() ? Span::Kind::Waiting : Span::Kind::Operating;
        doing.operation = state.pause->request.operation;
        doing.pause = state.pause->number;
    }
    beginOnVmThread(doing, state);
    measure(time, index - 1);
}

void History::beginOnVmThread(Span span, const ThreadsState& state) {
    vmSpan_ = span;
    span.kind =
        state.frozen.contains(vmThreadId) && span.kind != Span::Kind::Ended ? Span::Kind::Frozen : span.kind;
    begin(vmThreadId, span);
}

void History::measure(Time time, EventIndex index) {
    // A collection gives its figures one space at a time, and their sum means nothing in between.
    if (!occupancy_.empty() && index - occupancy_.back().index == 1 &&
        time - occupancy_.back().time < (vmSpan_.kind == Span::Kind::Operating ? never : 1)) {
        occupancy_.pop_back();
    }
    occupancy_.push_back({time, index, std::ranges::fold_left(used_, Address{0}, std::plus{})});
}

void History::begin(ThreadId thread, const Span& span) {
    // A moment in the VM between two other states takes no room on a timeline.
    std::deque<Span>& spans = laneOf(thread).spans;
    if (!spans.empty() && spans.back().kind == Span::Kind::InVm && spans.back().time == span.time) {
        spans.pop_back();
    }
    const auto looks = [](const Span& one) { return std::tuple{one.kind, one.reason, one.tier}; };
    if (!spans.empty() && span.kind == Span::Kind::Running && looks(spans.back()) == looks(span)) {
        return;
    }
    spans.push_back(span);
    if (span.kind == Span::Kind::Stopped || span.kind == Span::Kind::Operating) {
        laneOf(thread).stops.push_back({span.time, span.index, Mark::Kind::Stop});
    }
}

void History::append(const Event& event, EventIndex index, const ThreadsState& state) {
    if (const auto* occupancy = event.as<event::Occupancy>()) {
        used_[static_cast<std::size_t>(occupancy->space)] = occupancy->words * objectAlignment;
        measure(event.time, index);
    } else if (const auto* steered = event.as<event::Steered>()) {
        steer(event, index, steered->target, state);
    } else if (event.is<event::ThreadAdded>()) {
        lanes_.insert(lanes_.end() - 1, state.threads.size() + 1 - lanes_.size(), Lane{});
    } else if (event.is<event::Polled>()) {
        laneOf(event.thread).polls.push_back({event.time, index});
    } else if (event.is<event::Executed, event::FrameReplaced>()) {
        Lane& lane = laneOf(event.thread);
        if (!lane.spans.empty() && lane.spans.back().tier != state.threads[event.thread].tier) {
            begin(event.thread, spanOf(event, index, state, event.thread));
        }
        if (const auto* replaced = event.as<event::FrameReplaced>();
            replaced != nullptr && movesOnStack(replaced->why)) {
            lane.replacements.push_back(
                {event.time, index,
                 replaced->why == Replacement::OnStack ? Mark::Kind::Replaced : Mark::Kind::Deoptimized});
        }
    } else if (event.is<event::StateChanged, event::Gap>() && event.thread != vmThreadId) {
        begin(event.thread, spanOf(event, index, state, event.thread));
    } else if (event.is<event::Gap, event::RunEnded>()) {
        beginOnVmThread({event.time, index, event.is<event::Gap>() ? Span::Kind::Gap : Span::Kind::Ended},
                        state);
    } else if (event.is<event::CollectionBegan, event::CollectionEnded>() && event.thread == vmThreadId &&
               !state.inPause()) {
        beginOnVmThread({event.time, index,
                         event.is<event::CollectionBegan>() ? Span::Kind::Operating : Span::Kind::Idle},
                        state);
    } else if (state.pause) {
        appendToPause(event, index, state, *state.pause);
    }
}

void History::steer(const Event& event, EventIndex index, ThreadId target, const ThreadsState& state) {
    const Steering how = std::get<event::Steered>(event.what).how;
    if (how != Steering::Freeze && how != Steering::Thaw) {
        laneOf(target).marks.push_back({event.time, index, Mark::Kind::Steered});
    } else if (target != vmThreadId) {
        begin(target, spanOf(event, index, state, target));
    } else {
        vmSpan_.time = event.time;
        vmSpan_.index = index;
        beginOnVmThread(vmSpan_, state);
    }
}

void History::appendToPause(const Event& event, EventIndex index, const ThreadsState& state,
                            const Pause& pause) {
    const auto vmIs = [&](Span::Kind kind) {
        beginOnVmThread({.time = event.time,
                         .index = index,
                         .kind = kind,
                         .pause = pause.number,
                         .operation = pause.request.operation,
                         .handshake = pause.isHandshake()},
                        state);
    };
    const auto mark = [&](ThreadId thread, Mark::Kind kind, Site site) {
        laneOf(thread).marks.push_back({event.time, index, kind, site});
    };

    if (event.is<event::SafepointRequested>()) {
        pauses_.push_back({pause, index});
        vmIs(Span::Kind::Waiting);
        for (ThreadId thread = 0; thread < state.threads.size(); ++thread) {
            if (state.isLate(thread)) {
                begin(thread, spanOf(event, index, state, thread));
            }
        }
    } else if (event.is<event::SafepointReached>() && !pauses_.empty()) {
        pauses_.back().pause = pause;
        vmIs(Span::Kind::Operating);
    } else if (event.is<event::SafepointReleased>() && !pauses_.empty()) {
        pauses_.back().pause = pause;
        pauses_.back().released = index;
        vmIs(Span::Kind::Idle);
    } else if (const auto* arrived = event.as<event::Arrived>();
               arrived != nullptr && !pause.arrivals.empty()) {
        placeWait(arrived->target, pause);
    } else if (const auto* sent = event.as<event::InterruptSent>()) {
        mark(sent->target, Mark::Kind::Interrupt, {});
    } else if (const auto* missed = event.as<event::InterruptMissed>()) {
        mark(missed->target, Mark::Kind::Miss, missed->site);
    } else if (event.is<event::TrapsPlanted>()) {
        mark(vmThreadId, Mark::Kind::Traps, {});
    }
}

// The wait has just ended, so now we know where it was spent.
void History::placeWait(ThreadId thread, const Pause& pause) {
    for (Span& span : laneOf(thread).spans | std::views::reverse) {
        if (span.pause != pause.number) {
            return;
        }
        if (span.kind == Span::Kind::Late) {
            span.site = pause.arrivals.back().during;
        }
    }
}

void History::trim(EventIndex first) {
    for (Lane& lane : lanes_) {
        while (lane.spans.size() > 1 && lane.spans[1].index <= first) {
            lane.spans.pop_front();
        }
        for (std::deque<Mark>* marks : {&lane.polls, &lane.stops, &lane.replacements, &lane.marks}) {
            marks->erase(marks->begin(), std::ranges::lower_bound(*marks, first, {}, &Mark::index));
        }
    }
    while (occupancy_.size() > 1 && occupancy_[1].index <= first) {
        occupancy_.pop_front();
    }
    while (!pauses_.empty() && pauses_.front().released < first) {
        pauses_.pop_front();
    }
}

} // namespace stillpoint
