#include "ui/compare/lanes_panel.hpp"

#include "sim/exchange/log/logged_run.hpp"
#include "ui/paint/timeline.hpp"
#include "ui/text/wording.hpp"

#include <QMouseEvent>
#include <ranges>

namespace stillpoint {
namespace {

constexpr qreal leastGroupHeight = 58;
constexpr qreal bracketHeight = 18;

/// The names of the threads that any variant waited for, the longest wait first. Without any, the
/// thread that runs the most optimised code.
std::vector<std::string> threadsOfInterest(const std::vector<Contender>& contenders) {
    std::map<std::string, Time> longestWait;
    for (const Contender& contender : contenders) {
        const Tally& tally = contender.run.tally;
        const Pause* pause = contender.run.firstPause();
        for (ThreadId thread = 0; pause != nullptr && thread < tally.state.threads.size(); ++thread) {
            if (const Arrival* arrival = pause->arrivalOf(thread);
                arrival == nullptr ? pause->targets(thread) && !pause->reached()
                                   : !arrival->wasAlreadySafe()) {
                Time& longest = longestWait[tally.tables->threadName(thread)];
                longest = std::max(longest, arrival != nullptr ? arrival->after : never);
            }
        }
    }
    auto names = longestWait | std::views::keys | std::ranges::to<std::vector<std::string>>();
    std::ranges::stable_sort(names, std::greater{},
                             [&](const std::string& name) { return longestWait[name]; });
    if (names.empty()) {
        const Program& program = *contenders.front().run.setup.program;
        names.push_back(program.threads[program.mostCompiledThread()].name);
    }
    return names;
}

/// The VM thread, and as many of those threads as the variant has and there is room for.
std::vector<ThreadId> lanesOf(const Contender& contender, const std::vector<std::string>& names,
                              std::size_t most) {
    const Tally& tally = contender.run.tally;
    const auto threads = std::views::iota(ThreadId{0}, static_cast<ThreadId>(tally.state.threads.size()));
    std::vector<ThreadId> lanes{vmThreadId};
    for (auto name = names.begin(); name != names.end() && lanes.size() < most; ++name) {
        if (const auto thread = std::ranges::find(
                threads, *name, [&](ThreadId one) { return tally.tables->threadName(one); });
            thread != threads.end()) {
            lanes.push_back(*thread);
        }
    }
    return lanes;
}

/// The stretch of time to show, counted from each variant's own request.
std::pair<Time, Time> commonWindow(const std::vector<Contender>& contenders) {
    Time longest = 0;
    Time earliest = never;
    for (const Contender& contender : contenders) {
        if (const Pause* pause = contender.run.firstPause()) {
            longest = std::max(longest,
                               std::min(pause->releasedAt, contender.run.openingEnds) - pause->requestedAt);
            earliest = std::min(earliest, pause->requestedAt);
        }
    }
    if (earliest == never) {
        const Measurement& run = contenders.front().run;
        const Time start = run.opening.lane(0).spans.empty() ? 0 : run.opening.lane(0).spans.front().time;
        return {start, start + std::clamp<Time>(run.openingEnds - start, 1, run.setup.timeOf({200}))};
    }
    return {-std::min((longest / 4) + 1, earliest), longest + (longest / 6) + 1};
}

void paintGroup(Canvas& canvas, QRectF lanes, const QRectF& names, const Contender& contender,
                const std::vector<std::string>& wanted, const TimeScale& common) {
    const RunTables& tables = *contender.run.tally.tables;
    const Pause* pause = contender.run.firstPause();
    const Time origin = pause != nullptr ? pause->requestedAt : 0;
    Timeline timeline{canvas,
                      {tables,
                       contender.run.opening,
                       {common.from + origin, common.to + origin, common.left, common.width},
                       never,
                       contender.run.openingEnds}};
    const QRectF bracket = cutTop(lanes, pause != nullptr ? bracketHeight : bracketHeight / 2);
    cutBottom(lanes, pause != nullptr ? 3 : bracketHeight / 2);
    const std::vector<ThreadId> threads =
        lanesOf(contender, wanted, std::max(static_cast<int>(lanes.height() / 24), 2));
    const qreal pitch = std::min(lanes.height() / static_cast<qreal>(threads.size()), 38.0);
    for (const ThreadId thread : threads) {
        const QRectF row = cutTop(lanes, pitch).adjusted(0, 1.5, 0, -1.5);
        const QString name = thread == vmThreadId ? Ui::tr("VM") : threadName(thread, tables);
        canvas.text({names.left(), row.top(), names.width() - 10, row.height()}, name,
                    {Font::Small, theme::muted, Qt::AlignRight});
        timeline.lane(row, thread);
    }
    if (pause != nullptr) {
        const QString waited = formatTime(pause->reaching(contender.run.openingEnds), tables.clock);
        QString label =
            (pause->reached() ? Ui::tr("waited %1") : Ui::tr("still waiting after %1")).arg(waited);
        if (const Arrival* last = pause->straggler();
            last != nullptr && pause->reached() && !std::ranges::contains(threads, last->thread)) {
            label =
                Ui::tr("waited %1 for %2, which is not shown").arg(waited, threadName(last->thread, tables));
        }
        timeline.bracket(bracket, *pause, {label});
    }
}

Time startOf(const Contender& contender) {
    const LoggedRun* log = contender.run.tally.tables->log.get();
    return log != nullptr ? log->start() : 0;
}

/// Its pauses, and beneath them, its heap.
void paintWholeRun(Canvas& canvas, QRectF lanes, const QRectF& names, const Contender& contender,
                   TimeScale scale) {
    scale.from += startOf(contender);
    scale.to += startOf(contender);
    const RunTables& tables = *contender.run.tally.tables;
    Timeline timeline{canvas, {tables, contender.run.opening, scale, never, contender.run.openingEnds}};
    const qreal margin = std::max((lanes.height() - 110) / 2, 5.0);
    lanes.adjust(0, margin, 0, -margin);
    const auto named = [&](const QRectF& row, const QString& name) {
        canvas.text({names.left(), row.top(), names.width() - 10, row.height()}, name,
                    {Font::Small, theme::muted, Qt::AlignRight});
        return row;
    };
    timeline.lane(named(cutTop(lanes, std::min(lanes.height() / 2, 36.0)), Ui::tr("VM")), vmThreadId);
    if (!tables.log || tables.log->measuresHeap) {
        timeline.occupancy(named(lanes.adjusted(0, 4, 0, 0), Ui::tr("heap")));
    }
}

QString kindOfRun(const Contender& contender) {
    const Measurement& run = contender.run;
    if (run.openingEnds < run.tally.duration) {
        return Ui::tr("its first %1 are drawn")
            .arg(formatTime(run.openingEnds - startOf(contender), ClockKind::Live));
    }
    if (run.tally.tables->log) {
        return run.tally.tables->log->timed ? Ui::tr("a JVM's log") : Ui::tr("a log with no time stamps");
    }
    return run.setup.stored ? Ui::tr("a recording") : modeName(run.tally.tables->mode);
}

/// What the thread of most interest is doing at the cursor.
QString stateAt(Canvas& canvas, Time cursor, const Contender& contender,
                const std::vector<std::string>& wanted) {
    const Pause* pause = contender.run.firstPause();
    const RunTables& tables = *contender.run.tally.tables;
    const ThreadId thread = lanesOf(contender, wanted, 2).back();
    return threadName(thread, tables) + ": " +
           Timeline{canvas, {tables, contender.run.opening, {}}}.labelAt(
               thread, cursor + (pause != nullptr ? pause->requestedAt : 0));
}

} // namespace

LanesPanel::LanesPanel(const CompareView& view)
    : ComparePanel{view, "compareLanes", Ui::tr("One program, one request, side by side")} {
    connect(&view, &CompareView::changed, this, [this, &view, usual = accessibleName()] {
        cursor_.reset();
        setAccessibleName(view.result() != nullptr && view.result()->ofWholeRuns
                              ? Ui::tr("Each run, from its start")
                              : usual);
    });
}

void LanesPanel::mouseMoveEvent(QMouseEvent* event) {
    const bool onAxis = pointOf(event).x() >= scale_.left;
    cursor_ = onAxis ? std::optional{std::min(scale_.timeAt(pointOf(event).x()), scale_.to)} : std::nullopt;
    update();
}

void LanesPanel::moveSelection(int by) {
    cursor_ = std::clamp(cursor_ ? *cursor_ + (by * std::max<Time>((scale_.to - scale_.from) / 60, 1)) : 0,
                         scale_.from, scale_.to);
    update();
}

void LanesPanel::paintCursor(Canvas& canvas, const QRectF& lanes, const QRectF& axis, ClockKind clock) const {
    if (cursor_) {
        canvas.cursor(scale_.xOf(*cursor_), lanes.top(), axis,
                      formatAxisTime(*cursor_, scale_.labelStep(16), clock));
    }
}

void LanesPanel::paintResult(Canvas& canvas, QRectF aside, QRectF area,
                             const std::vector<Contender>& contenders) {
    const auto polls = [](const Contender& contender) {
        return contender.run.tally.tables->code.options().polls();
    };
    const RunTables& tables = *contenders.front().run.tally.tables;
    const bool stepped = tables.clock == ClockKind::Stepped;
    Timeline::legend(canvas, comparison().ofWholeRuns ? QRectF{} : aside,
                     stepped && std::ranges::any_of(contenders, polls),
                     !std::ranges::all_of(contenders, polls));

    const QRectF axis = cutBottom(area, 22);
    const QRectF whole = area;
    const QRectF titles = cutLeft(area, 190);
    const QRectF names = cutLeft(area, 76);
    cutRight(area, 8);
    const bool wholeRuns = comparison().ofWholeRuns;
    const auto end = [](const Contender& one) { return one.run.openingEnds - startOf(one); };
    const auto [from, to] =
        wholeRuns ? std::pair{Time{0}, std::ranges::max(contenders | std::views::transform(end)) + 1}
                  : commonWindow(contenders);
    const TimeScale common = scale_ = {from, to, area.left(), area.width()};
    const QRectF lanes = area;
    Timeline{canvas, {tables, contenders.front().run.opening, common}}.axis(axis, area, 0);
    const bool requested = !wholeRuns && std::ranges::any_of(contenders, [](const Contender& contender) {
        return contender.run.firstPause() != nullptr;
    });
    if (requested) {
        canvas.line({common.xOf(0), area.top()}, {common.xOf(0), area.bottom()}, theme::late, 1.6);
        canvas.firstThatFits({names.left(), area.top(), common.xOf(0) - names.left() - 8, bracketHeight},
                             {Ui::tr("requested")}, {Font::SmallBold, theme::late, Qt::AlignRight});
    }
    const QString unit = stepped ? Ui::tr("ticks") : Ui::tr("time");
    canvas.text({titles.left(), axis.top(), titles.width(), axis.height()},
                requested ? Ui::tr("%1 since the request").arg(unit) : unit, {Font::Small, theme::muted});

    const std::vector<std::string> wanted = threadsOfInterest(contenders);
    const auto count = static_cast<int>(contenders.size());
    const qreal pitch = std::max(area.height() / count, leastGroupHeight);
    const int visible = std::min(static_cast<int>((area.height() + 0.01) / pitch), count);
    const int first = scrollRows(area, count, visible);
    for (int index = first; index < first + visible; ++index) {
        const Contender& contender = contenders[index];
        const QRectF group = cutTop(area, pitch);
        if (index > first) {
            canvas.line({whole.left(), group.top()}, {whole.right(), group.top()}, theme::border);
        }
        const QRectF title{titles.left(), group.center().y() - 18, titles.width(), 22};
        canvas.text(title, titleOf(contender), {Font::BodyBold, colourOf(index)});
        if (wholeRuns) {
            canvas.text(title.translated(0, 21), kindOfRun(contender), {Font::Small, theme::muted});
            paintWholeRun(canvas, group, names, contender, common);
            continue;
        }
        canvas.text(title.translated(0, 21).adjusted(0, 0, cursor_ ? 20 : 0, 0),
                    cursor_ ? stateAt(canvas, *cursor_, contender, wanted)
                            : modeSummary(contender.run.tally.tables->mode),
                    {Font::Small, cursor_ ? theme::ink : theme::muted, Qt::AlignLeft, Qt::ElideRight});
        paintGroup(canvas, group, names, contender, wanted, common);
    }
    paintCursor(canvas, lanes, axis, tables.clock);
}

} // namespace stillpoint
