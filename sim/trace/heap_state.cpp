#include "sim/trace/heap_state.hpp"

#include <ranges>

namespace stillpoint {

void HeapState::apply(const Event& event) {
    now_ = event.time;
    thread_ = event.thread;
    if (layout.freeList) {
        freeList.apply(event);
    }
    if ((event.is<event::Gap>() && event.thread == vmThreadId) || objects.size() > mostObjectsFollowed) {
        on(event::SnapshotSkipped{});
    }
    if (objectsKnown || !event.followsObjects()) {
        std::visit([this](const auto& what) { on(what); }, event.what);
    }
}

ObjectId HeapState::idAt(Ref address) const {
    for (const auto* table : {&byAddress, &work.movedFrom}) {
        if (const auto found = table->find(address); found != table->end()) {
            return found->second;
        }
    }
    const auto latestFirst = departed | std::views::reverse;
    const auto found =
        address == Ref::Null
            ? latestFirst.end()
            : std::ranges::find(latestFirst, address, [](const auto& one) { return one.second.address; });
    return found != latestFirst.end() ? found->first : 0;
}

const ObjectView* HeapState::find(ObjectId id) const {
    const auto found = objects.find(id);
    return found != objects.end() ? &found->second : nullptr;
}

const ObjectView* HeapState::recall(ObjectId id) const {
    if (const ObjectView* object = find(id)) {
        return object;
    }
    const auto found = std::ranges::find(departed, id, [](const auto& one) { return one.first; });
    return found != departed.end() ? &found->second : nullptr;
}

ObjectView* HeapState::at(Ref address) {
    const auto found = byAddress.find(address);
    return found != byAddress.end() ? &objects[found->second] : nullptr;
}

std::optional<Extent> HeapState::betweenPointers() const {
    if (!isCollecting(Technique::Copying) || collector->order == TraceOrder::DepthFirst) {
        return std::nullopt;
    }
    const SpaceId toSpace = otherSurvivor(fromSpace);
    Extent grey{layout[toSpace].start + usedIn(toSpace), layout[toSpace].start + usedIn(toSpace)};
    for (const ObjectId id : work.grey | std::views::values) {
        if (const Address address = addressOf(objects.at(id).address); layout[toSpace].contains(address)) {
            return Extent{address, grey.end};
        }
    }
    return grey;
}

Ref HeapState::formerAddressOf(const ObjectView& object) const {
    const auto moved = work.movedFrom.find(object.cameFrom);
    return moved != work.movedFrom.end() && find(moved->second) == &object ? object.cameFrom : object.address;
}

Ref HeapState::valueOf(const ObjectView& holder, std::uint32_t offset) const {
    const auto field = holder.references.find(offset);
    const ObjectView* target = field != holder.references.end() ? recall(field->second) : nullptr;
    if (target == nullptr) {
        return Ref::Null;
    }
    if (isCollecting(Technique::MarkCompact)) {
        return holder.adjusted && target->forwardedTo != Ref::Null ? target->forwardedTo : target->address;
    }
    const auto card = static_cast<Card>(
        (addressOf(holder.address) + (classOf(holder).isArray() ? offset : 0)) >> layout.cardShift);
    const bool scanned =
        holder.colour == Colour::Black ||
        (holder.colour == Colour::White && std::ranges::binary_search(work.cardsScanned, card));
    return isCollecting(Technique::Copying) && !scanned ? formerAddressOf(*target) : target->address;
}

std::map<ObjectId, std::int64_t> HeapState::heldFromOutside() const {
    std::map<ObjectId, std::int64_t> held;
    for (const auto& [id, object] : objects) {
        held[id] += std::max<std::int64_t>(object.count, 1); // at 0 it is being made, or being freed
        for (const ObjectId target : object.references | std::views::values) {
            --held[target];
        }
    }
    std::erase_if(held, [](const auto& entry) { return entry.second <= 0; });
    return held;
}

void HeapState::depart(ObjectId id) {
    constexpr std::size_t remembered = 32;
    ObjectView& object = departed.emplace_back(id, std::move(objects.extract(id).mapped())).second;
    object.remember(now_, Episode::Kind::Freed);
    byAddress.erase(object.address);
    work.grey.erase(object.colour == Colour::Grey ? object.reachedAs : 0);
    ++work.freed;
    if (departed.size() > remembered) {
        departed.pop_front();
    }
}

template <class Dead> void HeapState::freeIf(Dead dead) {
    work.freedTogether.clear();
    for (auto next = objects.begin(); next != objects.end();) {
        if (const auto& [id, object] = *next++; dead(object)) {
            depart(work.freedTogether.emplace_back(id));
        }
    }
}

void HeapState::on(const event::ObjectPlaced& placed) {
    if (!objectsKnown) {
        return;
    }
    // A snapshot finds the last collection's survivors where that collection left them.
    const auto [place, isNew] = byAddress.try_emplace(placed.object, lastId_ + 1);
    ObjectView& object = objects[place->second];
    object.references.clear();
    object.header = tables->prototype;
    if (isNew) {
        ++lastId_;
        object.address = placed.object;
        object.size = tables->program->classes[placed.classId].sizeFor(placed.length);
        object.classId = placed.classId;
        object.length = placed.length;
        object.age = placed.age;
        object.maker = thread_;
        object.colour = isCollecting(Technique::Concurrent) && addressOf(placed.object) >= work.sweptTo
                            ? Colour::Black
                            : Colour::White;
        object.remember(now_, thread_ == vmThreadId ? Episode::Kind::Seen : Episode::Kind::Allocated,
                        thread_);
    }
}

void HeapState::on(const event::TlabTaken& tlab) {
    tlabs.push_back({thread_, Extent::of(tlab.start, tlab.words * objectAlignment)});
    noteUsedUpTo(layout.spaceOf(tlab.start), tlabs.back().extent.end);
}

void HeapState::noteUsedUpTo(SpaceId space, Address end) {
    if (Address& bytes = used[static_cast<std::size_t>(space)]; space != SpaceId::Old || !layout.freeList) {
        bytes = std::max(bytes, end - layout[space].start);
    }
}

void HeapState::on(const event::FieldStored& stored) {
    if (ObjectView* holder = at(stored.holder); holder != nullptr && stored.value == Ref::Null) {
        holder->lastCleared =
            holder->references.erase(stored.offset) > 0 ? stored.offset : holder->lastCleared;
    } else if (holder != nullptr) {
        holder->references[stored.offset] = idAt(stored.value);
    }
}

void HeapState::on(const event::HeaderChanged& changed) {
    ObjectView* object = at(changed.object);
    if (object == nullptr) {
        return;
    }
    object->header = MarkWord{changed.header};
    const ObjectId id = idAt(changed.object);
    if (changed.change == HeaderChange::Preserved) {
        work.preserved.emplace_back(id, object->header);
    } else if (changed.change == HeaderChange::Restored && !work.preserved.empty()) {
        work.preserved.erase(work.preserved.begin());
    } else if (changed.change == HeaderChange::Hashed) {
        object->remember(now_, Episode::Kind::Hashed);
    }
}

void HeapState::change(ObjectView& object, const event::BiasChanged& changed) const {
    // Live, an address may have gone to another object since the last snapshot.
    object.header = tables->detail.instructions ? MarkWord{changed.header} : object.header;
}

void HeapState::shade(ObjectView& object) {
    work.reached.push_back(idAt(object.address));
    object.colour = Colour::Grey;
    object.reachedAs = static_cast<std::uint32_t>(work.reached.size());
    work.grey[object.reachedAs] = work.reached.back();
}

void HeapState::change(ObjectView& object, const event::ObjectScanned& /*scanned*/) {
    object.colour = Colour::Black;
    work.grey.erase(object.reachedAs);
}

void HeapState::change(ObjectView& object, const event::ObjectForwarded& forwarded) {
    object.forwardedTo = forwarded.to;
    if (isCollecting(Technique::Copying)) {
        shade(object);
    }
}

void HeapState::change(ObjectView& object, const event::ObjectKept& /*kept*/) {
    object.colour = Colour::White;
    object.remember(now_, Episode::Kind::Kept);
    work.sweptTo = object.extent().end;
}

void HeapState::change(ObjectView& object, const event::FinalizerQueued& /*queued*/) const {
    object.finalized = true;
    object.remember(now_, Episode::Kind::Finalizable);
}

void HeapState::on(const event::ObjectMoved& moved) {
    auto entry = byAddress.extract(moved.from);
    if (entry.empty()) {
        return;
    }
    ObjectView& object = objects[entry.mapped()];
    object.cameFrom = std::exchange(object.address, moved.to);
    object.age = moved.age;
    object.forwardedTo = Ref::Null;
    object.remember(now_, static_cast<Episode::Kind>(moved.why), moved.age);
    work.movedFrom[moved.from] = byAddress[moved.to] = entry.mapped();
    noteUsedUpTo(layout.spaceOf(moved.to), object.extent().end);
    if (moved.why != Move::Slid) {
        shade(object);
    }
}

void HeapState::on(const event::ObjectFreed& freed) {
    if (const ObjectView* object = at(freed.object)) {
        work.sweptTo = object->extent().end;
        Address& bytes = used[static_cast<std::size_t>(SpaceId::Old)];
        bytes -= std::min(bytes, object->size);
        depart(idAt(freed.object));
    }
}

void HeapState::on(const event::CardChanged& changed) {
    if (changed.dirty != 0) {
        dirtyCards.insert(changed.card);
    } else {
        dirtyCards.erase(changed.card);
    }
}

void HeapState::on(const event::BoundaryMoved& moved) {
    layout.moveBoundary(addressOf(moved.to));
    for (const SpaceId space : {SpaceId::Eden, SpaceId::Old}) {
        Address& bytes = used[static_cast<std::size_t>(space)];
        bytes = objectsKnown ? 0 : std::min(bytes, layout[space].size());
    }
    for (const ObjectView& object : objects | std::views::values) {
        const SpaceId space = layout.spaceOf(object.address);
        noteUsedUpTo(space, std::min(object.extent().end, layout[space].end));
    }
}

void HeapState::on(const event::SpaceEmptied& emptied) {
    used[static_cast<std::size_t>(emptied.space)] = 0;
    freeIf(
        [&](const ObjectView& object) { return layout[emptied.space].contains(addressOf(object.address)); });
}

void HeapState::on(const event::UnmarkedFreed& /*freedAll*/) {
    freeIf([](const ObjectView& object) { return object.colour == Colour::White; });
}

void HeapState::on(const event::SnapshotBegan& /*began*/) {
    objectsKnown = true;
    dirtyCards.clear();
}

void HeapState::on(const event::SnapshotSkipped& /*skipped*/) {
    objectsKnown = false;
    objects.clear();
    byAddress.clear();
    departed.clear();
    dirtyCards.clear();
    work = {};
}

void HeapState::on(const event::CollectionBegan& began) {
    collecting = began;
    tlabs.clear();
    work = {};
}

void HeapState::on(const event::CollectionEnded& ended) {
    collecting.reset();
    fromSpace = ended.fromSpace;
    for (ObjectView& object : objects | std::views::values) {
        object.colour = Colour::White;
        object.forwardedTo = Ref::Null;
        object.adjusted = false;
    }
}

} // namespace stillpoint
