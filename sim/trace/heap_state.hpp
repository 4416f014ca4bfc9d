#pragma once

#include "core/vm/run_tables.hpp"

#include <map>
#include <set>

namespace stillpoint {

/// An object's identity, which stays as it moves. Numbered from 1 in order of appearance; 0 is null.
using ObjectId = std::uint32_t;

struct ObjectView {
    Ref address = Ref::Null;
    Address size = 0;
    ClassId classId = 0;
    std::uint32_t length = 0;
    std::uint32_t age = 0;
    std::uint32_t name = noName;
    std::map<std::uint32_t, ObjectId> references; ///< by offset, leaving out nulls
    bool marked = false;                          ///< by the collection in progress
};

struct TlabView {
    ThreadId thread = 0;
    Extent extent;
};

/// The heap, as a fold over events. Without object events it knows only how full each space is.
struct HeapState {
    explicit HeapState(const RunTables& runTables) : tables{&runTables} {}

    void apply(const Event& event);

    /// The object at an address, or the one that this young collection has copied away from it.
    [[nodiscard]] ObjectId idAt(Ref address) const;
    [[nodiscard]] const ObjectView* find(ObjectId id) const;
    [[nodiscard]] Address usedIn(SpaceId space) const { return used[static_cast<std::size_t>(space)]; }

    const RunTables* tables;
    bool objectsKnown = false;
    std::map<ObjectId, ObjectView> objects;
    std::map<Ref, ObjectId> byAddress;
    std::array<Address, spaceCount> used{};
    SpaceId fromSpace = SpaceId::Survivor0;
    std::vector<TlabView> tlabs;
    std::set<Card> dirtyCards;
    std::optional<CollectionKind> collecting;

    // Of the collection in progress, or else of the last.
    std::map<Ref, ObjectId> movedFrom;
    std::int64_t freed = 0;

private:
    void on(const event::ObjectPlaced& placed);
    void on(const event::ObjectMoved& moved);
    void on(const event::FieldStored& stored);
    void on(const event::ObjectNamed& named);
    void on(const event::ObjectMarked& marked);
    void on(const event::CardChanged& changed);
    void on(const event::Occupancy& occupancy);
    void on(const event::SpaceEmptied& emptied);
    void on(const event::UnmarkedFreed& freedAll);
    void on(const event::SnapshotBegan& began);
    void on(const event::SnapshotSkipped& skipped);
    void on(const event::CollectionBegan& began);
    void on(const event::CollectionEnded& ended);
    template <class Other> void on(const Other& /*other*/) {}

    void noteUsedUpTo(SpaceId space, Address end);
    ObjectView* at(Ref address);
    template <class Dead> void freeIf(Dead dead);

    ObjectId lastId_ = 0;
};

} // namespace stillpoint
