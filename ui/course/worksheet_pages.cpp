#include "ui/course/worksheet_pages.hpp"

#include "ui/course/heap_figure.hpp"
#include "ui/course/worksheet_wording.hpp"
#include "ui/text/heap_wording.hpp"
#include "ui/text/language.hpp"

namespace stillpoint {

namespace {

/// A sheet that was dealt from a number leaves room to write a name.
QString nameLineOf(const QString& student) {
    QString blank = Ui::tr("Name: %1").arg(QString{30, '_'});
    if (student.isEmpty()) {
        return blank;
    }
    return std::ranges::all_of(student, [](QChar one) { return one.isDigit(); })
               ? Ui::tr("Number: %1").arg(student) + QString{8, ' '} + blank
               : Ui::tr("Name: %1").arg(student);
}

void paintRules(Canvas& canvas, QRectF& area, const QStringList& rules) {
    QPainter& painter = canvas.painter();
    for (const QString& rule : rules) {
        canvas.dot(area.topLeft() + QPointF{3, 9}, 1.8, theme::ink);
        painter.setFont(theme::font(Font::Small));
        painter.setPen(theme::ink);
        QRectF taken;
        painter.drawText(QRectF{area.topLeft() + QPointF{12, 0}, QSizeF{area.width() - 12, 80}},
                         Qt::TextWordWrap, rule, &taken);
        cutTop(area, std::min(taken.height(), 80.0) + 4);
    }
}

void paintBlanks(Canvas& canvas, QRectF area, const Worksheet& sheet, bool withAnswers) {
    const QRectF names = cutLeft(area, 110);
    const QRectF phases = cutTop(area, 22);
    const QRectF headings = cutTop(area, 24);
    const QSizeF size{area.width() / static_cast<qreal>(sheet.columns.size()),
                      std::min(area.height() / static_cast<qreal>(sheet.rowsAsked()), 40.0)};
    const auto boxAt = [&](std::size_t row, std::size_t column) {
        return QRectF{area.topLeft() + QPointF{size.width() * static_cast<qreal>(column),
                                               size.height() * static_cast<qreal>(row)},
                      size};
    };
    for (std::size_t column = 0, first = 0; column < sheet.columns.size(); ++column) {
        const QRectF box = boxAt(0, column);
        canvas.text({box.left(), headings.top(), box.width(), headings.height()},
                    headingOf(sheet.columns[column]), {Font::Small, theme::ink, Qt::AlignHCenter});
        const std::optional<Phase> phase = sheet.columns[column].phase;
        if (phase && (column + 1 == sheet.columns.size() || sheet.columns[column + 1].phase != phase)) {
            const QRectF band{QPointF{boxAt(0, std::exchange(first, column + 1)).left() + 1, phases.top()},
                              QPointF{box.right() - 1, phases.bottom()}};
            canvas.box(band, {theme::header, theme::muted, 3});
            canvas.text(band, phaseName(*phase), {Font::SmallBold, theme::ink, Qt::AlignHCenter});
        }
        for (std::size_t row = 0; row < sheet.rowsAsked(); ++row) {
            canvas.box(boxAt(row, column), {theme::idle, theme::border, 0});
        }
    }
    for (std::size_t row = 0; row < sheet.rowsAsked(); ++row) {
        canvas.text({names.left(), boxAt(row, 0).top(), names.width() - 10, size.height()},
                    labelOf(sheet.rows[row], sheet),
                    {sheet.rows[row].root ? Font::Body : Font::BodyBold, theme::ink, Qt::AlignRight});
    }
    for (const Worksheet::Cell& cell : sheet.cells) {
        canvas.box(boxAt(cell.row, cell.column), {theme::card, theme::ink, 0});
        if (withAnswers) {
            canvas.text(boxAt(cell.row, cell.column), answerOf(cell),
                        {Font::BodyBold, theme::compiled, Qt::AlignHCenter});
        }
    }
}

} // namespace

WorksheetPages::WorksheetPages(QIODevice& device, QString title, bool withAnswers)
    : title_{std::move(title)}, withAnswers_{withAnswers}, pdf_{&device} {
    pdf_.setResolution(96);
    pdf_.setPageSize(QPageSize{QPageSize::A4});
    pdf_.setPageMargins({});
    pdf_.setTitle(title_);
}

void WorksheetPages::addPage(const Worksheet& sheet, const QString& student) {
    painter_.isActive() ? pdf_.newPage() : painter_.begin(&pdf_);
    Canvas canvas{painter_};
    QRectF area = QRectF{0, 0, static_cast<qreal>(pdf_.width()), static_cast<qreal>(pdf_.height())}.adjusted(
        56, 52, -56, -56);
    canvas.text(cutTop(area, 30), withAnswers_ ? Ui::tr("Key: %1").arg(title_) : title_, {Font::Title});
    canvas.text(cutTop(area, 28), nameLineOf(student), {Font::Body});
    canvas.line(area.topLeft(), area.topRight(), theme::ink);
    cutTop(area, 14);
    paintHeapFigure(canvas, cutTop(area, heapFigureHeight), sheet);
    cutTop(area, 14);
    paintRules(canvas, area, rulesOf(sheet));
    cutTop(area, 12);
    paintBlanks(canvas, area, sheet, withAnswers_);
}

} // namespace stillpoint
