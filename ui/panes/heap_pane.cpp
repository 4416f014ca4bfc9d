#include "ui/panes/heap_pane.hpp"

#include "ui/text/wording.hpp"

namespace stillpoint {
namespace {

constexpr BoxStyle reachableStyle{theme::compiledTint, theme::compiled, 3};
constexpr BoxStyle garbageStyle{theme::card, theme::muted, 3, Qt::DashLine};
constexpr BoxStyle markedStyle{theme::collectorTint, theme::collector, 3, Qt::SolidLine, 2};
constexpr BoxStyle litStyle{theme::highlight, theme::ink, 3};
constexpr BoxStyle usedStyle{theme::header, QColorConstants::Transparent, 3};
constexpr BoxStyle dirtyStyle{theme::late, QColorConstants::Transparent, 0};

// More objects than this are thinner than a pixel each.
constexpr std::size_t mostDrawn = 3000;

Extent extentAt(Ref address, Address size) {
    return {addressOf(address), addressOf(address) + size};
}

QRectF inset(const QRectF& rect) {
    const qreal side = std::min(1.5, rect.width() / 6);
    return rect.adjusted(side, 1.5, -side, -1.5);
}

void paintLabelled(Canvas& canvas, const std::vector<QRectF>& rects, const BoxStyle& style,
                   const QStringList& labels, const QColor& ink) {
    for (const QRectF& rect : rects) {
        canvas.box(inset(rect), style);
    }
    const QRectF widest = *std::ranges::max_element(rects, {}, &QRectF::width);
    if (widest.width() > 12) {
        const qreal padding = widest.width() >= 40 ? 5 : 2;
        const Font font = widest.width() >= 40 && widest.height() > 24 ? Font::Small : Font::Tiny;
        canvas.firstThatFits(widest.adjusted(padding, 0, -padding, 0), labels, {font, ink, Qt::AlignHCenter});
    }
}

} // namespace

HeapPane::HeapPane(Session& session) : SessionPane{session, "heap", Ui::tr("Heap")} {
    glide_.setStartValue(0.0);
    glide_.setEndValue(1.0);
    glide_.setDuration(450);
    glide_.setEasingCurve(QEasingCurve::InOutCubic);
    connect(&glide_, &QVariantAnimation::valueChanged, this, qOverload<>(&QWidget::update));
    connect(&session, &Session::restarted, this, [this] {
        lastSeenAt_.clear();
        glide_.stop();
    });
    connect(&session, &Session::changed, this, &HeapPane::noticeMoves);
}

void HeapPane::noticeMoves() {
    const HeapState& heap = world().heap;
    if (heap.objects.size() > mostDrawn || !isVisible()) {
        lastSeenAt_.clear();
        return;
    }
    // A live object can be born and moved between two frames. The events still say where from.
    if (session().following()) {
        for (const auto& [from, id] : heap.movedFrom) {
            lastSeenAt_.try_emplace(id, from);
        }
    }
    std::map<ObjectId, Ref> now;
    std::map<ObjectId, Ref> moved;
    for (const auto& [id, object] : heap.objects) {
        now.emplace_hint(now.end(), id, object.address);
        if (const auto before = lastSeenAt_.find(id);
            before != lastSeenAt_.end() && before->second != object.address) {
            moved.insert(*before);
        }
    }
    lastSeenAt_ = std::move(now);
    if (!moved.empty()) {
        glidingFrom_ = std::move(moved);
        glide_.stop();
        glide_.start();
    }
}

void HeapPane::paintContent(Canvas& canvas, QRectF aside, QRectF area) {
    const HeapState& heap = world().heap;
    const std::set<ObjectId> reachable =
        heap.objects.size() <= mostDrawn ? world().roots.reachable(heap) : std::set<ObjectId>{};
    paintLegend(canvas, aside, reachable.size());
    const QRectF names = cutTop(area, 20);
    area.adjust(0, 0, 0, -4);
    const HeapMap map{tables().layout, area,
                      heap.objectsKnown ? std::max(static_cast<int>(area.height() / 22), 1) : 1};
    for (const SpaceId space : allSpaces) {
        const QRectF frame = map.frameOf(space);
        QRectF label{frame.left(), names.top() - 2, frame.width(), names.height()};
        cutLeft(label, canvas.text(label, spaceName(space, heap), {Font::SmallBold}) + 8);
        const QString used = toQt(formatBytes(heap.usedIn(space)));
        const QString size = toQt(formatBytes(tables().layout[space].size()));
        canvas.firstThatFits(label, {used + " / " + size, used}, {Font::Small, theme::muted});
        paintSpace(canvas, map, space);
    }
    targets().clear();
    if (heap.objects.size() <= mostDrawn) {
        paintTlabs(canvas, map);
        paintForwarders(canvas, map);
        paintObjects(canvas, map, reachable);
        paintCards(canvas, map);
    }
}

void HeapPane::paintSpace(Canvas& canvas, const HeapMap& map, SpaceId space) const {
    const Address start = tables().layout[space].start;
    canvas.box(map.frameOf(space), {theme::card, theme::faint, 5});
    const bool bare = !world().heap.objectsKnown || world().heap.objects.size() > mostDrawn;
    for (const QRectF& rect : map.rectsOf({start, start + world().heap.usedIn(space)})) {
        canvas.box(rect, bare ? BoxStyle{theme::interpreted} : BoxStyle{theme::idle});
    }
}

void HeapPane::paintTlabs(Canvas& canvas, const HeapMap& map) const {
    // Under the stepped clock the objects in a TLAB are known, and are drawn over it.
    for (const TlabView& tlab : world().heap.tlabs) {
        const QString name = threadName(tlab.thread, tables());
        paintLabelled(canvas, map.rectsOf(tlab.extent), usedStyle,
                      playback().isLive() ? QStringList{name} : QStringList{}, theme::muted);
    }
}

void HeapPane::paintForwarders(Canvas& canvas, const HeapMap& map) const {
    const HeapState& heap = world().heap;
    for (const auto& [from, id] : heap.movedFrom) {
        const ObjectView* copy = heap.find(id);
        if (heap.collecting == CollectionKind::Young && copy != nullptr &&
            heap.usedIn(tables().layout.spaceOf(from)) > 0) {
            paintLabelled(canvas, map.rectsOf(extentAt(from, copy->size)),
                          {theme::stopped, QColorConstants::Transparent, 3},
                          {"→" + objectLabel(id, heap), "→"}, theme::ink);
        }
    }
}

void HeapPane::paintObjects(Canvas& canvas, const HeapMap& map, const std::set<ObjectId>& reachable) {
    const HeapState& heap = world().heap;
    const ObjectId lit = spotlight();
    const qreal progress = glide_.state() == QAbstractAnimation::Running ? glide_.currentValue().toReal() : 1;
    for (const auto& [id, object] : heap.objects) {
        std::vector<QRectF> rects = map.rectsOf(extentAt(object.address, object.size));
        if (const auto from = glidingFrom_.find(id); from != glidingFrom_.end() && progress < 1) {
            const QRectF start = map.rectsOf(extentAt(from->second, object.size)).front();
            const QRectF end = rects.front();
            rects = {{start.topLeft() + ((end.topLeft() - start.topLeft()) * progress),
                      start.size() + ((end.size() - start.size()) * progress)}};
        }
        const bool garbage = world().knowsGarbage() && !reachable.contains(id);
        BoxStyle style = garbage ? garbageStyle : reachableStyle;
        if (id == lit || object.marked) {
            style = id == lit ? litStyle : markedStyle;
        }
        const QString name = objectLabel(id, heap);
        paintLabelled(canvas, rects, style,
                      {name + " " + typeName(object, tables()), name, name.mid(name.startsWith('#') ? 1 : 0)},
                      garbage ? theme::muted : theme::ink);
        for (const QRectF& rect : rects) {
            targets().emplace_back(rect, id);
        }
    }
}

void HeapPane::paintCards(Canvas& canvas, const HeapMap& map) const {
    const Address size = tables().layout.cardSize();
    for (const Card card : world().heap.dirtyCards) {
        for (QRectF rect : map.rectsOf({card * size, (card + 1) * size})) {
            canvas.box(cutBottom(rect, 3).adjusted(0.5, 1, -0.5, 1.5), dirtyStyle);
        }
    }
}

void HeapPane::paintLegend(Canvas& canvas, QRectF row, std::size_t reachable) const {
    const HeapState& heap = world().heap;
    if (!heap.objectsKnown || heap.objects.size() > mostDrawn) {
        note(canvas, row, {Ui::tr("generational · too many objects to draw one by one")});
        return;
    }
    const auto entry = [&](const QString& text, const BoxStyle& style, qreal height = 12) {
        if (const qreal width = theme::widthOf(text, Font::Small); width + 22 < row.width()) {
            canvas.box({cutLeft(row, 22).left(), row.center().y() - (height / 2), 16, height}, style);
            canvas.text(cutLeft(row, width + 18), text, {Font::Small, theme::muted});
        }
    };
    if (world().knowsGarbage()) {
        entry(Ui::tr("reachable: %1").arg(reachable), reachableStyle);
        entry(Ui::tr("garbage: %1").arg(heap.objects.size() - reachable), garbageStyle);
    } else {
        entry(Ui::tr("objects: %1").arg(heap.objects.size()), reachableStyle);
    }
    if (heap.collecting) {
        entry(heap.collecting == CollectionKind::Full ? Ui::tr("marked") : Ui::tr("forwarding pointer"),
              heap.collecting == CollectionKind::Full ? markedStyle : BoxStyle{theme::stopped});
    } else {
        entry(playback().isLive() ? Ui::tr("a thread's TLAB, with its new objects")
                                  : Ui::tr("rest of a TLAB"),
              usedStyle);
    }
    entry(Ui::tr("dirty card"), dirtyStyle, 4);
    note(canvas, row,
         {Ui::tr("generational · in address order, each space to its own scale"), Ui::tr("generational")});
}

} // namespace stillpoint
