#include "sim/trace/reachability.hpp"

#include <ranges>

namespace stillpoint {

namespace {

Reach reachThrough(const ClassInfo& holder, std::uint32_t offset) {
    if (!holder.isReference() || offset != referentOffset) {
        return Reach::Strong;
    }
    if (holder.role == ClassInfo::Role::PhantomReference) {
        return Reach::Phantom;
    }
    return holder.role == ClassInfo::Role::SoftReference ? Reach::Soft : Reach::Weak;
}

ObjectId objectIn(const RootsState& roots, StaticId slot) {
    const auto root = roots.roots.find(roots.tables->program->slotOfStatic(slot));
    return root != roots.roots.end() ? root->second.object : 0;
}

} // namespace

Reachability::Reachability(const HeapState& heap, const RootsState& roots, ObjectId without)
    : heap_{heap}, roots_{roots} {
    startFromRoots();
    for (std::size_t level = 0; level < toVisit_.size(); ++level) {
        for (std::deque<Link>& links = toVisit_[level]; !links.empty(); links.pop_front()) {
            if (const Link link = links.front();
                link.to != without && heap.find(link.to) != nullptr && !found_.contains(link.to)) {
                visit(link, static_cast<Reach>(level));
            }
        }
    }
}

void Reachability::startFromRoots() {
    const auto add = [this](Reach reach, const Link& link) {
        toVisit_[static_cast<std::size_t>(reach)].push_back(link);
    };
    if (!heap_.tables->knowsRoots()) {
        for (const ObjectId object : heap_.heldFromOutside() | std::views::keys) {
            add(Reach::Strong, {object, Link::Kind::Count});
        }
        return;
    }
    for (const auto& [slot, root] : roots_.roots) {
        const bool strong = roots_.isStrong(slot);
        if (slot.kind == RootKind::LoadedStatic && !strong) {
            staticsOfLoader_.emplace(objectIn(roots_, heap_.tables->program->statics[slot.index].loader),
                                     slot);
        } else {
            // A loader or a method that is not in use may yet be, so what it holds is not garbage.
            add(strong ? Reach::Strong : Reach::Weak, {.to = root.object, .root = slot});
        }
    }
    for (const auto& [id, object] : heap_.objects) {
        if (object.beingMade) {
            add(Reach::Strong, {id, Link::Kind::Maker});
        } else if (heap_.classOf(object).finalizable && !object.finalized) {
            add(Reach::Finalizable, {id, Link::Kind::Finalizer});
        }
    }
}

void Reachability::visit(const Link& link, Reach reach) {
    const auto add = [&](Reach through, const Link& next) {
        toVisit_[static_cast<std::size_t>(std::max(reach, through))].push_back(next);
    };
    found_[link.to] = {reach, link};
    const ObjectView& object = heap_.objects.at(link.to);
    const ClassInfo& info = heap_.classOf(object);
    for (const auto& [offset, target] : object.references) {
        add(reachThrough(info, offset), {target, Link::Kind::Field, link.to, offset});
    }
    if (info.loader != noStatic) {
        add(reach, {objectIn(roots_, info.loader), Link::Kind::Loader, link.to});
    }
    for (auto [next, end] = staticsOfLoader_.equal_range(link.to); next != end; ++next) {
        add(reach, {roots_.roots.at(next->second).object, Link::Kind::Static, link.to, 0, next->second});
    }
}

Reach Reachability::of(ObjectId object) const {
    const auto found = found_.find(object);
    return found != found_.end() ? found->second.first : Reach::None;
}

std::vector<Reachability::Link> Reachability::pathTo(ObjectId object) const {
    std::vector<Link> path;
    for (auto step = found_.find(object); step != found_.end(); step = found_.find(path.back().from)) {
        path.push_back(step->second.second);
    }
    std::ranges::reverse(path);
    return path;
}

std::vector<ObjectId> Reachability::retainedBy(ObjectId object) const {
    const Reachability otherwise{heap_, roots_, object};
    std::vector<ObjectId> retained;
    for (const auto& [id, how] : found_) {
        if (id != object && how.first <= of(object) && otherwise.of(id) > how.first) {
            retained.push_back(id);
        }
    }
    return retained;
}

std::set<ObjectId> leakedIn(const HeapState& heap) {
    std::set<ObjectId> leaked;
    std::ranges::copy(heap.objects | std::views::keys, std::inserter(leaked, leaked.end()));
    auto held = heap.heldFromOutside() | std::views::keys | std::ranges::to<std::vector<ObjectId>>();
    while (!held.empty()) {
        const ObjectId id = held.back();
        held.pop_back();
        if (leaked.erase(id) > 0) {
            held.append_range(heap.objects.at(id).references | std::views::values);
        }
    }
    return leaked;
}

} // namespace stillpoint
