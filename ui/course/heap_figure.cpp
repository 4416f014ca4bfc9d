#include "ui/course/heap_figure.hpp"

#include "ui/course/worksheet_wording.hpp"
#include "ui/text/heap_wording.hpp"
#include "ui/text/wording.hpp"

#include <QPainterPath>

namespace stillpoint {

namespace {

constexpr qreal fieldPitch = 17;
constexpr qreal headHeight = 20;

/// From the top of one box to the top of another. Those that go further go higher.
void paintArc(Canvas& canvas, QPointF from, QPointF to, qreal room, qreal span) {
    const qreal rise = 18 + (((room * 4 / 3) - 18) * std::sqrt(std::abs(to.x() - from.x()) / span));
    QPainterPath path{from};
    path.cubicTo(from - QPointF{0, rise}, to - QPointF{0, rise}, to - QPointF{0, 4});
    canvas.painter().strokePath(path, QPen{theme::muted, 1.1});
    canvas.dot(from, 2.2, theme::muted);
    canvas.arrow(path.pointAtPercent(0.985), to, theme::muted, 1.1);
}

void paintRoots(Canvas& canvas, QRectF row, const Worksheet& sheet) {
    cutLeft(row, canvas.text(row, Ui::tr("Roots, in order:"), {Font::SmallBold}) + 10);
    for (auto left = std::ranges::count_if(sheet.rows, [](const auto& one) { return one.root.has_value(); });
         const Worksheet::Row& root : sheet.rows) {
        if (root.root) {
            const QString text = labelOf(root, sheet) + " → " + objectLabel(root.object, sheet.heapBefore());
            const QRectF box = cutLeft(row, std::min(theme::widthOf(text, Font::Small) + 26,
                                                     row.width() / static_cast<qreal>(left--)))
                                   .adjusted(0, 1, -8, -1);
            canvas.box(box, {theme::header, theme::muted});
            canvas.text(box, text, {Font::Small, theme::ink, Qt::AlignHCenter});
        }
    }
}

void paintObject(Canvas& canvas, QRectF box, ObjectId id, const HeapState& heap) {
    const ObjectView& object = heap.objects.at(id);
    canvas.box(box, {theme::card, theme::ink, 3});
    const QRectF head = cutTop(box, headHeight);
    canvas.box(head, {theme::header, theme::ink, 3});
    canvas.text(head, objectLabel(id, heap), {Font::BodyBold, theme::ink, Qt::AlignHCenter});
    for (const Field& field : heap.classOf(object).fields | std::views::take(Worksheet::mostFields)) {
        QRectF row = cutTop(box, fieldPitch).adjusted(4, 0, -4, 0);
        const auto target = object.references.find(field.offset);
        const bool null = target == object.references.end();
        cutRight(row, canvas.text(row, null ? "null" : objectLabel(target->second, heap),
                                  {null ? Font::Tiny : Font::SmallBold, null ? theme::muted : theme::ink,
                                   Qt::AlignRight}) +
                          2);
        canvas.firstThatFits(row, {toQt(field.name), toQt(field.name).left(1)}, {Font::Tiny, theme::muted});
    }
}

} // namespace

void paintHeapFigure(Canvas& canvas, QRectF area, const Worksheet& sheet) {
    const HeapState& heap = sheet.heapBefore();
    paintRoots(canvas, cutTop(area, 24), sheet);
    std::size_t fields = 0;
    for (const auto& [id, object] : heap.objects) {
        fields = std::clamp(heap.classOf(object).fields.size(), fields, Worksheet::mostFields);
    }
    const bool generations = heap.layout.hasGenerations();
    QRectF notes = cutBottom(area, generations ? 64 : 34).adjusted(0, 2, 0, 0);
    QRectF strip = cutBottom(area, headHeight + (fieldPitch * static_cast<qreal>(fields)) + 2);
    const qreal width = std::min(strip.width() / static_cast<qreal>(heap.objects.size()), 150.0);
    std::map<ObjectId, QRectF> boxes;
    for (const auto& [address, id] : heap.byAddress) {
        const ObjectView& object = heap.objects.at(id);
        paintObject(canvas, boxes[id] = cutLeft(strip, width).adjusted(2, 0, -2, 0), id, heap);
        QStringList lines{QString{"@%1"}.arg(addressOf(address)), QString{"%1 B"}.arg(object.size)};
        if (const SpaceId space = heap.layout.spaceOf(address); generations) {
            lines << spaceName(space, heap)
                  << (space != SpaceId::Old ? Ui::tr("age %1").arg(object.age) : "");
        }
        for (QRectF column = cutLeft(notes, width); const QString& line : lines) {
            canvas.text(cutTop(column, 15), line,
                        {line.startsWith('@') ? Font::SmallBold : Font::Small, theme::ink, Qt::AlignHCenter});
        }
    }
    for (const auto& [id, box] : boxes) {
        for (qreal offset = 0.14; const auto& [field, target] : sheet.fieldsOf(id)) {
            const QRectF end = boxes.at(target);
            // Arrows leave at the sides of a box, and arrive near its middle.
            const bool onward = end.left() > box.left();
            const qreal from = box.left() + (box.width() * (onward ? 1 - offset : offset));
            paintArc(canvas, {from, box.top()}, {end.center().x() + (onward ? -5 : 5), end.top()},
                     area.height() - 6, area.width());
            offset += 0.1;
        }
    }
}

} // namespace stillpoint
