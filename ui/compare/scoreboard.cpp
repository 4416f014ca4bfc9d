#include "ui/compare/scoreboard.hpp"

#include "ui/text/wording.hpp"

#include <QRegularExpression>

namespace stillpoint {
namespace {

struct Score {
    std::optional<double> value; ///< lower is better
    QString text = "–";
};

struct Row {
    QStringList names;
    std::function<Score(const Contender&)> score;
};

Score waitAt(const Contender& contender, std::size_t percent) {
    const Sweep& sweep = contender.sweep;
    if (sweep.waits.empty()) {
        return {};
    }
    const Time wait = percentile(sweep.waits, percent);
    return {static_cast<double>(wait), (sweep.cutShortAt(percent) ? "> " : "") +
                                           formatShortTime(wait, contender.run.setup.settings.clock)};
}

Score rounded(double value, int decimals) {
    const QString text = QString::number(value, 'f', value == 0 ? 0 : decimals);
    return {text.toDouble(), text};
}

std::vector<Row> rows() {
    return {
        {{Ui::tr("Wait, median")}, [](const Contender& one) { return waitAt(one, 50); }},
        {{Ui::tr("Wait, worst")}, [](const Contender& one) { return waitAt(one, 100); }},
        {{Ui::tr("Polls per 1,000 ticks of running"), Ui::tr("Polls per 1,000 ticks")},
         [](const Contender& one) { return rounded(one.pollRate, one.pollRate < 10 ? 1 : 0); }},
        {{Ui::tr("Signals per request")},
         [](const Contender& one) {
             return one.sweep.waits.empty() ? Score{} : rounded(one.sweep.perRequest(one.sweep.signals), 1);
         }},
        {{Ui::tr("OopMap bytes")},
         [](const Contender& one) { return rounded(static_cast<double>(one.mapBytes()), 0); }},
    };
}

void paintHeading(Canvas& canvas, QRectF cell, const QString& title, const QColor& colour) {
    const TextStyle style{Font::SmallBold, colour, Qt::AlignRight};
    cell.adjust(4, 0, -10, 0);
    // On two lines, broken after the first colon or comma.
    const qsizetype mark = title.indexOf(QRegularExpression{QStringLiteral(u"[:,：，]")});
    if (mark < 0) {
        canvas.text(cell, title, style);
    } else {
        canvas.text(cutTop(cell, cell.height() / 2).translated(0, 2), title.left(mark), style);
        canvas.text(cell.translated(0, -2), title.mid(mark + 1).trimmed(), style);
    }
}

void paintScore(Canvas& canvas, const QRectF& cell, const Score& score, bool best) {
    const qreal width = std::min(cell.width() - 6, 104.0);
    const qreal height = std::min(cell.height() - 6, 30.0);
    const QRectF chip{cell.right() - width, cell.center().y() - (height / 2), width, height};
    if (best) {
        canvas.box(chip, {.fill = theme::nativeTint, .radius = 6});
        const QPointF tick{chip.left() + 12, chip.center().y() + 3};
        canvas.line(tick + QPointF{-4, -4}, tick + QPointF{0.6, 0.6}, theme::native, 2);
        canvas.line(tick, tick + QPointF{7, -7}, theme::native, 2);
    }
    canvas.text(chip.adjusted(best ? 20 : 0, 0, -10, 0), score.text,
                {best ? Font::BodyBold : Font::Body, theme::ink, Qt::AlignRight});
}

} // namespace

Scoreboard::Scoreboard(const CompareView& view) : ComparePanel{view, "scoreboard", Ui::tr("Scoreboard")} {}

void Scoreboard::paintResult(Canvas& canvas, QRectF aside, QRectF area,
                             const std::vector<Contender>& contenders) {
    const bool live = contenders.front().run.setup.settings.clock == ClockKind::Live;
    const QString marked = Ui::tr("the best in each row is marked");
    note(canvas, aside,
         {(live ? Ui::tr("polls are counted under the stepped clock") : Ui::tr("waits are in ticks")) +
              " · " + marked,
          marked});

    const qreal nameWidth = std::clamp(area.width() * 0.3, 150.0, 250.0);
    const auto count = static_cast<int>(contenders.size());
    const int visible = std::clamp(static_cast<int>((area.width() - nameWidth) / 84), 1, count);
    const int first = scrollRows(area, count, visible);
    const qreal columnWidth = (area.width() - nameWidth) / visible;
    QRectF heading = cutTop(area, 40).adjusted(nameWidth, 0, 0, 0);
    for (int index = first; index < first + visible; ++index) {
        paintHeading(canvas, cutLeft(heading, columnWidth), titleOf(contenders[index]), colourOf(index));
    }

    const std::vector<Row> table = rows();
    const qreal pitch = area.height() / static_cast<qreal>(table.size());
    for (const Row& row : table) {
        QRectF line = cutTop(area, pitch);
        canvas.line(line.topLeft(), line.topRight(), theme::border);
        const QRectF name = cutLeft(line, nameWidth);
        if (!canvas.firstThatFits(name, row.names, {Font::Body})) {
            canvas.text(name, row.names.back());
        }
        std::vector<Score> scores;
        std::ranges::transform(contenders, std::back_inserter(scores), row.score);
        const auto [best, worst] = std::ranges::minmax(scores, {}, &Score::value);
        for (int index = first; index < first + visible; ++index) {
            paintScore(canvas, cutLeft(line, columnWidth), scores[index],
                       best.value && best.value != worst.value && scores[index].value == best.value);
        }
    }
}

} // namespace stillpoint
