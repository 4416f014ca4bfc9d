#include "ui/compare/scoreboard.hpp"

#include "sim/runner/heap_figures.hpp"
#include "ui/text/heap_wording.hpp"
#include "ui/text/wording.hpp"

#include <QRegularExpression>

#include <ranges>

namespace stillpoint {
namespace {

struct Score {
    std::optional<double> value; ///< lower is better
    QString text = "–";
    Spread spread; ///< a best value is not marked if another's repeats overlap its own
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
    return {static_cast<double>(wait),
            (sweep.cutShortAt(percent) ? "> " : "") +
                formatShortTime(wait, contender.run.setup.settings.clock),
            contender.medianWait};
}

Score rounded(double value, int decimals) {
    const QString text = QString::number(value, 'f', value == 0 ? 0 : decimals);
    return {text.toDouble(), text};
}

Score spreadOfWait(const Contender& one) {
    const Spread& wait = one.medianWait;
    if (!wait.known()) {
        return {};
    }
    const auto time = [](double value) { return formatShortTime(std::llround(value), ClockKind::Live); };
    const bool sameUnit = time(wait.least()).section(' ', 1) == time(wait.most()).section(' ', 1);
    return {.text = (sameUnit ? time(wait.least()).section(' ', 0, 0) : time(wait.least())) + "–" +
                    time(wait.most())};
}

Score slowdownOf(const Contender& one) {
    const Spread& ratio = one.slowdown;
    if (!ratio.known()) {
        return {};
    }
    const double reach = std::max(ratio.most() - ratio.median(), ratio.median() - ratio.least());
    return {ratio.median(), QString{"%1× ±%2"}.arg(ratio.median(), 0, 'f', 2).arg(reach, 0, 'f', 2), ratio};
}

Score signalsOf(const Contender& one) {
    if (one.sweep.waits.empty()) {
        return {};
    }
    Score score = rounded(one.sweep.perRequest(one.sweep.signals), 1);
    score.text += one.sweep.signals > 0 ? ", " + rounded(one.sweep.perRequest(one.sweep.misses), 1).text : "";
    return score;
}

/// Those that say something about these contenders.
std::vector<Row> rowsFor(const std::vector<Contender>& contenders) {
    const bool live =
        std::ranges::any_of(contenders, [](const Contender& one) { return one.slowdown.known(); });
    std::vector<Row> rows{{{Ui::tr("Wait, median")}, [](const Contender& one) { return waitAt(one, 50); }}};
    if (live) {
        rows.push_back({{Ui::tr("    in each repeat")}, spreadOfWait});
    }
    rows.push_back({{Ui::tr("Wait, 99th percentile"), Ui::tr("Wait, 99%")},
                    [](const Contender& one) { return waitAt(one, 99); }});
    rows.push_back({{Ui::tr("Wait, worst")}, [](const Contender& one) { return waitAt(one, 100); }});
    if (std::ranges::any_of(contenders, [](const Contender& one) { return one.run.tally.handshakes > 0; })) {
        rows.push_back(
            {{Ui::tr("Threads held, per pause"), Ui::tr("Held per pause")}, [](const Contender& one) {
                 return Score{static_cast<double>(one.heldPerPause()),
                              formatShortTime(one.heldPerPause(), one.run.setup.settings.clock)};
             }});
    }
    rows.push_back({{Ui::tr("Polls per 1,000 ticks of running"), Ui::tr("Polls per 1,000 ticks")},
                    [](const Contender& one) { return rounded(one.pollRate, one.pollRate < 10 ? 1 : 0); }});
    if (live) {
        rows.push_back({{Ui::tr("A tight loop, against no polls"), Ui::tr("A tight loop")}, slowdownOf});
    }
    rows.push_back({{Ui::tr("Signals, retries per request"), Ui::tr("Signals, retries")}, signalsOf});
    rows.push_back({{Ui::tr("OopMap bytes")}, [](const Contender& one) {
                        return rounded(static_cast<double>(one.code().mapSize().plain), 0);
                    }});
    return rows;
}

std::vector<Row> heapRows(bool live) {
    const auto row = [](const QString& name, const std::function<Score(const HeapFigures&)>& score) {
        return Row{{name}, [score](const Contender& one) { return score(HeapFigures{one.run.tally}); }};
    };
    const auto time = [clock = live ? ClockKind::Live : ClockKind::Stepped](Time value) {
        return Score{static_cast<double>(value), formatShortTime(value, clock)};
    };
    const auto bytes = [](Address value) {
        return Score{static_cast<double>(value), value > 0 ? bytesText(value) : "–"};
    };
    return {
        row(Ui::tr("Pauses"),
            [](const HeapFigures& heap) { return Score{.text = QString::number(heap.pauses.size())}; }),
        row(Ui::tr("Pause, median"),
            [=](const HeapFigures& heap) {
                return time(heap.pauses.empty() ? 0 : percentile(heap.pauses, 50));
            }),
        row(Ui::tr("Pause, worst"),
            [=](const HeapFigures& heap) { return time(heap.pauses.empty() ? 0 : heap.pauses.back()); }),
        row(Ui::tr("Paused in all"), [=](const HeapFigures& heap) { return time(heap.paused); }),
        row(live ? Ui::tr("Allocated per second") : Ui::tr("Allocated per 1,000 ticks"),
            [](const HeapFigures& heap) {
                return Score{-heap.throughput, bytesText(std::llround(heap.throughput))};
            }),
        row(Ui::tr("In use, at the peak"), [=](const HeapFigures& heap) { return bytes(heap.peak); }),
        row(Ui::tr("Kept by a collection, at most"),
            [=](const HeapFigures& heap) { return bytes(heap.kept); }),
        row(Ui::tr("Kept empty, to copy into"), [=](const HeapFigures& heap) { return bytes(heap.reserve); }),
        row(Ui::tr("Fragmentation, at worst"),
            [](const HeapFigures& heap) {
                return Score{std::round(100 * heap.fragmentation),
                             QString{"%1%"}.arg(qRound(100 * heap.fragmentation))};
            }),
        row(Ui::tr("Search length, mean"), [](const HeapFigures& heap) {
            return Score{.text = heap.searchLength ? QString::number(*heap.searchLength, 'f', 1) : "–"};
        })};
}

std::vector<Row> wholeRunRows() {
    const auto time = [](Time value) {
        return Score{static_cast<double>(value), formatShortTime(value, ClockKind::Live)};
    };
    const auto at = [time](std::vector<Time> PauseFigures::* times, std::size_t percent) {
        return [=](const Contender& one) {
            const std::vector<Time> sorted = PauseFigures{one.run.tally}.*times;
            return sorted.empty() ? Score{} : time(percentile(sorted, percent));
        };
    };
    return {{{Ui::tr("Pauses")},
             [](const Contender& one) { return Score{.text = QString::number(one.run.tally.safepoints())}; }},
            {{Ui::tr("Collections: young, full"), Ui::tr("Young, full")},
             [](const Contender& one) {
                 const Tally& tally = one.run.tally;
                 return PauseFigures{tally}.countsCollections
                            ? Score{.text = QString{"%1, %2"}.arg(tally.heap.young).arg(tally.heap.full)}
                            : Score{};
             }},
            {{Ui::tr("Pause, median")}, at(&PauseFigures::totals, 50)},
            {{Ui::tr("Pause, worst")}, at(&PauseFigures::totals, 100)},
            {{Ui::tr("Paused in all")}, [time](const Contender& one) { return time(one.run.tally.paused); }},
            {{Ui::tr("Wait, median")}, at(&PauseFigures::waits, 50)},
            {{Ui::tr("Wait, worst")}, at(&PauseFigures::waits, 100)}};
}

std::vector<Row> rowsOf(const Comparison& comparison, bool live) {
    if (comparison.ofWholeRuns) {
        return wholeRunRows();
    }
    return comparison.onlyAboutHeap ? heapRows(live) : rowsFor(comparison.contenders);
}

bool standsOut(const Score& best, const std::vector<Score>& scores) {
    return best.value &&
           std::ranges::any_of(scores, [&](const Score& other) { return other.value != best.value; }) &&
           std::ranges::none_of(scores, [&](const Score& other) {
               return other.value != best.value && best.spread.known() && other.spread.known() &&
                      best.spread.overlaps(other.spread);
           });
}

void paintHeading(Canvas& canvas, QRectF cell, const QString& title, const QColor& colour) {
    const TextStyle style{Font::SmallBold, colour, Qt::AlignRight};
    cell.adjust(4, 0, -10, 0);
    // On two lines, broken after the first colon or comma.
    qsizetype mark = title.indexOf(QRegularExpression{QStringLiteral(u"[:,：，]")});
    mark = mark < 0 && theme::widthOf(title, style.font) > cell.width() ? title.lastIndexOf(' ') : mark;
    const bool hyphenated = mark < 0 && theme::widthOf(title, style.font) > cell.width();
    mark = hyphenated ? title.indexOf('-') : mark;
    const auto lastLine = [&](const QRectF& box, const QString& text) {
        const bool tight = theme::widthOf(text, style.font) > cell.width();
        canvas.text(box.adjusted(0, 0, tight ? 8 : 0, 0), text,
                    {tight ? Font::TinyBold : style.font, colour, Qt::AlignRight});
    };
    if (mark < 0) {
        lastLine(cell, title);
    } else {
        canvas.text(cutTop(cell, cell.height() / 2).translated(0, 2), title.left(mark + (hyphenated ? 1 : 0)),
                    style);
        lastLine(cell.translated(0, -2), title.mid(mark + 1).trimmed());
    }
}

void paintScore(Canvas& canvas, const QRectF& cell, const Score& score, bool best) {
    const qreal width = std::min(cell.width() - 4, 128.0);
    const qreal height = std::min(cell.height() - 4, 30.0);
    const bool small = cell.height() < 25 || cell.width() < 120;
    const QRectF chip{cell.right() - width, cell.center().y() - (height / 2), width, height};
    if (best) {
        canvas.box(chip, {.fill = theme::nativeTint, .radius = 6});
        const QPointF tick{chip.left() + 12, chip.center().y() + 3};
        canvas.line(tick + QPointF{-4, -4}, tick + QPointF{0.6, 0.6}, theme::native, 2);
        canvas.line(tick, tick + QPointF{7, -7}, theme::native, 2);
    }
    const Font bold = small ? Font::SmallBold : Font::BodyBold;
    const Font plain = small ? Font::Small : Font::Body;
    canvas.text(chip.adjusted(best ? 20 : 0, 0, -10, 0), score.text,
                {best ? bold : plain, theme::ink, Qt::AlignRight});
}

} // namespace

Scoreboard::Scoreboard(const CompareView& view) : ComparePanel{view, "scoreboard", Ui::tr("Scoreboard")} {}

void Scoreboard::paintResult(Canvas& canvas, QRectF aside, QRectF area,
                             const std::vector<Contender>& contenders) {
    const bool live = contenders.front().run.setup.settings.clock == ClockKind::Live;
    const QString marked = Ui::tr("the best in each row is marked");
    const bool byPauses = judgedByPauses(comparison());
    const QString method =
        byPauses ? Ui::tr("one run each") : Ui::tr("polls are counted under the stepped clock");
    note(canvas, aside, {(live ? method : Ui::tr("times are in ticks")) + " · " + marked, marked});

    const qreal nameWidth = std::clamp(area.width() * 0.3, 150.0, 250.0);
    const auto count = static_cast<int>(contenders.size());
    const int visible = std::clamp(static_cast<int>((area.width() - nameWidth) / 84), 1, count);
    const int first = scrollRows(area, count, visible);
    const qreal columnWidth = (area.width() - nameWidth) / visible;
    QRectF heading = cutTop(area, 40).adjusted(nameWidth, 0, 0, 0);
    for (int index = first; index < first + visible; ++index) {
        paintHeading(canvas, cutLeft(heading, columnWidth), titleOf(contenders[index]), colourOf(index));
    }

    const std::vector<Row> table = rowsOf(comparison(), live);
    const qreal pitch = area.height() / static_cast<qreal>(table.size());
    for (const Row& row : table) {
        QRectF line = cutTop(area, pitch);
        canvas.line(line.topLeft(), line.topRight(), theme::border);
        const QRectF name = cutLeft(line, nameWidth);
        if (!canvas.firstThatFits(name, row.names, {pitch < 25 ? Font::Small : Font::Body})) {
            canvas.text(name, row.names.back());
        }
        auto scores = contenders | std::views::transform(row.score) | std::ranges::to<std::vector<Score>>();
        const Score best = std::ranges::min(scores, {}, &Score::value);
        for (int index = first; index < first + visible; ++index) {
            paintScore(canvas, cutLeft(line, columnWidth), scores[index],
                       standsOut(best, scores) && scores[index].value == best.value);
        }
    }
}

} // namespace stillpoint
