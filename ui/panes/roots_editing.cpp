// Pointing a slot somewhere else, by mouse or by menu.

#include "ui/panes/roots_pane.hpp"
#include "ui/text/heap_wording.hpp"
#include "ui/text/wording.hpp"

#include <QMenu>
#include <QMouseEvent>

namespace stillpoint {

namespace {

/// With what each refers to. An object's fields count even where the box leaves them out.
std::vector<std::pair<ReferenceSlot, ObjectId>> slotsOf(const GraphBox& box, const HeapState& heap) {
    std::vector<std::pair<ReferenceSlot, ObjectId>> all;
    if (const ObjectView* holder = heap.find(box.object);
        holder != nullptr && !heap.classOf(*holder).isArray()) {
        for (const Field& field : heap.classOf(*holder).fields) {
            const auto now = holder->references.find(field.offset);
            all.emplace_back(ReferenceSlot{box.object, field.offset},
                             now != holder->references.end() ? now->second : 0);
        }
    } else if (holder != nullptr || box.holdsRoots()) {
        for (const GraphBox::Row& row : box.rows) {
            if (row.slot) {
                all.emplace_back(*row.slot, row.target);
            }
        }
    }
    return all;
}

} // namespace

void RootsPane::mousePressEvent(QMouseEvent* event) {
    const QPointF point = pointOf(event);
    for (const GraphBox& box : graph_.boxes) {
        for (std::size_t index = 0; index < box.rows.size() && event->button() == Qt::LeftButton; ++index) {
            if (const std::optional<ReferenceSlot>& slot = box.rows[index].slot;
                slot && toPane_.mapRect(box.rowRect(index)).contains(point)) {
                drag_ = {*slot, point, point};
            }
        }
    }
    // A press on a slot may be the start of a drag, during which nothing must move.
    if (!drag_) {
        SessionPane::mousePressEvent(event);
    }
}

void RootsPane::mouseMoveEvent(QMouseEvent* event) {
    if (drag_) {
        drag_->to = pointOf(event);
        update();
    }
}

void RootsPane::mouseReleaseEvent(QMouseEvent* event) {
    mouseMoveEvent(event);
    const std::optional<Drag> drag = std::exchange(drag_, std::nullopt);
    if (!drag) {
        return;
    }
    const bool onABox =
        std::ranges::any_of(targets(), [&](const auto& target) { return target.first.contains(drag->to); });
    if (!drag->hasBegun() && drag->slot.holder == 0 && drag->slot.root.kind == RootKind::Frame) {
        session().select({.thread = drag->slot.root.thread});
    } else if (!drag->hasBegun()) {
        SessionPane::mousePressEvent(event);
    } else if (const ObjectId target = objectAt(drag->to);
               target != 0 || (!onABox && contentArea().contains(drag->to))) {
        session().store(drag->slot, target);
    }
}

void RootsPane::fillMenu(QMenu& menu) {
    SessionPane::fillMenu(menu);
    const HeapState& heap = world().heap;
    const ObjectId picked =
        heap.find(session().selection().object) != nullptr ? session().selection().object : 0;
    QMenu* cut = menu.addMenu(Ui::tr("Cut a reference"));
    QMenu* point = menu.addMenu(picked != 0 ? asMenuText(Ui::tr("Point at %1").arg(objectLabel(picked, heap)))
                                            : Ui::tr("Point at the picked object"));
    cut->setObjectName("cut");
    point->setObjectName("point");
    const auto offer = [&](const ReferenceSlot& slot, ObjectId now) {
        const QString name =
            asMenuText(slot.holder == 0 ? rootName(slot.root, world())
                                        : objectLabel(slot.holder, heap) + " · " +
                                              fieldName(heap.objects.at(slot.holder), slot.offset, tables()));
        if (now != 0) {
            cut->addAction(name + " → " + asMenuText(objectLabel(now, heap)), this,
                           [this, slot] { session().store(slot, 0); });
        }
        if (picked != 0 && now != picked) {
            point->addAction(name, this, [this, slot, picked] { session().store(slot, picked); });
        }
    };
    for (const GraphBox& box : graph_.boxes) {
        for (const auto& [slot, now] : slotsOf(box, heap)) {
            offer(slot, now);
        }
    }
    cut->setEnabled(session().canFork() && !cut->isEmpty());
    point->setEnabled(session().canFork() && !point->isEmpty());
}

} // namespace stillpoint
