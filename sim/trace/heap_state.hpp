#pragma once

#include "core/vm/run_tables.hpp"
#include "sim/trace/free_list_state.hpp"
#include "sim/trace/object_view.hpp"

#include <set>

namespace stillpoint {

struct TlabView {
    ThreadId thread = 0;
    Extent extent;
};

/// The heap, as a fold over events. Without object events it knows only how full each space is.
struct HeapState {
    /// What the collection in progress has done so far, or else what the last one did.
    struct Work {
        std::vector<ObjectId> reached;          ///< in order
        std::map<std::uint32_t, ObjectId> grey; ///< by their places in that order
        std::map<Ref, ObjectId> movedFrom;
        std::vector<std::pair<ObjectId, MarkWord>> preserved; ///< headers that have yet to be restored
        std::vector<ObjectId> logged;                         ///< by the barrier
        std::vector<Card> cardsScanned;
        Address sweptTo = 0;
        std::int64_t freed = 0;
        std::vector<ObjectId> freedTogether; ///< by the latest event that frees many, in order
    };

    explicit HeapState(const RunTables& runTables)
        : tables{&runTables}, collector{&runTables.collector}, layout{runTables.layout} {}

    void apply(const Event& event);

    /// The object at an address, or else the one that has just been copied away from it or freed there.
    [[nodiscard]] ObjectId idAt(Ref address) const;
    /// Null if it has been freed.
    [[nodiscard]] const ObjectView* find(ObjectId id) const;
    /// Also finds the last few to be freed.
    [[nodiscard]] const ObjectView* recall(ObjectId id) const;
    [[nodiscard]] const ClassInfo& classOf(const ObjectView& object) const {
        return tables->program->classes[object.classId];
    }
    [[nodiscard]] Address usedIn(SpaceId space) const { return used[static_cast<std::size_t>(space)]; }
    [[nodiscard]] bool isCollecting(Technique technique) const {
        return collecting && collecting->technique == technique;
    }
    /// Whether the collection in progress has yet to decide about it, if it is white.
    [[nodiscard]] bool isToBeJudged(const ObjectView& object) const {
        return collecting &&
               (addressOf(object.address) >= work.sweptTo ||
                layout.young().contains(addressOf(object.address))) &&
               (collecting->kind == CollectionKind::Full ||
                layout.young().contains(addressOf(object.address)));
    }
    /// While Cheney's algorithm runs: from its scan pointer to its free pointer.
    [[nodiscard]] std::optional<Extent> betweenPointers() const;
    /// Under reference counting: those with a higher count than other objects account for, and by how much.
    [[nodiscard]] std::map<ObjectId, std::int64_t> heldFromOutside() const;

    /// What the holder's field really holds: until a collection has come to it, the target's old address.
    [[nodiscard]] Ref valueOf(const ObjectView& holder, std::uint32_t offset) const;
    /// Where the object was when the latest collection began.
    [[nodiscard]] Ref formerAddressOf(const ObjectView& object) const;

    const RunTables* tables;
    const CollectorOptions* collector; ///< as the user has revised it
    HeapLayout layout;
    bool objectsKnown = false;
    std::map<ObjectId, ObjectView> objects;
    std::map<Ref, ObjectId> byAddress;
    std::deque<std::pair<ObjectId, ObjectView>> departed; ///< the earliest first
    std::array<Address, spaceCount> used{};
    SpaceId fromSpace = SpaceId::Survivor0;
    std::vector<TlabView> tlabs;
    std::set<Card> dirtyCards;
    FreeListState freeList;
    std::optional<event::CollectionBegan> collecting;
    Work work;

private:
    void on(const event::ObjectPlaced& placed);
    void on(const event::TlabTaken& tlab);
    void on(const event::FieldStored& stored);
    void on(const event::HeaderChanged& changed);
    void on(const event::ObjectMoved& moved);
    void on(const event::ObjectFreed& freed);
    void on(const event::CardChanged& changed);
    void on(const event::CardScanned& scanned) { work.cardsScanned.push_back(scanned.card); }
    void on(const event::Occupancy& occupancy) {
        used[static_cast<std::size_t>(occupancy.space)] = occupancy.words * objectAlignment;
    }
    void on(const event::BoundaryMoved& moved);
    void on(const event::Steered& steered) {
        collector = steered.revision > 0 ? &tables->revisedCollector[steered.revision - 1] : collector;
    }
    void on(const event::SpaceEmptied& emptied);
    void on(const event::UnmarkedFreed& freedAll);
    void on(const event::SnapshotBegan& began);
    void on(const event::SnapshotSkipped& skipped);
    void on(const event::CollectionBegan& began);
    void on(const event::CollectionEnded& ended);
    template <class Other> void on(const Other& other) {
        if constexpr (requires { other.object; }) {
            if (ObjectView* object = at(other.object)) {
                change(*object, other);
            }
        }
    }

    static void change(ObjectView& object, const event::ObjectNamed& named) { object.name = named.name; }
    static void change(ObjectView& object, const event::CountChanged& changed) { object.count += changed.by; }
    static void change(ObjectView& object, const event::FieldsAdjusted& /*adjusted*/) {
        object.adjusted = true;
    }
    void change(ObjectView& object, const event::BiasChanged& changed) const;
    void change(ObjectView& object, const event::ObjectMarked& /*marked*/) { shade(object); }
    void change(ObjectView& object, const event::ObjectScanned& scanned);
    void change(ObjectView& object, const event::ObjectForwarded& forwarded);
    void change(ObjectView& object, const event::ObjectKept& kept);
    void change(ObjectView& object, const event::FinalizerQueued& queued) const;
    void change(ObjectView& object, const event::BarrierLogged& /*logged*/) {
        work.logged.push_back(idAt(object.address));
    }
    template <class Other> static void change(ObjectView& /*object*/, const Other& /*other*/) {}

    void shade(ObjectView& object);
    void noteUsedUpTo(SpaceId space, Address end);
    ObjectView* at(Ref address);
    void depart(ObjectId id);
    template <class Dead> void freeIf(Dead dead);

    ObjectId lastId_ = 0;
    // Of the event that is being applied.
    Time now_ = 0;
    ThreadId thread_ = vmThreadId;
};

} // namespace stillpoint
