#include "core/gc/shadow_table.hpp"

namespace stillpoint {

void ShadowTable::follow(const event::Any& what) {
    if (const auto* placed = std::get_if<event::ObjectPlaced>(&what)) {
        objects_[placed->object] = std::make_shared<Identity>(Identity{.address = placed->object});
    } else if (const auto* named = std::get_if<event::ObjectNamed>(&what)) {
        at(named->object)->name = named->name;
    } else if (const auto* stored = std::get_if<event::FieldStored>(&what)) {
        at(stored->holder)->fields[stored->offset] = {.object = at(stored->value)};
    } else if (const auto* moved = std::get_if<event::ObjectMoved>(&what)) {
        const std::shared_ptr<Identity> object = depart(moved->from, moved->to);
        objects_[moved->to] = originals_[moved->from] = object;
    } else if (const auto* freed = std::get_if<event::ObjectFreed>(&what)) {
        depart(freed->object, Ref::Null);
    } else if (const auto* began = std::get_if<event::PhaseBegan>(&what)) {
        step_.phase = began->phase;
    } else if (std::holds_alternative<event::CollectionBegan>(what)) {
        ++step_.collection;
    } else if (std::holds_alternative<event::CollectionEnded>(what)) {
        originals_.clear();
    }
}

std::shared_ptr<ShadowTable::Identity> ShadowTable::depart(Ref from, Ref to) {
    std::shared_ptr<Identity> object = std::move(objects_.extract(from).mapped());
    step_.at = clock_.now();
    object->departures[from] = step_;
    object->address = to;
    if (to == Ref::Null) {
        object->fields.clear();
    }
    return object;
}

void ShadowTable::freeIf(const std::function<bool(Ref)>& dead) {
    for (auto next = objects_.begin(); next != objects_.end();) {
        if (const Ref object = (next++)->first; dead(object)) {
            depart(object, Ref::Null);
        }
    }
}

std::shared_ptr<ShadowTable::Identity> ShadowTable::at(Ref address) const {
    for (const auto* table : {&objects_, &originals_}) {
        if (const auto found = table->find(address); found != table->end()) {
            return found->second;
        }
    }
    return nullptr;
}

} // namespace stillpoint
