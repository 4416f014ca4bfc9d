// The Heap pane at other scales: which addresses it shows, and regions in place of objects.

#include "ui/panes/heap_pane.hpp"
#include "ui/text/heap_wording.hpp"
#include "ui/text/language.hpp"

#include <QMenu>
#include <QWheelEvent>

namespace stillpoint {

Extent HeapPane::whole() const {
    const HeapLayout& layout = world().heap.layout;
    return {layout[layout.inOrder().front()].start, layout.end()};
}

Extent HeapPane::visible() const {
    const Extent all = whole();
    const Address size = std::min(alignUp(all.size() >> zoom_), all.size());
    const Address start = std::clamp(centre_ - std::min(centre_, size / 2), all.start, all.end - size) /
                          objectAlignment * objectAlignment;
    return {start, start + size};
}

Address HeapPane::addressAt(QPointF point) const {
    const auto hit =
        std::ranges::find_if(regions_, [&](const auto& region) { return region.second.contains(point); });
    if (const ObjectView* object = world().heap.find(objectAt(point))) {
        return addressOf(object->address);
    }
    return hit != regions_.end() ? hit->first.start + (hit->first.size() / 2)
                                 : visible().start + (visible().size() / 2);
}

void HeapPane::zoom(int steps, std::optional<Address> at) {
    // Without its objects, there is nothing to see in less than a few TLABs.
    const Address least = tables().detail.objects ? 256 : 64 * 1024;
    const ObjectView* picked = world().heap.find(session().selection().object);
    const Address usual = zoom_ == 0 ? whole().start : centre_;
    centre_ = at.value_or(picked != nullptr ? addressOf(picked->address) : usual);
    zoom_ = std::clamp(zoom_ + steps, 0, std::max(std::bit_width(whole().size() / least) - 1, 0));
    update();
}

void HeapPane::pan(int quarters) {
    const auto size = static_cast<std::int64_t>(visible().size());
    centre_ = std::max<std::int64_t>(
        static_cast<std::int64_t>(visible().start) + (size / 2) + (quarters * size / 4), 0);
    update();
}

void HeapPane::wheelEvent(QWheelEvent* event) {
    const int notches = event->angleDelta().y() / 120;
    event->modifiers().testFlag(Qt::ControlModifier) ? zoom(notches, addressAt(pointOf(event)))
                                                     : pan(-notches);
}

void HeapPane::keyPressEvent(QKeyEvent* event) {
    if (const int direction = zoomDirectionOf(event); direction != 0) {
        zoom(direction);
    } else if (event->modifiers().testFlag(Qt::ShiftModifier) &&
               (event->key() == Qt::Key_Up || event->key() == Qt::Key_Down)) {
        pan(event->key() == Qt::Key_Up ? -1 : 1);
    } else {
        SessionPane::keyPressEvent(event);
    }
}

void HeapPane::mouseDoubleClickEvent(QMouseEvent* event) {
    showsObjects_ ? SessionPane::mouseDoubleClickEvent(event) : zoom(3, addressAt(pointOf(event)));
}

void HeapPane::moveSelection(int by) {
    showsObjects_ ? SessionPane::moveSelection(by) : pan(by);
}

void HeapPane::fillMenu(QMenu& menu) {
    SessionPane::fillMenu(menu);
    menu.addAction(Ui::tr("Zoom in") + "\t+", this, [this] { zoom(1); });
    menu.addAction(Ui::tr("Zoom out") + "\t-", this, [this] { zoom(-1); })->setEnabled(zoom_ > 0);
}

Address HeapPane::usedWithin(Extent region, SpaceId space) const {
    const HeapState& heap = world().heap;
    const Extent all = heap.layout[space];
    const auto overlap = [&](Extent other) {
        return std::clamp(other.end, region.start, region.end) -
               std::clamp(other.start, region.start, region.end);
    };
    if (space != SpaceId::Old || !heap.layout.freeList) {
        return overlap({all.start, all.start + heap.usedIn(space)});
    }
    if (!heap.objectsKnown) {
        return static_cast<Address>(static_cast<double>(region.size()) *
                                    static_cast<double>(heap.usedIn(space)) /
                                    static_cast<double>(all.size()));
    }
    Address used = region.size();
    auto chunk = heap.freeList.chunks.lower_bound(region.start);
    for (chunk = chunk == heap.freeList.chunks.begin() ? chunk : std::prev(chunk);
         chunk != heap.freeList.chunks.end() && chunk->first < region.end; ++chunk) {
        used -= overlap(chunk->second.extent);
    }
    return used;
}

void HeapPane::paintRegions(Canvas& canvas, const HeapMap& map, QRectF aside) {
    const HeapState& heap = world().heap;
    const Address size = map.regionSize();
    const ObjectView* picked = heap.find(session().selection().object);
    regions_.clear();
    canvas.painter().setRenderHint(QPainter::Antialiasing, false);
    for (const HeapMap::Part& part : map.parts()) {
        for (const auto& [region, place] : HeapMap::tilesOf(part, size)) {
            QRectF tile = regions_.emplace_back(region, place).second.adjusted(1, 1, -1, -1);
            const bool lit = picked != nullptr && region.contains(addressOf(picked->address));
            canvas.painter().fillRect(tile, lit ? theme::highlight : theme::header);
            const double share =
                static_cast<double>(usedWithin(region, part.space)) / static_cast<double>(region.size());
            canvas.painter().fillRect(cutBottom(tile, tile.height() * share),
                                      lit ? theme::late : theme::compiled);
        }
    }
    canvas.painter().setRenderHint(QPainter::Antialiasing);
    const QString each = Ui::tr("each tile is %1, filled as far as it is in use").arg(bytesText(size));
    QString more = heap.objectsKnown ? Ui::tr("zoom in to see the objects")
                                     : Ui::tr("the heap is too large to follow its objects");
    if (!heap.objectsKnown && heap.layout.freeList) {
        more = Ui::tr("with a free list, only the average is known");
    }
    note(canvas, aside, {each + " · " + more, each});
}

} // namespace stillpoint
