#include "ui/panes/roots_pane.hpp"

#include "ui/text/wording.hpp"

#include <QPainterPath>

namespace stillpoint {
namespace {

constexpr qreal smallestScale = 0.8;
constexpr qreal scrollStep = 20;

bool isInView(const GraphBox& box, const QRectF& view) {
    return !box.rect.isNull() && box.rect.top() + GraphBox::headerHeight <= view.bottom() + 1 &&
           box.rect.bottom() > view.top();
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

/// The height nearest to `wanted` at which a line from `left` to `right` passes through no box.
qreal channelBetween(qreal left, qreal right, qreal wanted, const ObjectGraph& graph) {
    std::vector<QRectF> obstacles;
    std::vector<qreal> heights{wanted};
    for (const GraphBox& box : graph.boxes) {
        if (box.rect.right() > left && box.rect.left() < right) {
            obstacles.push_back(box.rect);
            heights.insert(heights.end(), {box.rect.bottom() + 3.5, box.rect.top() - 3.5});
        }
    }
    std::erase_if(heights, [&](qreal y) {
        return y < 0 ||
               std::ranges::any_of(
                   obstacles, [y](const QRectF& box) { return y > box.top() - 3 && y < box.bottom() + 3; });
    });
    return heights.empty()
               ? wanted
               : std::ranges::min(heights, {}, [wanted](qreal y) { return std::abs(y - wanted); });
}

/// It keeps to the gaps between columns and between boxes, so that it cannot be taken for another box's arrow.
QPainterPath curveTo(QPointF from, const QRectF& source, const QRectF& target, const ObjectGraph& graph) {
    constexpr qreal turn = 26;
    const qreal y = target.top() + (GraphBox::headerHeight / 2);
    QPainterPath path{from};
    const auto bendTo = [&](QPointF to) {
        const QPointF here = path.currentPosition();
        path.cubicTo({(here.x() + to.x()) / 2, here.y()}, {(here.x() + to.x()) / 2, to.y()}, to);
    };
    if (target.left() - source.right() > target.width() + (2 * turn)) {
        const qreal channel = channelBetween(source.right() + turn, target.left() - turn - 7, y, graph);
        bendTo({source.right() + turn, channel});
        path.lineTo(target.left() - turn - 7, channel);
        bendTo({target.left() - 7, y});
    } else if (target.left() > source.right()) {
        bendTo({target.left() - 7, y});
    } else if (target.right() < source.left()) {
        const qreal channel = channelBetween(target.right() + turn, source.right(), from.y() + 1, graph);
        path.cubicTo({source.right() + 14, from.y()}, {source.right() + 14, channel},
                     {source.right(), channel});
        path.lineTo(target.right() + turn + 7, channel);
        bendTo({target.right() + 7, y});
    } else {
        path.cubicTo({source.right() + turn, from.y()}, {target.right() + turn, y}, {target.right() + 7, y});
    }
    return path;
}

} // namespace

RootsPane::RootsPane(Session& session) : SessionPane{session, "roots", Ui::tr("Roots and objects")} {
    connect(&session, &Session::opened, this, [this] { room_ = {}; });
}

QStringList RootsPane::notes(const ObjectLooks& looks) const {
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
    } else if (tables().program->java && !world().heap.objectsKnown && !playback().skipping()) {
        parts << Ui::tr("too many objects to show");
    }
    if (!session().showsInternals() &&
        std::ranges::any_of(world().roots.roots | std::views::keys,
                            [this](RootSlot slot) { return isInternal(slot, world()); })) {
        parts << Ui::tr("the library's roots are hidden (Ctrl+I)");
    }
    std::array<std::size_t, 2> hidden{};
    for (const ObjectId id : world().heap.objects | std::views::keys) {
        hidden[looks.reach().of(id) == Reach::None ? 1 : 0] +=
            static_cast<std::size_t>(graph_.boxFor(id) == nullptr);
    }
    if (hidden[0] > 0) {
        parts << Ui::tr("%1 more reachable").arg(hidden[0]);
    }
    if (hidden[1] > 0 && world().knowsGarbage()) {
        parts << Ui::tr("%1 more garbage").arg(hidden[1]);
    }
    return parts.empty() ? parts : QStringList{parts.join(" · "), parts.front()};
}

qreal RootsPane::layOut(QSizeF size, const ObjectLooks& looks) {
    // Another deal has the same objects with other references, so their old places would tangle the arrows.
    const bool redealt = std::exchange(deal_, session().settings().deal) != session().settings().deal;
    if (std::exchange(room_, size) != size || redealt) {
        scale_ = std::clamp(size.width() / 760, 1.0, 1.3);
        layout_ = {*tables().program, size / scale_};
    }
    // If it does not fit, it is drawn smaller from then on. Only that lays everything out afresh.
    for (;;) {
        graph_ = {world(), looks.reach(), session().selection().object, layout_.objectColumns(),
                  session().showsInternals()};
        const qreal height = layout_.place(graph_);
        if (height <= layout_.size().height() + 1 || scale_ <= smallestScale) {
            return height;
        }
        scale_ = std::max(scale_ - 0.1, smallestScale);
        layout_ = {*tables().program, size / scale_};
    }
}

void RootsPane::paintContent(Canvas& canvas, QRectF aside, QRectF area) {
    area.adjust(0, 2, -24, -2);
    const ObjectLooks looks{world()};
    const qreal height = layOut(area.size(), looks);
    note(canvas, aside, notes(looks));

    const auto steps = [](qreal length) { return static_cast<int>(std::ceil(length / scrollStep)); };
    const int overflow = std::max(steps(height - layout_.size().height() - 1), 0);
    const int page = steps(area.height());
    const QRectF view{{0, scrollRows(area, page + overflow, page) * scrollStep}, layout_.size()};
    targets().clear();
    if (graph_.boxes.empty()) {
        canvas.placeholder(area, Ui::tr("No root refers to anything yet."));
        return;
    }

    toPane_ =
        QTransform::fromTranslate(area.left(), area.top()).scale(scale_, scale_).translate(0, -view.top());
    QPainter& painter = canvas.painter();
    painter.save();
    painter.setClipRect(area.adjusted(-2, -2, 36, 6));
    painter.setTransform(toPane_, true);
    // First, so that an arrow passes behind the boxes in its way.
    for (const GraphBox& box : graph_.boxes) {
        paintArrows(canvas, box, view);
    }
    for (const GraphBox& box : graph_.boxes) {
        if (isInView(box, view)) {
            paintBox(canvas, box, looks);
            targets().emplace_back(toPane_.mapRect(box.rect), box.object);
        }
    }
    painter.restore();
    if (drag_ && drag_->hasBegun()) {
        canvas.arrow(drag_->from, drag_->to, theme::late, 2.4);
        canvas.text({drag_->to + QPointF{10, -20}, QSizeF{160, 18}},
                    objectAt(drag_->to) == 0 ? Ui::tr("let go to cut it") : QString{},
                    {Font::SmallBold, theme::late});
    }
}

ObjectLook RootsPane::lookOf(const GraphBox& box, const ObjectLooks& looks) const {
    const RootSlot root = std::get<RootSlot>(box.key);
    if (box.object != 0) {
        return looks.of(box.object, isLit(box.object));
    }
    if (box.kind == GraphBox::Kind::Fold) {
        return {looks.of(std::get<ObjectId>(box.key)).box, looks.of(std::get<ObjectId>(box.key)).ink,
                Ui::tr("a list")};
    }
    if (box.kind == GraphBox::Kind::UnknownRoots) {
        return {{theme::lateTint, theme::late}, theme::late};
    }
    const bool picked = (root.kind == RootKind::Frame || root.kind == RootKind::Handle) &&
                        session().selection().thread == root.thread && session().selection().object == 0;
    return picked ? ObjectLook{{theme::highlight, theme::ink, 4, Qt::SolidLine, 2}}
                  : ObjectLook{{theme::header, theme::muted, 4,
                                box.kind == GraphBox::Kind::WeakRoots ? Qt::DashLine : Qt::SolidLine}};
}

void RootsPane::paintBox(Canvas& canvas, const GraphBox& box, const ObjectLooks& looks) const {
    const ObjectLook look = lookOf(box, looks);
    if (box.kind == GraphBox::Kind::Fold) {
        canvas.box(box.rect.translated(3, 3), {theme::card, look.box.outline});
    }
    QRectF header{box.rect.topLeft(), QSizeF{box.rect.width(), GraphBox::headerHeight}};
    canvas.box(box.rect, {theme::card});
    canvas.box(header, {look.box.fill});
    header.adjust(8, 0, -6, 0);
    // The class gives way first, and then the aside.
    const QString name = box.object != 0 ? objectLabel(box.object, world().heap) : box.title;
    const QRectF beside = header.adjusted(theme::widthOf(name, Font::SmallBold) + 4, 0, 0, 0);
    for (const QString& aside :
         {look.tag.isEmpty() || box.aside.isEmpty() ? look.tag + box.aside : look.tag + " · " + box.aside,
          look.tag, box.aside}) {
        if (!aside.isEmpty() && theme::widthOf(aside, Font::Tiny) <= beside.width()) {
            cutRight(header, canvas.text(beside, aside, {Font::Tiny, look.ink, Qt::AlignRight}) + 4);
            break;
        }
    }
    canvas.text(header, theme::widthOf(box.title, Font::SmallBold) <= header.width() ? box.title : name,
                {Font::SmallBold, look.ink});
    for (std::size_t index = 0; index < box.rows.size(); ++index) {
        paintRow(canvas, box, index);
    }
    canvas.box(box.rect, {.outline = look.box.outline, .dashes = look.box.dashes, .width = look.box.width});
}

void RootsPane::paintRow(Canvas& canvas, const GraphBox& box, std::size_t index) const {
    const QColor ink = box.kind == GraphBox::Kind::Garbage ? theme::muted : theme::ink;
    const GraphBox::Row& row = box.rows[index];
    const bool dangles =
        row.target != 0 && world().heap.find(row.target) == nullptr && box.kind != GraphBox::Kind::Garbage;
    if (const bool refersToPicked = row.target != 0 && row.target == session().selection().object;
        row.rewritten || refersToPicked) {
        canvas.box(box.rowRect(index),
                   {.fill = refersToPicked ? theme::highlight : theme::caption, .radius = 0});
    }
    QRectF room = box.rowRect(index).adjusted(8, 0, -20, 0);
    cutRight(room, dangles ? canvas.text(room, Ui::tr("%1, freed").arg(objectLabel(row.target, world().heap)),
                                         {Font::TinyBold, theme::late, Qt::AlignRight})
                           : canvas.text(room, row.value,
                                         {row.rewritten ? Font::TinyBold : Font::Tiny,
                                          row.rewritten ? theme::ink : theme::muted, Qt::AlignRight}));
    room.adjust(0, 0, row.value.isEmpty() && !dangles ? 0 : -5, 0);
    canvas.text(
        room, row.label,
        {theme::widthOf(row.label, Font::CodeSmall) > room.width() ? Font::Tiny : Font::CodeSmall, ink});
    if (world().heap.find(row.target) != nullptr) {
        const QPointF edge{box.rect.right(), room.center().y()};
        canvas.dot(edge - QPointF{10, 0}, 3.2, arrowColour(box, row));
        canvas.line(edge - QPointF{10, 0}, edge, arrowColour(box, row), 1.5);
    }
}

void RootsPane::paintArrows(Canvas& canvas, const GraphBox& box, const QRectF& view) const {
    for (std::size_t index = 0; index < box.rows.size() && !box.rect.isNull(); ++index) {
        const GraphBox::Row& row = box.rows[index];
        const GraphBox* target = graph_.boxFor(row.target);
        const bool dashed =
            row.weak || box.kind == GraphBox::Kind::UnknownRoots || box.kind == GraphBox::Kind::WeakRoots;
        if (world().heap.find(row.target) == nullptr ||
            (!isInView(box, view) && (target == nullptr || !isInView(*target, view)))) {
            continue;
        }
        const QColor colour = arrowColour(box, row);
        const QPointF from{box.rect.right(), box.rowRect(index).center().y()};
        if (target == nullptr) { // folded
            const QString count = row.folded > 0 ? QString{"+%1"}.arg(row.folded) : "…";
            canvas.firstThatFits({from + QPointF{2, -8}, QSizeF{28, 16}}, {count, "…"},
                                 {Font::TinyBold, colour});
            continue;
        }
        const QPainterPath path = curveTo(from, box.rect, target->rect, graph_);
        canvas.painter().strokePath(path, QPen{colour, row.target == session().selection().object ? 2.8 : 1.5,
                                               dashed ? Qt::DashLine : Qt::SolidLine});
        const QPointF base = path.currentPosition();
        const qreal towards = base.x() < target->rect.left() ? 7 : -7;
        canvas.polygon({{base + QPointF{0, -4}, base + QPointF{towards, 0}, base + QPointF{0, 4}}}, colour);
    }
}

} // namespace stillpoint
