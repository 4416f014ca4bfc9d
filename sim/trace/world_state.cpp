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

Ref addressIn(const Event& event) {
    return std::visit(
        []<class What>(const What& what) {
            if constexpr (requires { what.object; }) {
                return what.object;
            } else if constexpr (requires { what.holder; }) {
                return what.holder;
            } else if constexpr (std::is_same_v<What, event::ObjectMoved>) {
                return what.to;
            } else if constexpr (requires { what.now; }) {
                return what.now != Ref::Null ? what.now : what.was;
            } else if constexpr (requires { what.was; }) {
                return what.was;
            } else if constexpr (requires { what.slot; }) {
                return what.value;
            } else {
                return Ref::Null;
            }
        },
        event.what);
}

} // namespace

void WorldState::apply(const Event& event) {
    profile.apply(event, threads);
    threads.apply(event);
    heap.apply(event);
    roots.apply(event, heap);
    queue.apply(event);
    output.apply(event, *tables().program);
    skipEnded = skipEnded || event.is<event::SkipEnded>();
    collections.apply(event, threads);
    if (tables().detail.instructions && heap.objectsKnown) {
        followMaking(event);
    }
    if (event.is<event::PhaseBegan>() && threads.phase == Phase::Sweep &&
        heap.isCollecting(Technique::Concurrent) && knowsGarbage()) {
        const Reachability reach = reachability();
        for (auto& [id, object] : heap.objects) {
            object.floating = object.colour != Colour::White && reach.of(id) == Reach::None;
        }
    }
    const auto* replaced = event.as<event::FrameReplaced>();
    if ((event.is<event::MethodPromoted>() ||
         (replaced != nullptr && replaced->why != Replacement::Revision)) &&
        !isLibrarysOwn(event, tables())) {
        remember(tierChanges, event);
    } else if (const auto* bias = event.as<event::BiasChanged>()) {
        // Live, an address may have gone to another object since the last snapshot.
        remember(biasChanges, {event, tables().detail.instructions ? heap.idAt(bias->object) : 0});
    }
    // Going back to Java code is news only if leaving it was the last thing to happen.
    const auto* change = event.as<event::StateChanged>();
    const bool returns = change != nullptr && change->state == ThreadState::InJava && latest &&
                         latest->thread == event.thread && latest->is<event::StateChanged>();
    if (returns || isNotable(event)) {
        latest = event;
    }
}

void WorldState::followMaking(const Event& event) {
    if (const auto* placed = event.as<event::ObjectPlaced>();
        placed != nullptr && event.thread != vmThreadId) {
        ObjectView& object = heap.objects.at(heap.idAt(placed->object));
        object.madeAt = threads.threads[event.thread].site;
        object.name = tables().code.at(object.madeAt).name;
        object.beingMade = true;
    } else if (const auto* set = event.as<event::RootSet>();
               set != nullptr && heap.byAddress.contains(set->value)) {
        heap.objects.at(heap.idAt(set->value)).beingMade = false;
    }
}

bool WorldState::knowsGarbage() const {
    // Live, the roots and the objects belong to the same moment only from the end of a pause's root
    // enumeration until the next pause's snapshot.
    return tables().detail.instructions || !tables().knowsRoots() || (roots.complete && roots.enumerated);
}

ObjectId WorldState::subjectOf(const Event& event) const {
    // In a compaction a root is rewritten before its object is there.
    if (const auto* rewritten = event.as<event::RootRewritten>()) {
        const auto root = roots.roots.find(rewritten->slot);
        return root != roots.roots.end() ? root->second.object : 0;
    }
    return heap.idAt(addressIn(event));
}

bool isLibrarysOwn(const Event& event, const RunTables& tables) {
    if (const auto* promoted = event.as<event::MethodPromoted>()) {
        return tables.code[promoted->code].method().isInternal();
    }
    if (const auto* replaced = event.as<event::FrameReplaced>()) {
        return tables.code[replaced->site.code].method().isInternal();
    }
    const auto* found = event.as<event::RootFound>();
    return found != nullptr && isGlobal(found->slot.kind) &&
           tables.program->statics[found->slot.index].internal;
}

bool isAboutObject(const Event& event) {
    return addressIn(event) != Ref::Null && isNotable(event) &&
           !event.is<event::RootFound, event::RootRewritten>();
}

bool isNotable(const Event& event) {
    using namespace event;
    if (const auto* change = event.as<StateChanged>()) {
        return !isUnsafe(change->state) || change->reason != Reason::None;
    }
    if (const auto* root = event.as<RootFound>()) {
        return root->value != Ref::Null;
    }
    if (const auto* wrote = event.as<Wrote>()) {
        return wrote->stream != Stream::Log && wrote->text().ends_with('\n');
    }
    if (const auto* header = event.as<HeaderChanged>()) {
        return header->change != HeaderChange::Found && header->change != HeaderChange::Inflated;
    }
    if (event.is<ObjectPlaced, FieldStored, CountChanged>() || (event.is<ObjectFreed>() && event.time == 0)) {
        return event.thread != vmThreadId; // the VM thread's are part of a snapshot
    }
    return event.is<
        Printed, PrintedNumber, Failed, AddressStale, MethodPromoted, FrameReplaced, OperationQueued,
        OperationDropped, CollectionDeferred, FrameDumped, FramesInvalidated, MonitorsDeflated, BiasChanged,
        WeakRootUpdated, SafepointRequested, InterruptSent, InterruptMissed, TrapsPlanted, SafepointReached,
        SafepointReleased, PhaseBegan, RootRewritten, CardScanned, ObjectMarked, ObjectForwarded, ObjectMoved,
        UnmarkedFreed, SpaceEmptied, HeapDamaged, RunEnded, PrintedObject, StaleUse, CycleRequested,
        CollectionIgnored, HeapFragmented, CollectionBegan, FalseRootFound, ClassUnloaded, PromotionFailed,
        ThresholdChosen, BoundaryMoved, CollectionEnded, CascadeEnded, BarrierLogged, ObjectScanned,
        ReferenceRuled, FinalizerQueued, ObjectKept, ObjectFreed, FieldsAdjusted, Steered, SkipEnded>();
}

} // namespace stillpoint
