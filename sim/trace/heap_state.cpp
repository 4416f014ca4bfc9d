#include "sim/trace/heap_state.hpp"

namespace stillpoint {

void HeapState::apply(const Event& event) {
    if (const auto* tlab = event.as<event::TlabTaken>()) {
        const Address start = addressOf(tlab->start);
        tlabs.push_back({event.thread, {start, start + (tlab->words * objectAlignment)}});
        noteUsedUpTo(SpaceId::Eden, tlabs.back().extent.end);
    } else if (event.is<event::Gap>() && event.thread == vmThreadId) {
        on(event::SnapshotSkipped{});
    } else {
        std::visit([this](const auto& what) { on(what); }, event.what);
    }
}

ObjectId HeapState::idAt(Ref address) const {
    if (const auto found = byAddress.find(address); found != byAddress.end()) {
        return found->second;
    }
    const auto moved = movedFrom.find(address);
    return moved != movedFrom.end() ? moved->second : 0;
}

const ObjectView* HeapState::find(ObjectId id) const {
    const auto found = objects.find(id);
    return found != objects.end() ? &found->second : nullptr;
}

ObjectView* HeapState::at(Ref address) {
    const auto found = byAddress.find(address);
    return found != byAddress.end() ? &objects[found->second] : nullptr;
}

template <class Dead> void HeapState::freeIf(Dead dead) {
    std::erase_if(objects, [&](const auto& entry) {
        const bool isDead = dead(entry.second);
        if (isDead) {
            byAddress.erase(entry.second.address);
            ++freed;
        }
        return isDead;
    });
}

void HeapState::on(const event::ObjectPlaced& placed) {
    if (!objectsKnown) {
        return;
    }
    // A snapshot finds the last collection's survivors where that collection left them.
    const auto [place, isNew] = byAddress.try_emplace(placed.object, lastId_ + 1);
    lastId_ += isNew ? 1 : 0;
    objects[place->second] = {.address = placed.object,
                              .size = tables->program->classes[placed.classId].sizeFor(placed.length),
                              .classId = placed.classId,
                              .length = placed.length,
                              .age = placed.age};
}

void HeapState::on(const event::ObjectMoved& moved) {
    auto entry = byAddress.extract(moved.from);
    if (entry.empty()) {
        return;
    }
    ObjectView& object = objects[entry.mapped()];
    object.address = moved.to;
    object.age = moved.age;
    movedFrom[moved.from] = entry.mapped();
    byAddress[moved.to] = entry.mapped();

    noteUsedUpTo(tables->layout.spaceOf(moved.to), addressOf(moved.to) + object.size);
}

void HeapState::noteUsedUpTo(SpaceId space, Address end) {
    Address& bytes = used[static_cast<std::size_t>(space)];
    bytes = std::max(bytes, end - tables->layout[space].start);
}

void HeapState::on(const event::FieldStored& stored) {
    if (ObjectView* holder = at(stored.holder); holder != nullptr && stored.value == Ref::Null) {
        holder->references.erase(stored.offset);
    } else if (holder != nullptr) {
        holder->references[stored.offset] = idAt(stored.value);
    }
}

void HeapState::on(const event::ObjectNamed& named) {
    if (ObjectView* object = at(named.object)) {
        object->name = named.name;
    }
}

void HeapState::on(const event::ObjectMarked& marked) {
    if (ObjectView* object = at(marked.object)) {
        object->marked = true;
    }
}

void HeapState::on(const event::CardChanged& changed) {
    if (changed.dirty != 0) {
        dirtyCards.insert(changed.card);
    } else {
        dirtyCards.erase(changed.card);
    }
}

void HeapState::on(const event::Occupancy& occupancy) {
    used[static_cast<std::size_t>(occupancy.space)] = occupancy.words * objectAlignment;
}

void HeapState::on(const event::SpaceEmptied& emptied) {
    used[static_cast<std::size_t>(emptied.space)] = 0;
    freeIf([&](const ObjectView& object) {
        return tables->layout[emptied.space].contains(addressOf(object.address));
    });
}

void HeapState::on(const event::UnmarkedFreed& /*freedAll*/) {
    freeIf([](const ObjectView& object) { return !object.marked; });
}

void HeapState::on(const event::SnapshotBegan& /*began*/) {
    objectsKnown = true;
    dirtyCards.clear();
}

void HeapState::on(const event::SnapshotSkipped& /*skipped*/) {
    objectsKnown = false;
    objects.clear();
    byAddress.clear();
    movedFrom.clear();
    dirtyCards.clear();
}

void HeapState::on(const event::CollectionBegan& began) {
    collecting = began.kind;
    tlabs.clear();
    movedFrom.clear();
    freed = 0;
}

void HeapState::on(const event::CollectionEnded& ended) {
    collecting.reset();
    fromSpace = ended.fromSpace;
    for (auto& [id, object] : objects) {
        object.marked = false;
    }
}

} // namespace stillpoint
