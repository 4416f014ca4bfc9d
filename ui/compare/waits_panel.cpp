#include "ui/compare/waits_panel.hpp"

#include "sim/runner/heap_figures.hpp"
#include "ui/text/wording.hpp"

namespace stillpoint {

WaitsPanel::WaitsPanel(const CompareView& view)
    : ComparePanel{view, "compareWaits", Ui::tr("Time to safepoint")} {
    connect(&view, &CompareView::changed, this, [this, &view] {
        setAccessibleName(view.result() != nullptr && view.result()->onlyAboutHeap
                              ? Ui::tr("Pauses")
                              : Ui::tr("Time to safepoint"));
    });
}

void WaitsPanel::paintResult(Canvas& canvas, QRectF aside, QRectF area,
                             const std::vector<Contender>& contenders) {
    std::vector<Plot::Series> series;
    bool everyPhase = true;
    const bool heaps = comparison().onlyAboutHeap;
    for (std::size_t index = 0; index < contenders.size(); ++index) {
        if (const HeapFigures heap{contenders[index].run.tally}; heaps && !heap.pauses.empty()) {
            series.push_back({colourOf(index), heap.pauses});
        } else if (const Sweep& sweep = contenders[index].sweep; !sweep.waits.empty()) {
            series.push_back({colourOf(index), sweep.waits});
            everyPhase = everyPhase && sweep.everyPhase;
        }
    }
    if (series.empty()) {
        canvas.placeholder(area, Ui::tr("No collection was requested, so nobody waited."));
        return;
    }
    const ClockKind clock = contenders.front().run.setup.settings.clock;
    note(canvas, aside,
         heaps ? QStringList{Ui::tr("share of pauses that were over by then")}
               : QStringList{Ui::tr("share of requests that had stopped by then"),
                             Ui::tr("share stopped by then")});
    const std::size_t requests =
        std::ranges::min(series, {}, [](const Plot::Series& one) { return one.sorted.size(); }).sorted.size();
    const QString phases = everyPhase ? Ui::tr("%1 requests each, over every phase of the loop")
                                      : Ui::tr("at least %1 requests each, at random phases of the loop");
    const QString method = heaps ? Ui::tr("every pause of one run each") : phases.arg(requests);
    canvas.firstThatFits(cutBottom(area, 18),
                         {clock == ClockKind::Stepped ? Ui::tr("ticks") + " · " + method : method, method},
                         {Font::Small, theme::muted, Qt::AlignHCenter});

    // The other panels name the colours too, so the key gives way first.
    QRectF key = area.width() > 440 ? cutRight(area, 176) : QRectF{};
    plot_.showDistributions(series, clock);
    plot_.paint(canvas.painter(), area);
    for (std::size_t index = 0; index < contenders.size() && key.height() >= 24; ++index) {
        QRectF row = cutTop(key, 24);
        const QRectF swatch = cutLeft(row, 22);
        canvas.line({swatch.left(), swatch.center().y()}, {swatch.right() - 6, swatch.center().y()},
                    colourOf(index), 3);
        canvas.text(row, titleOf(contenders[index]), {Font::SmallBold, colourOf(index)});
    }
}

} // namespace stillpoint
