#include "ui/panes/pane.hpp"

#include <QMouseEvent>

namespace stillpoint {
namespace {

Ref subjectOf(const Event& event) {
    return std::visit(
        [](const auto& what) {
            if constexpr (requires { what.object; }) {
                return what.object;
            } else if constexpr (requires { what.to; }) {
                return what.to;
            } else if constexpr (requires { what.now; }) {
                return what.now;
            } else if constexpr (requires { what.slot; }) {
                return what.value;
            } else {
                return Ref::Null;
            }
        },
        event.what);
}

} // namespace

void SessionPane::mousePressEvent(QMouseEvent* event) {
    const auto hit = std::ranges::find_if(
        targets_, [&](const auto& target) { return target.first.contains(event->position()); });
    session_.pickObject(hit != targets_.end() ? hit->second : 0);
}

ObjectId SessionPane::spotlight() const {
    const std::optional<Event>& latest = world().latest;
    if (session_.pickedObject() != 0 || !latest || session_.following()) {
        return session_.pickedObject();
    }
    // In a full collection a root is rewritten before its object is there.
    if (const auto* rewritten = latest->as<event::RootRewritten>()) {
        const auto root = world().roots.roots.find(rewritten->slot);
        return root != world().roots.roots.end() ? root->second.object : 0;
    }
    return world().heap.idAt(subjectOf(*latest));
}

} // namespace stillpoint
