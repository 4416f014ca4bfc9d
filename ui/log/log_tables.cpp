#include "ui/log/log_tables.hpp"

#include "sim/exchange/log/logged_run.hpp"
#include "ui/text/wording.hpp"

#include <QMouseEvent>

namespace stillpoint {

namespace {

/// From the left: the first cell, the name, three times, and the room for a bar, which is returned.
QRectF paintCells(Canvas& canvas, QRectF row, const QStringList& cells, TextStyle style) {
    const qreal width = row.width();
    const QRectF bar = cutRight(row, width > 600 ? width * 0.2 : 0);
    style.alignment = Qt::AlignRight;
    canvas.text(cutLeft(row, 66), cells[0], style);
    for (qsizetype index = cells.size() - 1; index > 1; --index) {
        canvas.text(cutRight(row, index == 3 ? 88 : 72), cells[index], style);
    }
    style.alignment = Qt::AlignLeft;
    canvas.text(row.adjusted(14, 0, 0, 0), cells[1], style);
    return bar.adjusted(14, 6, -4, -6);
}

} // namespace

LogTable::LogTable(Session& session, const QString& objectName, const QString& title, QString firstHeading)
    : SessionPane{session, objectName, title}, firstHeading_{std::move(firstHeading)} {
    connect(&session, &Session::opened, this, [this] { picked_ = -1; });
}

void LogTable::paintContent(Canvas& canvas, QRectF aside, QRectF area) {
    constexpr qreal pitch = 26;
    drawn_.clear();
    const LoggedRun* log = session().log();
    if (log == nullptr) {
        return;
    }
    note(canvas, aside, {Ui::tr("click a row to see it on the timeline")});
    paintCells(
        canvas, cutTop(area, 22),
        {firstHeading_, Ui::tr("operation"), Ui::tr("reaching"), Ui::tr("at safepoint"), Ui::tr("total")},
        {Font::Small, theme::muted});
    const auto count = static_cast<int>(rowCount(*log));
    const int visible = std::min(static_cast<int>(area.height() / pitch), count);
    const int first = scrollRows(area, count, visible);
    const double greatest = std::max(rowAt(0, *log).figures.total, 1.0);
    const Pause* shown = playback().pauseAtCursor();
    for (int index = first; index < first + visible; ++index) {
        const Row row = rowAt(index, *log);
        const PauseGroup& figures = row.figures;
        const QRectF box = drawn_.emplace_back(cutTop(area, pitch), index).first;
        if (shown != nullptr && std::cmp_equal(shown->number - 1, row.pause)) {
            canvas.box(box, {.fill = theme::highlight});
        }
        canvas.line(box.topLeft(), box.topRight(), theme::border);
        const double reaching = figures.split ? figures.reaching : 0;
        const auto time = [](double value, bool known) {
            return known ? toQt(formatNanoseconds(value)) : "–";
        };
        QRectF bar = paintCells(canvas, box,
                                {row.first, loggedName(*log, figures.name), time(reaching, figures.split),
                                 time(figures.total - reaching, figures.split), time(figures.total, true)},
                                {area.width() > 600 ? Font::Body : Font::Small});
        if (const qreal scale = bar.width() / greatest; scale > 0) {
            canvas.box(cutLeft(bar, reaching * scale), {.fill = theme::late, .radius = 0});
            canvas.box(cutLeft(bar, (figures.total - reaching) * scale),
                       {theme::collectorTint, theme::collector, 0});
        }
    }
}

void LogTable::mousePressEvent(QMouseEvent* event) {
    for (const auto& [box, index] : drawn_) {
        if (box.contains(pointOf(event)) && event->button() == Qt::LeftButton) {
            moveSelection(static_cast<int>(index) - picked_);
            return;
        }
    }
}

void LogTable::moveSelection(int by) {
    if (const LoggedRun* log = session().log()) {
        picked_ = std::clamp(picked_ + by, 0, static_cast<int>(rowCount(*log)) - 1);
        reveal(picked_);
        session().goToLogged(rowAt(picked_, *log).pause);
    }
}

LoggedOperations::LoggedOperations(Session& session)
    : LogTable{session, "loggedOperations", Ui::tr("By operation"), Ui::tr("count")} {}

std::size_t LoggedOperations::rowCount(const LoggedRun& log) const {
    return log.digest.byOperation.size();
}

LogTable::Row LoggedOperations::rowAt(std::size_t index, const LoggedRun& log) const {
    const PauseGroup& group = log.digest.byOperation[index];
    return {group, QString::number(group.count), group.worst};
}

WorstPauses::WorstPauses(Session& session)
    : LogTable{session, "worstPauses", Ui::tr("The worst pauses"), Ui::tr("line")} {}

std::size_t WorstPauses::rowCount(const LoggedRun& log) const {
    return log.digest.worst.size();
}

LogTable::Row WorstPauses::rowAt(std::size_t index, const LoggedRun& log) const {
    Row row{.pause = log.digest.worst[index]};
    row.figures.add(log, row.pause);
    row.first = QString::number(log.pause(row.pause).line);
    return row;
}

} // namespace stillpoint
