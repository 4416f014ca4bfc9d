#include "sim/trace/world_state.hpp"

namespace stillpoint {

namespace {

template <class Item> void remember(std::deque<Item>& items, const Item& item) {
    constexpr std::size_t remembered = 8;
    items.push_back(item);
    if (items.size() > remembered) {
        items.pop_front();
    }
}

} // namespace

void WorldState::apply(const Event& event) {
    profile.apply(event, threads);
    threads.apply(event);
    heap.apply(event);
    roots.apply(event, heap);
    queue.apply(event);
    if (event.is<event::MethodPromoted, event::FrameReplaced>()) {
        remember(tierChanges, event);
    } else if (const auto* bias = event.as<event::BiasChanged>()) {
        // Live, an address may have gone to another object since the last snapshot.
        remember(biasChanges, {event, tables().detail.instructions ? heap.idAt(bias->object) : 0});
    }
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
        return !isUnsafe(change->state) || change->reason != Reason::None;
    }
    if (const auto* root = event.as<RootFound>()) {
        return root->value != Ref::Null;
    }
    if (event.is<ObjectPlaced, FieldStored>()) {
        return event.thread != vmThreadId; // the VM thread's are part of a snapshot
    }
    return event
        .is<Printed, PrintedNumber, Failed, AddressStale, MethodPromoted, FrameReplaced, OperationQueued,
            OperationDropped, CollectionDeferred, FrameDumped, FramesInvalidated, MonitorsDeflated,
            BiasChanged, WeakHandleUpdated, SafepointRequested, InterruptSent, InterruptMissed, TrapsPlanted,
            SafepointReached, SafepointReleased, PhaseBegan, RootRewritten, CardScanned, ObjectMarked,
            ObjectForwarded, ObjectMoved, UnmarkedFreed, SpaceEmptied, HeapDamaged, RunEnded>();
}

} // namespace stillpoint
