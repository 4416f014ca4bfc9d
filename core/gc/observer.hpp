// How a collector lets itself be watched.
//
// The code that a student steps through is the code that a benchmark times. It reports each step
// here, and the observer turns that into an event and, under the stepped clock, a tick. With neither
// wanted, a step is one well-predicted branch.
#pragma once

#include "core/gc/roots.hpp"

namespace stillpoint {

/// Thrown through a collector when nobody wants its result any more.
struct CollectionAbandoned {};

class GcObserver : Pinned {
public:
    GcObserver(Clock& clock, EventWriter& events, bool objectEvents, std::function<void(Phase)> onPhase);

    /// Before each collection. If objects are wanted and were not followed as they changed, this
    /// describes the whole heap.
    void prepare(const Heap& heap, const Roots& roots);
    void describeObjects(const Heap& heap, const Roots& roots);
    void describeOccupancy(const Heap& heap);

    void began(CollectionKind kind) { events_.record(event::CollectionBegan{kind}); }
    void phase(Phase phase);
    void ended(const Heap& heap, const event::CollectionEnded& result);

    /// The Roots phase: replaces each root by `trace(Ref)`.
    template <class Trace> void traceRoots(const Roots& roots, Trace trace) {
        phase(Phase::Roots);
        describeFrames(roots);
        roots.update([&](RootSlot slot, Ref value) {
            recordRoot(event::RootFound{slot, value});
            clock_.spend(value == Ref::Null ? 0 : 1);
            return rewrite(slot, value, trace(value));
        });
    }

    /// Once it is known what survives: replaces each weak root by `survivor(Ref)`, which may be null.
    template <class Survivor> void updateWeakRoots(const Roots& roots, Survivor survivor) {
        roots.updateWeak(survivor, [this](const event::WeakHandleUpdated& update) {
            recordRoot(update);
            step();
        });
    }

    /// Announces a root's new value if it has one, and returns it.
    Ref rewrite(RootSlot slot, Ref from, Ref to) {
        if (to != from) {
            recordRoot(event::RootRewritten{slot, to});
        }
        return to;
    }

    /// Something that happens to an object, and takes no time of its own.
    template <class What> void note(const What& what) {
        if (objectsNow_) [[unlikely]] {
            events_.record(what);
        }
    }
    /// A step of the collector that changes nothing visible.
    void step() {
        if (stepsMatter_.load(std::memory_order_relaxed)) [[unlikely]] {
            spendStep();
        }
    }
    template <class What> void step(const What& what) {
        note(what);
        step();
    }

    /// From any thread: the collection in progress gives up at its next step.
    void abandon();
    [[nodiscard]] bool abandoned() const { return abandoned_; }
    void throwIfAbandoned() const;

private:
    void describeFrames(const Roots& roots);
    void recordRoot(const event::Any& what);
    void spendStep();

    Clock& clock_;
    EventWriter& events_;
    std::function<void(Phase)> onPhase_;
    bool objectsWanted_;
    bool objectsNow_;
    bool rootsSkipped_ = false;
    std::atomic<bool> stepsMatter_;
    std::atomic<bool> abandoned_{false};
    std::array<std::optional<Address>, spaceCount> described_;
};

/// The event that introduces an object.
[[nodiscard]] event::ObjectPlaced placed(const Heap& heap, Ref object);

} // namespace stillpoint
