#include "ui/compare/waits_panel.hpp"

#include "sim/runner/heap_figures.hpp"
#include "ui/text/wording.hpp"

namespace stillpoint {

WaitsPanel::WaitsPanel(const CompareView& view)
    : ComparePanel{view, "compareWaits", Ui::tr("Time to safepoint")} {
    connect(&view, &CompareView::changed, this, [this, &view] {
        setAccessibleName(view.result() != nullptr && judgedByPauses(*view.result())
                              ? Ui::tr("Pauses")
                              : Ui::tr("Time to safepoint"));
    });
}

void WaitsPanel::paintResult(Canvas& canvas, QRectF aside, QRectF area,
                             const std::vector<Contender>& contenders) {
    std::vector<Plot::Series> series;
    bool everyPhase = true;
    const bool byPauses = judgedByPauses(comparison());
    for (std::size_t index = 0; index < contenders.size(); ++index) {
        const Tally& tally = contenders[index].run.tally;
        if (std::vector pauses =
                comparison().ofWholeRuns ? PauseFigures{tally}.totals : HeapFigures{tally}.pauses;
            byPauses && !pauses.empty()) {
            series.push_back({theme::series(index, 2.4), std::move(pauses)});
        } else if (const Sweep& sweep = contenders[index].sweep; !sweep.waits.empty()) {
            series.push_back({theme::series(index, 2.4), sweep.waits});
            everyPhase = everyPhase && sweep.everyPhase;
        }
    }
    if (series.empty()) {
        canvas.placeholder(area, Ui::tr("No collection was requested, so nobody waited."));
        return;
    }
    const ClockKind clock = contenders.front().run.setup.settings.clock;
    note(canvas, aside,
         byPauses ? QStringList{Ui::tr("share of pauses that were over by then")}
                  : QStringList{Ui::tr("share of requests that had stopped by then"),
                                Ui::tr("share stopped by then")});
    const std::size_t requests =
        std::ranges::min(series, {}, [](const Plot::Series& one) { return one.sorted.size(); }).sorted.size();
    const QString phases = everyPhase ? Ui::tr("%1 requests each, over every phase of the loop")
                                      : Ui::tr("at least %1 requests each, at random phases of the loop");
    const QString method = byPauses ? Ui::tr("every pause of one run each") : phases.arg(requests);
    canvas.firstThatFits(cutBottom(area, 18),
                         {clock == ClockKind::Stepped ? Ui::tr("ticks") + " · " + method : method, method},
                         {Font::Small, theme::muted, Qt::AlignHCenter});

    // The key is beside the plot, or if the panel is narrow, above it in two columns.
    const bool wide = area.width() > 440;
    const std::size_t rows = wide ? contenders.size() : (contenders.size() + 1) / 2;
    const QRectF key = wide ? cutRight(area, 190) : cutTop(area, 17.0 * static_cast<qreal>(rows));
    const QSizeF cell{wide ? key.width() : key.width() / 2,
                      std::min(key.height() / static_cast<qreal>(rows), 24.0)};
    plot_.showDistributions(series, clock);
    plot_.paint(canvas.painter(), area);
    for (std::size_t index = 0; index < contenders.size(); ++index) {
        const std::size_t column = index / rows;
        QRectF row{key.topLeft() + QPointF{static_cast<qreal>(column) * cell.width(),
                                           static_cast<qreal>(index % rows) * cell.height()},
                   cell};
        canvas.swatch(cutLeft(row, 30), theme::series(index, 2.4));
        canvas.text(row, titleOf(contenders[index]),
                    {wide ? Font::SmallBold : Font::TinyBold, colourOf(index)});
    }
}

} // namespace stillpoint
