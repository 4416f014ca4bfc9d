// How a collector lets itself be watched.
//
// The code that a student steps through is the code that a benchmark times. It reports each step
// here, and the observer turns that into an event and, under the stepped clock, a tick. With neither
// wanted, a step is one well-predicted branch.

#pragma once

#include "core/gc/roots.hpp"
#include "core/gc/shadow_table.hpp"
#include "core/heap/heap.hpp"

namespace stillpoint {

/// Thrown through a collector when nobody wants its result any more.
struct CollectionAbandoned {};

class GcObserver : Pinned {
public:
    struct Surroundings {
        Clock& clock;
        EventWriter& vmEvents;
        const Heap& heap;
        const Roots& roots;
        ShadowTable* shadow; ///< if a safeguard is off
        bool objectEvents;
        std::function<void(SignalInfo)> raise;
    };

    /// While one of these lasts, steps take their ticks later, so that no other thread gets in between.
    class Indivisible : Pinned {
    public:
        [[nodiscard]] explicit Indivisible(GcObserver& observer)
            : observer_{observer},
              before_{std::exchange(observer.deferring_, observer.vm_.shadow != nullptr)} {}
        ~Indivisible() { observer_.deferring_ = before_; }

    private:
        GcObserver& observer_;
        bool before_;
    };

    explicit GcObserver(Surroundings surroundings);

    /// For the concurrent marker, while it is the one that collects. Null goes back to the VM thread.
    void speakThrough(EventWriter* events) { events_ = events != nullptr ? events : &vm_.vmEvents; }

    // On the VM thread.
    /// At the start of a pause. If objects are wanted and were not followed as they changed, this describes them all.
    void prepare();
    void describeObjects();
    void describeObjectsIfFewerThan(std::size_t most);
    void describeOccupancy();

    void began(const event::CollectionBegan& began) { announce(began); }
    void phase(Phase phase);
    void ended(SpaceId fromSpace = SpaceId::Survivor0);
    /// How much is in use and free, and how much of the free memory is in one piece.
    void measure(SpaceId fromSpace = SpaceId::Survivor0);
    /// Something that belongs in the summary.
    void announce(const event::Any& what);
    void raise(SignalInfo signal) const { vm_.raise(signal); }

    void describeFrames();
    void recordRoot(const event::Any& what);
    /// Announces a root's new value if it has one, and returns it.
    Ref rewrite(RootSlot slot, Ref from, Ref to);

    /// Something that happens to an object, and takes no time of its own.
    template <class What> void note(const What& what) {
        if (watching_) [[unlikely]] {
            tell(what);
        }
    }
    /// The same, for an event that frees every object for which `dead` holds.
    void noteFreed(const event::Any& what, const std::function<bool(Ref)>& dead);
    /// For a part that records such things itself. Null if they are not wanted.
    [[nodiscard]] EventWriter* objectLog() { return objectsNow_ && hasRoom() ? events_ : nullptr; }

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
    /// Whether anything depends on which step comes just when.
    [[nodiscard]] bool isWatched() const { return stepped_ || watching_; }
    [[nodiscard]] bool isStepped() const { return stepped_; }
    /// How many objects to deal with between two looks at other threads.
    [[nodiscard]] int batch() const { return stepped_ ? 1 : 256; }

    /// False for a reference that a missing safeguard has left leading to no object.
    [[nodiscard]] bool isSound(Ref object) const {
        return vm_.shadow == nullptr || vm_.shadow->at(object) != nullptr;
    }

    /// From any thread: the collection in progress gives up at its next step.
    void abandon();
    [[nodiscard]] bool abandoned() const { return abandoned_; }
    void throwIfAbandoned() const;

private:
    void tell(const event::Any& what);
    bool hasRoom();
    void showObjects(bool shown);
    void spendStep();

    Surroundings vm_;
    EventWriter* events_;
    bool stepped_ = vm_.clock.kind() == ClockKind::Stepped;
    bool objectsNow_ = false;
    bool watching_ = false;
    bool rootsSkipped_ = false;
    bool deferring_ = false;
    Ticks owed_ = 0;
    std::atomic<bool> stepsMatter_;
    std::atomic<bool> abandoned_{false};
    std::array<std::atomic<std::uint32_t>, spaceCount> described_{};
};

/// The event that introduces an object.
[[nodiscard]] event::ObjectPlaced placed(const Heap& heap, Ref object);

} // namespace stillpoint
