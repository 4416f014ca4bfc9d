#include "ui/panes/object_pane.hpp"

#include "ui/text/heap_wording.hpp"
#include "ui/text/language.hpp"
#include "ui/text/object_story.hpp"
#include "ui/text/wording.hpp"
#include <ranges>

namespace stillpoint {

ObjectPane::ObjectPane(Session& session) : SessionPane{session, "object", Ui::tr("Object")} {
    connect(&session, &Session::restarted, this, [this] { lastLit_ = 0; });
}

ObjectId ObjectPane::subject() {
    const HeapState& heap = world().heap;
    lastLit_ = heap.recall(spotlight()) != nullptr ? spotlight() : lastLit_;
    return heap.recall(lastLit_) != nullptr || heap.objects.empty() ? lastLit_ : heap.objects.begin()->first;
}

void ObjectPane::paintContent(Canvas& canvas, QRectF aside, QRectF area) {
    constexpr qreal pitch = 19;
    const ObjectId id = subject();
    const ObjectView* object = world().heap.recall(id);
    if (object == nullptr) {
        scrollRows(area, 0, 0);
        canvas.placeholder(area, world().heap.objectsKnown
                                     ? Ui::tr("There is no object yet.")
                                     : Ui::tr("The heap is too large to follow its objects."));
        return;
    }
    note(canvas, aside, {Ui::tr("click any object to see it here")});
    QRectF top = cutTop(area, 38);
    QRectF title = cutLeft(top, top.width() * 0.27);
    canvas.text(cutTop(title, 20), objectLabel(id, world().heap) + " " + typeName(*object, tables()),
                {Font::BodyBold, theme::compiled});
    canvas.text(title, Ui::tr("%1 at %2").arg(bytesText(object->size)).arg(addressOf(object->address)),
                {Font::Small, theme::muted});
    paintHeader(canvas, top, *object);
    cutTop(area, 5);

    const std::array<std::pair<Story, qreal>, 4> columns{{{whyAlive(id, world()), 0.27},
                                                          {historyOf(*object, world()), 0.29},
                                                          {fieldsOf(*object, world()), 0.23},
                                                          {classOf(*object, tables()), 0.21}}};
    const auto rows = static_cast<int>(
        std::ranges::max(columns, {}, [](const auto& column) { return column.first.size(); }).first.size());
    const int visible = static_cast<int>((area.height() + 2) / pitch);
    const int first = scrollRows(area, rows, visible);
    for (const qreal width = area.width(); const auto& [story, share] : columns) {
        QRectF column = cutLeft(area, width * share).adjusted(0, 0, -10, 0);
        for (const StoryLine& line : story | std::views::drop(first) | std::views::take(visible)) {
            QRectF row = cutTop(column, pitch);
            canvas.text(cutLeft(row, line.margin.isEmpty()
                                         ? 0
                                         : std::max(theme::widthOf(line.margin, Font::Small) + 6, 24.0)),
                        line.margin, {Font::Small, theme::muted});
            canvas.text(
                row, line.text,
                {line.heading ? Font::SmallBold : Font::Small, theme::ink, Qt::AlignLeft, Qt::ElideRight});
        }
    }
}

void ObjectPane::paintHeader(Canvas& canvas, QRectF row, const ObjectView& object) const {
    struct Part {
        QString name;
        QString value;
        qreal share;
    };
    const MarkWord mark = object.header;
    const std::optional<ThreadId> owner = mark.biasOwner();
    std::vector<Part> parts{
        {Ui::tr("biased to, bits 54–39"), owner ? threadName(*owner, tables()) : "0", 0.24},
        {Ui::tr("hash, bits 38–8"), mark.hash() != 0 ? "0x" + QString::number(mark.hash(), 16) : "0", 0.28},
        {Ui::tr("age, 6–3"), QString{"%1"}.arg(object.age, 4, 2, QChar{'0'}), 0.17},
        {Ui::tr("bias, 2"), mark.isBiasable() ? "1" : "0", 0.14},
        {Ui::tr("lock, 1–0"), mark.hasMonitor() ? "10" : "01", 0.17}};
    const bool forwarded = object.forwardedTo != Ref::Null && (tables().collector.forwardsInHeader ||
                                                               world().heap.isCollecting(Technique::Copying));
    if (forwarded) {
        parts = {{Ui::tr("forwarded to"), QString::number(addressOf(object.forwardedTo)), 0.52},
                 parts[2],
                 {parts[3].name, "0", 0.14},
                 {parts[4].name, "11", 0.17}};
    }
    for (const qreal width = row.width(); const Part& part : parts) {
        QRectF cell = cutLeft(row, width * part.share);
        canvas.text(cutTop(cell, 16), part.name, {Font::Tiny, theme::muted, Qt::AlignHCenter});
        canvas.box(cell, {forwarded ? theme::collectorTint : theme::compiledTint, theme::muted, 0});
        canvas.text(cell.adjusted(2, 0, -2, 0), part.value, {Font::CodeSmall, theme::ink, Qt::AlignHCenter});
    }
}

} // namespace stillpoint
