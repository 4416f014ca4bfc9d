#include "ui/panes/operations_pane.hpp"

#include "ui/text/wording.hpp"

#include <ranges>

namespace stillpoint {
namespace {

constexpr qreal requestPitch = 28;

using Queued = QueueState::Entry;

void paintStatus(Canvas& canvas, const QRectF& box, Queued::Status status) {
    const std::array<std::tuple<QString, QColor, QColor>, 5> looks{
        {{Ui::tr("queued"), theme::highlight, theme::ink},
         {Ui::tr("running"), theme::collector, theme::card},
         {Ui::tr("done"), theme::header, theme::muted},
         {Ui::tr("dropped"), theme::lateTint, theme::late},
         {Ui::tr("put off"), theme::lateTint, theme::late}}};
    const auto& [text, fill, ink] = looks[static_cast<std::size_t>(status)];
    canvas.box(box, {.fill = fill, .radius = box.height() / 2});
    canvas.text(box, text, {Font::TinyBold, ink, Qt::AlignHCenter});
}

QString requesterOf(const Queued& entry, const RunTables& tables) {
    if (entry.requester != vmThreadId) {
        return threadName(entry.requester, tables);
    }
    return entry.cause == Cause::Timer ? Ui::tr("a timer") : Ui::tr("you");
}

/// Each line, and whether it is a heading.
std::vector<std::pair<QString, bool>> resultOf(const Pause& pause, const RunTables& tables, Time now) {
    std::vector<std::pair<QString, bool>> lines;
    const auto add = [&](const QString& text) { lines.emplace_back(text, false); };
    add(pause.isHandshake() ? Ui::tr("A handshake with %1").arg(threadName(pause.request.target, tables))
                            : Ui::tr("A global safepoint"));
    if (pause.released()) {
        add(Ui::tr("Threads were held for %1 in all").arg(formatTime(pause.held(), tables.clock)));
    } else if (!pause.reached()) {
        add(Ui::tr("Waiting, for %1 so far").arg(formatTime(pause.reaching(now), tables.clock)));
    }
    if (pause.deferred) {
        add(Ui::tr("Put off: a thread is in a critical region"));
    }
    if (pause.monitorsDeflated > 0) {
        add(Ui::tr("Idle monitors deflated: %1").arg(pause.monitorsDeflated));
    }
    if (pause.request.operation == Operation::Deoptimize && pause.reached()) {
        add(Ui::tr("Compiled frames marked: %1").arg(pause.framesInvalidated));
    }
    for (const event::FrameDumped& frame : pause.dump) {
        if (frame.depth == 0) {
            lines.emplace_back(threadName(frame.target, tables), true);
        }
        add("    " +
            Ui::tr("at %1(), line %2")
                .arg(toQt(tables.methodName(frame.site)), QString::number(tables.lineOf(frame.site))));
    }
    return lines;
}

} // namespace

OperationsPane::OperationsPane(Session& session) : SessionPane{session, "operations", Ui::tr("Operations")} {}

void OperationsPane::paintContent(Canvas& canvas, QRectF /*aside*/, QRectF area) {
    const std::optional<Pause>& pause = world().threads.pause;
    if (world().queue.taken.empty() && world().queue.waiting.empty() && world().biasChanges.empty()) {
        scrollRows(area, 0, 0);
        canvas.placeholder(area, Ui::tr("Nothing has been asked of the VM thread yet."));
        return;
    }
    paintQueue(canvas, cutLeft(area, area.width() * 0.48));
    canvas.line(area.topLeft() + QPointF{8, 4}, area.bottomLeft() + QPointF{8, -4}, theme::border);
    cutLeft(area, 22);
    if (!world().biasChanges.empty() && (!pause || pause->request.cause == Cause::Locking ||
                                         world().biasChanges.back().first.time > pause->releasedAt)) {
        scrollRows(area, 0, 0);
        paintHeaders(canvas, area);
    } else if (pause) {
        paintResult(canvas, area, *pause);
    }
}

void OperationsPane::paintQueue(Canvas& canvas, QRectF area) const {
    const QueueState& queue = world().queue;
    QRectF heading = cutTop(area, requestPitch);
    cutLeft(heading, canvas.text(heading, Ui::tr("Requests, in order"), {Font::BodyBold}) + 8);
    canvas.text(heading, Ui::tr("in the queue: %1").arg(queue.waiting.size()),
                {Font::Small, theme::muted, Qt::AlignRight});
    std::vector<Queued> entries{queue.taken.begin(), queue.taken.end()};
    entries.append_range(queue.waiting);
    // As much of the past as leaves room for the queue, but always the latest that was taken.
    const auto room = static_cast<std::ptrdiff_t>(area.height() / requestPitch);
    const std::ptrdiff_t first =
        std::max<std::ptrdiff_t>(std::min(std::ssize(entries) - room, std::ssize(queue.taken) - 1), 0);
    for (const Queued& entry : entries | std::views::drop(first) | std::views::take(room)) {
        QRectF row = cutTop(area, requestPitch);
        paintStatus(canvas, cutLeft(row, 74).adjusted(0, 3, -10, -3), entry.status);
        cutLeft(row, canvas.text(row, operationName(entry.operation), {Font::Body}) + 8);
        const QString from = Ui::tr("from %1").arg(requesterOf(entry, tables()));
        canvas.firstThatFits(
            row, {entry.target != everyThread ? Ui::tr("%1, by handshake").arg(from) : from, from},
            {Font::Small, theme::muted, Qt::AlignRight});
    }
}

void OperationsPane::paintHeaders(Canvas& canvas, QRectF area) const {
    const qreal nameWidth = area.width() * 0.24;
    const std::array<std::pair<QString, qreal>, 5> fields{{{Ui::tr("thread"), 0.36},
                                                           {Ui::tr("epoch"), 0.17},
                                                           {Ui::tr("age"), 0.14},
                                                           {Ui::tr("bias"), 0.15},
                                                           {Ui::tr("lock"), 0.18}}};
    const qreal width = area.width() - nameWidth;
    QRectF heading = cutTop(area, requestPitch);
    canvas.text(cutLeft(heading, nameWidth), Ui::tr("Header"), {Font::BodyBold});
    for (const auto& [name, share] : fields) {
        canvas.text(cutLeft(heading, width * share), name, {Font::Small, theme::muted, Qt::AlignHCenter});
    }
    const auto room = static_cast<std::ptrdiff_t>(area.height() / 28);
    for (const auto& [event, object] :
         world().biasChanges |
             std::views::drop(std::max<std::ptrdiff_t>(std::ssize(world().biasChanges) - room, 0))) {
        const MarkWord mark{std::get<event::BiasChanged>(event.what).header};
        const std::optional<ThreadId> owner = mark.biasOwner();
        const std::array<QString, 5> values{owner ? threadName(*owner, tables()) : Ui::tr("revoked"),
                                            owner ? QString::number(mark.epoch() ? 1 : 0) : "",
                                            QString::number(mark.age()), mark.isBiasable() ? "1" : "0",
                                            mark.hasMonitor() ? "10" : "01"};
        QRectF row = cutTop(area, 28).adjusted(0, 2, 0, -2);
        canvas.text(cutLeft(row, nameWidth).adjusted(0, 0, -4, 0), objectLabel(object, world().heap));
        for (std::size_t index = 0; index < fields.size(); ++index) {
            const QRectF cell = cutLeft(row, width * fields[index].second);
            canvas.box(cell, {owner ? theme::compiledTint : theme::lateTint, theme::muted, 0});
            canvas.text(cell.adjusted(2, 0, -2, 0), values[index],
                        {Font::CodeSmall, theme::ink, Qt::AlignHCenter});
        }
    }
}

void OperationsPane::paintResult(Canvas& canvas, QRectF area, const Pause& pause) {
    constexpr qreal pitch = 23;
    canvas.text(cutTop(area, requestPitch),
                Ui::tr("Pause %1: %2").arg(QString::number(pause.number), operationName(pause.operation())),
                {Font::BodyBold});
    const std::vector<std::pair<QString, bool>> lines = resultOf(pause, tables(), playback().time());
    const auto count = static_cast<int>(lines.size());
    const int visible = std::min(static_cast<int>(area.height() / pitch), count);
    for (const auto& [text, heading] : std::span{lines}.subspan(scrollRows(area, count, visible), visible)) {
        canvas.text(cutTop(area, pitch), text,
                    {heading ? Font::BodyBold : Font::Body, heading ? theme::compiled : theme::ink});
    }
}

} // namespace stillpoint
