#include "ui/panes/pane.hpp"

#include "ui/text/breakpoint_names.hpp"
#include "ui/text/wording.hpp"

#include <QMenu>
#include <QMouseEvent>

#include <ranges>

namespace stillpoint {

ObjectId SessionPane::objectAt(QPointF point) const {
    const auto hit =
        std::ranges::find_if(targets_, [&](const auto& target) { return target.first.contains(point); });
    return hit != targets_.end() ? hit->second : 0;
}

void SessionPane::mousePressEvent(QMouseEvent* event) {
    const ObjectId id = objectAt(pointOf(event));
    if (event->button() == Qt::LeftButton || id != 0) {
        session_.select(Selection::of(id, world().heap));
    }
    if (event->button() == Qt::LeftButton && id != 0) {
        Q_EMIT session_.paneWanted(Pane::Object, false);
    }
}

void SessionPane::mouseDoubleClickEvent(QMouseEvent* event) {
    if (objectAt(pointOf(event)) != 0) {
        Q_EMIT session_.paneWanted(Pane::Object, true);
    }
}

void SessionPane::keyPressEvent(QKeyEvent* event) {
    if ((event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter) &&
        session_.selection().object != 0) {
        Q_EMIT session_.paneWanted(Pane::Object, true);
    } else {
        Panel::keyPressEvent(event);
    }
}

void SessionPane::moveSelection(int by) {
    auto ids = targets_ | std::views::transform([](const auto& target) { return target.second; }) |
               std::ranges::to<std::vector<ObjectId>>();
    std::erase(ids, 0);
    ids.erase(std::ranges::unique(ids).begin(), ids.end());
    if (ids.empty()) {
        Panel::moveSelection(by);
        return;
    }
    const auto picked = std::ranges::find(ids, session_.selection().object);
    const std::ptrdiff_t next =
        picked == ids.end() ? 0 : (picked - ids.begin() + by + std::ssize(ids)) % std::ssize(ids);
    session_.select(Selection::of(ids[next], world().heap));
}

void SessionPane::fillMenu(QMenu& menu) {
    if (const ObjectId id = session_.selection().object; id != 0) {
        menu.addAction(asMenuText(Ui::tr("All about %1").arg(objectLabel(id, world().heap))), this,
                       [this] { Q_EMIT session_.paneWanted(Pane::Object, true); });
        offerBreakpoint(menu, id);
    }
}

void SessionPane::offerBreakpoint(QMenu& menu, const Breakpoint& breakpoint) const {
    QAction* action = menu.addAction(asMenuText(Ui::tr("Break: %1").arg(breakpointName(breakpoint, world()))),
                                     this, [this, breakpoint] { session_.toggleBreakpoint(breakpoint); });
    action->setObjectName("breakHere");
    action->setCheckable(true);
    action->setChecked(session_.breakpoints().contains(breakpoint));
}

ObjectId SessionPane::spotlight() const {
    const std::optional<Event>& latest = world().latest;
    if (const Selection& picked = session_.selection();
        picked.object != 0 || picked.line.known() || !latest || session_.following()) {
        return picked.object;
    }
    return world().subjectOf(*latest);
}

bool SessionPane::isLit(ObjectId id) const {
    const ObjectView* object = world().heap.find(id);
    return object != nullptr && (id == spotlight() || session_.selection().covers(id, *object, tables()));
}

} // namespace stillpoint
