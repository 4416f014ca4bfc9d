#include "sim/trace/world_state.hpp"

namespace stillpoint {

void WorldState::apply(const Event& event) {
    threads.apply(event);
    heap.apply(event);
    roots.apply(event, heap);
    if (isNotable(event)) {
        latest = event;
    }
}

bool WorldState::knowsGarbage() const {
    // Live, the roots and the objects belong to the same moment only from the end of a pause's root
    // enumeration until the next pause's snapshot.
    return tables().detail.instructions || (roots.complete && roots.enumerated);
}

bool isNotable(const Event& event) {
    using namespace event;
    if (const auto* change = event.as<StateChanged>()) {
        return change->state != ThreadState::InJava;
    }
    if (const auto* root = event.as<RootFound>()) {
        return root->value != Ref::Null;
    }
    if (event.is<ObjectPlaced, FieldStored>()) {
        return event.thread != vmThreadId; // the VM thread's are part of a snapshot
    }
    return event.is<Printed, Failed, SafepointRequested, InterruptSent, InterruptMissed, TrapsPlanted,
                    SafepointReached, SafepointReleased, PhaseBegan, RootRewritten, CardScanned, ObjectMarked,
                    ObjectForwarded, ObjectMoved, UnmarkedFreed, SpaceEmptied, HeapDamaged, RunEnded>();
}

} // namespace stillpoint
