#include "ui/compare/trade_off_panel.hpp"

#include "ui/text/wording.hpp"

namespace stillpoint {
namespace {

struct Measured {
    QString name;
    QColor colour;
    bool dashed;
    std::size_t percent;
    std::function<double(const Contender&)> price;
};

std::vector<Measured> measuredFor(TradeOffPanel::Price price) {
    if (price == TradeOffPanel::Price::Polls) {
        return {{Ui::tr("worst wait"), theme::late, true, 100, &Contender::pollRate},
                {Ui::tr("median wait"), theme::late, false, 50, &Contender::pollRate}};
    }
    const auto bytes = [](TableSize (CodeCache::*table)() const, std::int64_t TableSize::* form) {
        return [=](const Contender& one) { return static_cast<double>((one.code().*table)().*form); };
    };
    return {{Ui::tr("debug info"), theme::collector, false, 50,
             bytes(&CodeCache::debugInfoSize, &TableSize::plain)},
            {Ui::tr("debug info as deltas"), theme::collector, true, 50,
             bytes(&CodeCache::debugInfoSize, &TableSize::delta)},
            {Ui::tr("OopMaps"), theme::compiled, false, 50, bytes(&CodeCache::mapSize, &TableSize::plain)},
            {Ui::tr("OopMaps as deltas"), theme::compiled, true, 50,
             bytes(&CodeCache::mapSize, &TableSize::delta)}};
}

} // namespace

TradeOffPanel::TradeOffPanel(const CompareView& view, Price price)
    : ComparePanel{view, price == Price::Polls ? "sweepPolls" : "sweepBytes",
                   price == Price::Polls ? Ui::tr("The wait against polls executed")
                                         : Ui::tr("The median wait against table size")},
      price_{price} {}

void TradeOffPanel::paintResult(Canvas& canvas, QRectF aside, QRectF area,
                                const std::vector<Contender>& contenders) {
    const std::vector<Measured> measures = measuredFor(price_);
    std::vector<Plot::Curve> curves;
    for (const Measured& measure : measures) {
        Plot::Curve& curve = curves.emplace_back(Plot::Curve{measure.colour, measure.dashed});
        for (const Contender& one : contenders) {
            if (!one.sweep.waits.empty()) {
                curve.points.emplace_back(measure.price(one), percentile(one.sweep.waits, measure.percent));
                curve.labels << (curves.size() == 1 ? QString::number(one.code().options().pollEvery)
                                                    : QString{});
            }
        }
    }
    if (curves.front().points.empty()) {
        canvas.placeholder(area, Ui::tr("No collection was requested, so nobody waited."));
        return;
    }
    const ClockKind clock = contenders.front().run.setup.settings.clock;
    note(canvas, aside,
         {Ui::tr("each point: a poll every so many instructions"), Ui::tr("points: instructions per poll")});
    QRectF key = cutTop(area, 26);
    for (const Measured& measure : measures) {
        const qreal width = theme::widthOf(measure.name, Font::Small);
        if (width + 28 > key.width()) {
            key = cutTop(area, 20);
        }
        canvas.swatch(cutLeft(key, 28), QPen{measure.colour, measure.colour == theme::collector ? 3.4 : 2,
                                             measure.dashed ? Qt::DashLine : Qt::SolidLine});
        canvas.text(cutLeft(key, width + 16), measure.name);
    }
    canvas.text(cutTop(area, 20), clock == ClockKind::Stepped ? Ui::tr("wait, in ticks") : Ui::tr("wait"),
                {Font::Small, theme::muted});
    canvas.text(cutBottom(area, 20),
                price_ == Price::Polls ? Ui::tr("Polls per 1,000 ticks of running") : Ui::tr("bytes"),
                {Font::Small, theme::muted, Qt::AlignHCenter});
    plot_.showCurves(curves, clock);
    plot_.paint(canvas.painter(), area);
}

} // namespace stillpoint
