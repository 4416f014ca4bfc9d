#include "ui/panes/pane.hpp"

#include <QMouseEvent>

namespace stillpoint {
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
    return world().subjectOf(*latest);
}

} // namespace stillpoint
