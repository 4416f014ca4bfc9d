// Barriers: what a mutator does for the collector when it reads or writes a reference.
//
// - Card marking dirties the holder's card after a store. Generations need it to find old objects that
//   refer to young ones. A concurrent marker that rescans those cards sees every new reference:
//   incremental update.
// - The snapshot barrier logs the reference that a store overwrites, while marking goes on. So all that
//   was reachable when the cycle began gets marked: snapshot at the beginning.
// - Counting raises the count of the new reference, and lowers that of the old.
//
// While marking, a reference that is read through a weak root or a reference object is logged too. It
// is strong from then on, and the marker may have no other way to it.
//
// Generated code marks cards itself, and comes here only while the snapshot barrier has to log.

#pragma once

#include "core/gc/collector_options.hpp"
#include "core/heap/heap.hpp"
#include "core/thread/mutator.hpp"

#include <span>

namespace stillpoint {

class ReferenceCounting;

class Barriers : Pinned {
public:
    Barriers(Heap& heap, const CollectorOptions& options)
        : heap_{heap}, kind_{options.disabled.writeBarrier ? WriteBarrier::None : options.traits().barrier} {}

    [[nodiscard]] WriteBarrier kind() const { return kind_; }
    void countWith(ReferenceCounting& counts) { counts_ = &counts; }
    /// Null unless references are counted.
    [[nodiscard]] ReferenceCounting* counts() const { return counts_; }

    // On a mutator.
    /// From a field, an element or a static, into a variable.
    [[nodiscard]] Ref load(Mutator& mutator, Ref& slot) {
        return counts_ == nullptr ? loadShared(slot) : loadCounted(mutator, slot);
    }
    void store(Mutator& mutator, Ref holder, Address offset, Ref value);
    /// The same where nothing is counted, for whoever has no mutator. `log` may be null.
    void store(EventWriter* log, Ref holder, Address offset, Ref value);
    /// Stores the value if the field holds the expected one, and returns whether it did. Nothing is counted.
    [[nodiscard]] bool swap(Mutator& mutator, Ref holder, Address offset, Ref expected, Ref value);
    /// Stores a run of references into an array, with one barrier for all. The two may overlap. Returns false, and
    /// does nothing, if each store has to be seen by itself.
    [[nodiscard]] bool copyAtOnce(Mutator& mutator, std::span<Ref> from, Ref array, Address offset);
    /// Into a static or a handle.
    void storeRoot(Mutator& mutator, Ref& slot, Ref value);
    /// Tells the marker, if there is one at work, that the object must survive.
    void shade(Mutator& mutator, Ref object) { shade(mutator.objectLog(), object); }

    // For the concurrent collector.
    /// At a safepoint.
    void setMarking(bool marking) { marking_ = marking; }
    [[nodiscard]] const bool& marking() const { return marking_; }
    [[nodiscard]] std::vector<Ref> takeLogged();

private:
    Ref loadCounted(Mutator& mutator, Ref& slot);
    void shade(EventWriter* log, Ref object);
    void afterStore(EventWriter* log, Ref holder, Address offset, Ref overwritten, Ref value);

    Heap& heap_;
    WriteBarrier kind_;
    ReferenceCounting* counts_ = nullptr;
    bool marking_ = false;
    std::mutex mutex_; ///< HotSpot gives each thread a buffer instead
    std::vector<Ref> logged_;
};

} // namespace stillpoint
