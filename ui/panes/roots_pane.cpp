#include "ui/panes/roots_pane.hpp"

#include "ui/text/wording.hpp"

#include <QPainterPath>

namespace stillpoint {
namespace {

constexpr qreal smallestScale = 0.8;
constexpr qreal scrollStep = 20;

bool isInView(const GraphBox& box, const QRectF& view) {
    return box.rect.top() + GraphBox::headerHeight <= view.bottom() + 1 && box.rect.bottom() > view.top();
}

QColor arrowColour(const GraphBox& box, const GraphBox::Row& row) {
    if (row.weak) {
        return theme::native;
    }
    switch (box.kind) {
    case GraphBox::Kind::UnknownRoots: return theme::late;
    case GraphBox::Kind::Garbage: return theme::faint;
    case GraphBox::Kind::WeakRoots: return theme::muted;
    default: return row.inRegister ? theme::compiled : theme::ink;
    }
}

QPainterPath curveTo(QPointF from, const QRectF& source, const QRectF& target) {
    const qreal y = target.top() + (GraphBox::headerHeight / 2);
    QPainterPath path{from};
    if (target.left() > source.right()) {
        const qreal middle = (source.right() + target.left()) / 2;
        path.cubicTo({middle, from.y()}, {middle, y}, {target.left() - 7, y});
    } else if (target.right() < source.left()) {
        // Backwards: round underneath the source, and up to the target's right side.
        const qreal under = source.bottom() + 3.5;
        path.cubicTo({source.right() + 12, from.y()}, {source.right() + 12, under},
                     {source.right() - 8, under});
        path.lineTo(source.left(), under);
        path.cubicTo({source.left() - 26, under}, {target.right() + 34, y}, {target.right() + 7, y});
    } else {
        path.cubicTo({source.right() + 30, from.y()}, {target.right() + 30, y}, {target.right() + 7, y});
    }
    return path;
}

} // namespace

RootsPane::RootsPane(Session& session) : SessionPane{session, "roots", Ui::tr("Roots and objects")} {}

QStringList RootsPane::notes(const ObjectGraph& graph) const {
    QStringList parts;
    if (!world().roots.complete) {
        parts << Ui::tr("some roots were not recorded");
    } else if (!tables().knowsRoots()) {
        parts << Ui::tr("worked out from the counts: no roots are enumerated");
    } else if (const std::optional<Pause>& pause = world().threads.pause;
               playback().isLive() && !world().heap.collecting) {
        const std::int64_t number =
            pause ? pause->number - (pause->collected || pause->released() ? 0 : 1) : 0;
        parts << (number > 0 ? Ui::tr("as pause %1 left them").arg(number)
                             : Ui::tr("a live thread's roots are known only at a pause"));
    }
    if (!tables().detail.objects) {
        parts << Ui::tr("the heap is too large to show its objects");
    }
    if (graph.hiddenReachable > 0) {
        parts << Ui::tr("%1 more reachable").arg(graph.hiddenReachable);
    }
    if (graph.hiddenGarbage > 0) {
        parts << Ui::tr("%1 more garbage").arg(graph.hiddenGarbage);
    }
    return parts.empty() ? parts : QStringList{parts.join(" · "), parts.front()};
}

void RootsPane::paintContent(Canvas& canvas, QRectF aside, QRectF area) {
    const std::vector<GraphBox> roots = rootBoxes(world());
    area.adjust(0, 2, -12, -2);
    const ObjectLooks looks{world()};
    ObjectGraph graph{world(), looks, roots, area.size()};
    const qreal scale = std::clamp(area.height() / std::max(graph.height + 1, 1.0), smallestScale, 1.0);
    if (scale < 1) {
        graph = ObjectGraph{world(), looks, roots, area.size() / scale};
    }
    note(canvas, aside, notes(graph));
    const auto steps = [](qreal length) { return static_cast<int>(std::ceil(length / scrollStep)); };
    const int overflow = std::max(steps(graph.height - (area.height() / scale) - 1), 0);
    const int page = steps(area.height());
    const QRectF view{{0, scrollRows(area, page + overflow, page) * scrollStep}, area.size() / scale};
    targets().clear();
    if (graph.boxes.empty()) {
        canvas.placeholder(area, Ui::tr("No root refers to anything yet."));
        return;
    }

    const QTransform toWidget =
        QTransform::fromTranslate(area.left(), area.top()).scale(scale, scale).translate(0, -view.top());
    QPainter& painter = canvas.painter();
    painter.save();
    painter.setClipRect(area.adjusted(-2, -2, 24, 6));
    painter.setTransform(toWidget, true);
    // First, so that an arrow passes behind the boxes in its way.
    for (const GraphBox& box : graph.boxes) {
        paintArrows(canvas, graph, box, view);
    }
    for (const GraphBox& box : graph.boxes) {
        if (isInView(box, view)) {
            paintBox(canvas, box, looks);
            targets().emplace_back(toWidget.mapRect(box.rect), box.object);
        }
    }
    painter.restore();
}

void RootsPane::paintBox(Canvas& canvas, const GraphBox& box, const ObjectLooks& looks) const {
    ObjectLook look{{theme::header, theme::muted, 4,
                     box.kind == GraphBox::Kind::WeakRoots ? Qt::DashLine : Qt::SolidLine}};
    if (box.object != 0) {
        look = looks.of(box.object, spotlight());
    } else if (box.kind == GraphBox::Kind::UnknownRoots) {
        look = {{theme::lateTint, theme::late}, theme::late};
    }
    QRectF header{box.rect.topLeft(), QSizeF{box.rect.width(), GraphBox::headerHeight}};
    canvas.box(box.rect, {theme::card});
    canvas.box(header, {look.box.fill});
    header.adjust(8, 0, -6, 0);
    const QString aside =
        look.tag.isEmpty() || box.aside.isEmpty() ? look.tag + box.aside : look.tag + " · " + box.aside;
    const bool fits =
        theme::widthOf(box.title, Font::SmallBold) + theme::widthOf(aside, Font::Tiny) + 4 < header.width();
    cutRight(header, canvas.text(header, aside, {Font::Tiny, look.ink, Qt::AlignRight}) + 4);
    // The class gives way first.
    canvas.text(header,
                fits || box.object == 0 || aside.isEmpty() ? box.title
                                                           : objectLabel(box.object, world().heap),
                {Font::SmallBold, look.ink});
    const QColor ink = box.kind == GraphBox::Kind::Garbage ? theme::muted : theme::ink;
    for (std::size_t index = 0; index < box.rows.size(); ++index) {
        const GraphBox::Row& row = box.rows[index];
        const bool dangles = row.target != 0 && world().heap.find(row.target) == nullptr &&
                             box.kind != GraphBox::Kind::Garbage;
        if (row.rewritten) {
            canvas.box(box.rowRect(index), {.fill = theme::caption, .radius = 0});
        }
        QRectF room = box.rowRect(index).adjusted(8, 0, -20, 0);
        cutRight(room,
                 dangles
                     ? canvas.text(room, Ui::tr("%1, freed").arg(objectLabel(row.target, world().heap)),
                                   {Font::TinyBold, theme::late, Qt::AlignRight})
                     : canvas.text(room, row.value,
                                   {Font::Tiny, row.rewritten ? theme::ink : theme::muted, Qt::AlignRight}));
        canvas.text(room, row.label, {Font::CodeSmall, ink});
        if (world().heap.find(row.target) != nullptr) {
            const QPointF edge{box.rect.right(), room.center().y()};
            canvas.dot(edge - QPointF{10, 0}, 3.2, arrowColour(box, row));
            canvas.line(edge - QPointF{10, 0}, edge, arrowColour(box, row), 1.5);
        }
    }
    canvas.box(box.rect, {.outline = look.box.outline, .dashes = look.box.dashes, .width = look.box.width});
}

void RootsPane::paintArrows(Canvas& canvas, const ObjectGraph& graph, const GraphBox& box,
                            const QRectF& view) const {
    for (std::size_t index = 0; index < box.rows.size(); ++index) {
        const GraphBox::Row& row = box.rows[index];
        const auto found = graph.boxOf.find(row.target);
        const GraphBox* target = found != graph.boxOf.end() ? &graph.boxes[found->second] : nullptr;
        const bool dashed =
            row.weak || box.kind == GraphBox::Kind::UnknownRoots || box.kind == GraphBox::Kind::WeakRoots;
        if (world().heap.find(row.target) == nullptr ||
            (!isInView(box, view) && (target == nullptr || !isInView(*target, view)))) {
            continue;
        }
        const QColor colour = arrowColour(box, row);
        const QPointF from{box.rect.right(), box.rowRect(index).center().y()};
        if (target == nullptr) { // folded
            canvas.line(from, from + QPointF{5, 0}, colour, 1.5);
            canvas.text({from + QPointF{7, -13}, QSizeF{16, 20}}, "…", {Font::SmallBold, colour});
            continue;
        }
        const QPainterPath path = curveTo(from, box.rect, target->rect);
        canvas.painter().strokePath(path, QPen{colour, 1.5, dashed ? Qt::DashLine : Qt::SolidLine});
        const QPointF base = path.currentPosition();
        const qreal towards = base.x() < target->rect.left() ? 7 : -7;
        canvas.polygon({{base + QPointF{0, -4}, base + QPointF{towards, 0}, base + QPointF{0, 4}}}, colour);
    }
}

} // namespace stillpoint
