#include "ui/panes/heap_pane.hpp"

#include "ui/text/heap_wording.hpp"
#include "ui/text/wording.hpp"
#include <ranges>

namespace stillpoint {
namespace {

BoxStyle usedStyle() {
    return {.fill = theme::header, .radius = 3};
}
BoxStyle dirtyStyle() {
    return {.fill = theme::late, .radius = 0};
}

constexpr std::size_t mostGliding = 3000;

QRectF inset(const QRectF& rect) {
    const qreal side = std::min(1.5, rect.width() / 6);
    return rect.adjusted(side, 1.5, -side, -1.5);
}

void paintLabelled(Canvas& canvas, const std::vector<QRectF>& rects, const BoxStyle& style,
                   const QStringList& labels, const QColor& ink) {
    for (const QRectF& rect : rects) {
        canvas.box(inset(rect), style);
    }
    const QRectF widest = rects.empty() ? QRectF{} : *std::ranges::max_element(rects, {}, &QRectF::width);
    if (widest.width() > 10) {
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
    connect(&session, &Session::opened, this, [this] { zoom_ = 0; });
}

void HeapPane::noticeMoves() {
    const HeapState& heap = world().heap;
    if (heap.objects.size() > mostGliding || !isVisible()) {
        lastSeenAt_.clear();
        return;
    }
    // A live object can be born and moved between two frames. The events still say where from.
    if (session().following()) {
        for (const auto& [from, id] : heap.work.movedFrom) {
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
    const QRectF names = cutTop(area, 20);
    area.adjust(0, 0, 0, -4);
    const HeapMap map{heap.layout, visible(), area};
    showsObjects_ = heap.objectsKnown && map.resolvesObjects();
    regions_.clear();
    for (const HeapMap::Part& part : map.parts()) {
        QRectF label{part.frame.left(), names.top() - 2, part.frame.width(), names.height()};
        cutLeft(label, canvas.text(label, spaceName(part.space, heap), {Font::SmallBold}) + 8);
        const QString used = bytesText(heap.usedIn(part.space));
        const QString size = used + " / " + bytesText(heap.layout[part.space].size());
        const QString shown =
            zoom_ > 0
                ? size + " · " + Ui::tr("addresses %1 to %2").arg(part.extent.start).arg(part.extent.end)
                : size;
        canvas.firstThatFits(label.adjusted(0, 0, -10, 0), {shown, size, used}, {Font::Small, theme::muted});
        paintSpace(canvas, map, part);
        regions_.emplace_back(part.extent, part.frame);
    }
    targets().clear();
    if (!showsObjects_) {
        paintRegions(canvas, map, aside);
        return;
    }
    const ObjectLooks looks{world()};
    paintLegend(canvas, aside, looks);
    paintTlabs(canvas, map);
    paintChunks(canvas, map);
    paintForwarders(canvas, map);
    paintObjects(canvas, map, looks);
    paintCards(canvas, map);
    paintPointers(canvas, map);
}

void HeapPane::paintChunks(Canvas& canvas, const HeapMap& map) const {
    for (const auto& [start, chunk] : world().heap.freeList.chunks) {
        const QString size = QString::number(chunk.extent.size());
        paintLabelled(canvas, map.rectsOf(chunk.extent), {theme::card, theme::border, 3},
                      {Ui::tr("%1 free").arg(size), size}, theme::muted);
    }
}

void HeapPane::paintPointers(Canvas& canvas, const HeapMap& map) const {
    const HeapState& heap = world().heap;
    const auto pointer = [&](Address address, const QString& name, bool toTheLeft) {
        for (const QRectF& rect : map.rectsOf({address, address + 1})) {
            const qreal width = theme::widthOf(name, Font::TinyBold) + 8;
            const QRectF frame = std::ranges::find_if(map.parts(), [&](const HeapMap::Part& part) {
                                     return part.extent.contains(address);
                                 })->frame;
            // Under the space, where it covers no object. The scan pointer's lies to its left, and the free pointer's to its right.
            const QRectF flag{
                std::clamp(rect.left() - (toTheLeft ? width : 0), 2.0, contentArea().right() + 12 - width),
                frame.bottom() - 2, width, 12};
            canvas.line(rect.topLeft(), rect.bottomLeft(), theme::collector, 2);
            canvas.box(flag, {.fill = theme::collector, .radius = 2});
            canvas.text(flag, name, {Font::TinyBold, theme::card, Qt::AlignHCenter});
        }
    };
    if (const std::optional<Extent> grey = heap.betweenPointers()) {
        const Address last = heap.layout[otherSurvivor(heap.fromSpace)].end - 1;
        pointer(std::min(grey->start, last), Ui::tr("scan"), true);
        pointer(std::min(grey->end, last), Ui::tr("free"), false);
    } else if (world().threads.phase == Phase::Sweep) {
        pointer(std::max(heap.work.sweptTo, heap.layout[SpaceId::Old].start), Ui::tr("sweep"), false);
    }
}

void HeapPane::paintSpace(Canvas& canvas, const HeapMap& map, const HeapMap::Part& part) const {
    const Extent space = world().heap.layout[part.space];
    canvas.box(part.frame, {theme::card, theme::faint, 5});
    // With a free list, what is in use is not in one piece, and the free chunks are drawn over it.
    const bool scattered = part.space == SpaceId::Old && world().heap.layout.freeList;
    const Extent used{space.start, scattered ? space.end : space.start + world().heap.usedIn(part.space)};
    for (const QRectF& rect : showsObjects_ ? map.rectsOf(used) : std::vector<QRectF>{}) {
        canvas.box(rect, {theme::idle});
    }
}

void HeapPane::paintTlabs(Canvas& canvas, const HeapMap& map) const {
    // Under the stepped clock the objects in a TLAB are known, and are drawn over it.
    for (const TlabView& tlab : world().heap.tlabs) {
        const QString name = threadName(tlab.thread, tables());
        paintLabelled(canvas, map.rectsOf(tlab.extent), usedStyle(),
                      playback().isLive() ? QStringList{name} : QStringList{}, theme::muted);
    }
}

void HeapPane::paintForwarders(Canvas& canvas, const HeapMap& map) const {
    const HeapState& heap = world().heap;
    for (const auto& [from, id] : heap.work.movedFrom) {
        const ObjectView* copy = heap.find(id);
        if (heap.isCollecting(Technique::Copying) && copy != nullptr &&
            heap.usedIn(heap.layout.spaceOf(from)) > 0) {
            paintLabelled(canvas, map.rectsOf(Extent::of(from, copy->size)),
                          {theme::collectorTint, QColorConstants::Transparent, 3},
                          {"→" + objectLabel(id, heap), "→"}, theme::ink);
        }
    }
}

void HeapPane::paintObjects(Canvas& canvas, const HeapMap& map, const ObjectLooks& looks) {
    const HeapState& heap = world().heap;
    const qreal progress = glide_.state() == QAbstractAnimation::Running ? glide_.currentValue().toReal() : 1;
    for (const ObjectId id : heap.byAddress | std::views::values) {
        const ObjectView& object = heap.objects.at(id);
        std::vector<QRectF> rects = map.rectsOf(object.extent());
        if (rects.empty()) {
            continue;
        }
        if (const auto from = glidingFrom_.find(id); from != glidingFrom_.end() && progress < 1) {
            const std::vector<QRectF> before = map.rectsOf(Extent::of(from->second, object.size));
            const QRectF end = rects.front();
            const QRectF start = before.empty() ? end : before.front();
            rects = {{start.topLeft() + ((end.topLeft() - start.topLeft()) * progress),
                      start.size() + ((end.size() - start.size()) * progress)}};
        }
        const ObjectLook look = looks.of(id, isLit(id));
        const QString name = objectLabel(id, heap);
        QString detail = " " + typeName(object, tables());
        if (object.forwardedTo != Ref::Null) {
            detail = QString{"→%1"}.arg(addressOf(object.forwardedTo));
        } else if (!tables().collector.traits().traces) {
            detail = QString{" (%1)"}.arg(object.count);
        }
        paintLabelled(canvas, rects, look.box,
                      name.startsWith('#') ? QStringList{name + detail, name, name.mid(1)}
                                           : QStringList{name + detail, name, name.left(4) + "…",
                                                         name.left(2) + "…", name.left(1)},
                      look.ink);
        for (const QRectF& rect : rects) {
            targets().emplace_back(rect, id);
        }
    }
}

void HeapPane::paintCards(Canvas& canvas, const HeapMap& map) const {
    const HeapLayout& layout = world().heap.layout;
    const Address size = layout.cardSize();
    for (const Card card : world().heap.dirtyCards) {
        for (QRectF rect :
             map.rectsOf({std::max(card * size, layout[SpaceId::Old].start), (card + 1) * size})) {
            canvas.box(cutBottom(rect, 3).adjusted(0.5, 1, -0.5, 1.5), dirtyStyle());
        }
    }
}

void HeapPane::paintLegend(Canvas& canvas, QRectF row, const ObjectLooks& looks) const {
    const HeapState& heap = world().heap;
    const auto entry = [&](const QString& text, const BoxStyle& style, qreal height = 12) {
        if (const qreal width = theme::widthOf(text, Font::Small); width + 22 < row.width()) {
            canvas.box({cutLeft(row, 22).left(), row.center().y() - (height / 2), 16, height}, style);
            canvas.text(cutLeft(row, width + 18), text, {Font::Small, theme::muted});
        }
    };
    using enum ObjectLooks::Standing;
    std::map<ObjectLooks::Standing, int> counts{{Reachable, 0}};
    for (const ObjectId id : heap.objects | std::views::keys) {
        ++counts[looks.standingOf(id)];
    }
    const std::array names{world().knowsGarbage() ? Ui::tr("reachable: %1") : Ui::tr("objects: %1"),
                           Ui::tr("not strongly reachable: %1"), Ui::tr("garbage: %1"), Ui::tr("leaked: %1"),
                           Ui::tr("floating garbage: %1")};
    for (const auto& [standing, count] : counts) {
        // While objects have the colours of tracing, only their outlines say this.
        BoxStyle style = ObjectLooks::of(standing).box;
        if (heap.collecting && heap.collecting->kind == CollectionKind::Full) {
            style = {QColorConstants::Transparent, standing == Reachable ? theme::ink : style.outline, 3,
                     style.dashes};
        }
        entry(names[static_cast<std::size_t>(standing)].arg(count), style);
    }
    if (heap.collecting) {
        for (const Colour colour : {Colour::White, Colour::Grey, Colour::Black}) {
            entry(ObjectLooks::of(colour).tag, ObjectLooks::of(colour).box);
        }
    }
    if (heap.isCollecting(Technique::Copying)) {
        entry(Ui::tr("forwarding pointer"), BoxStyle{theme::collectorTint});
    } else if (!heap.tlabs.empty()) {
        entry(playback().isLive() ? Ui::tr("a thread's TLAB, with its new objects")
                                  : Ui::tr("rest of a TLAB"),
              usedStyle());
    }
    if (tables().collector.traits().barrier == WriteBarrier::CardMarking) {
        entry(Ui::tr("dirty card"), dirtyStyle(), 4);
    }
    note(canvas, row,
         {heap.layout.hasGenerations() ? Ui::tr("in address order, each space to its own scale")
                                       : Ui::tr("in address order")});
}

} // namespace stillpoint
