#include "ui/paint/plot.hpp"

#include "ui/paint/theme.hpp"
#include "ui/text/wording.hpp"

// QCustomPlot's header is written with the keywords that we switch off.
// NOLINTBEGIN
#define signals Q_SIGNALS
#define foreach Q_FOREACH
// NOLINTEND
#include <qcustomplot.h>
#undef signals
#undef foreach

namespace stillpoint {
namespace {

/// Labels an axis with times. `Base` chooses where the labels go.
template <class Base> class TimeTicker final : public Base {
public:
    explicit TimeTicker(ClockKind clock) : clock_{clock} {}

private:
    QString getTickLabel(double tick, const QLocale& /*locale*/, QChar /*format*/,
                         int /*precision*/) override {
        return tick == 0 ? "0" : formatShortTime(std::llround(tick), clock_);
    }

    ClockKind clock_;
};

template <class Ticker> QSharedPointer<Ticker> wholeNumbers(QSharedPointer<Ticker> ticker, int count) {
    ticker->setTickStep(1);
    ticker->setScaleStrategy(QCPAxisTickerFixed::ssMultiples);
    ticker->setTickCount(count);
    return ticker;
}

QCPBars* addBars(QCustomPlot& plot, const QColor& colour) {
    auto* bars = new QCPBars{plot.xAxis, plot.yAxis};
    bars->setPen(Qt::NoPen);
    bars->setBrush(colour);
    bars->setWidth(0.62);
    bars->setStackingGap(0);
    return bars;
}

void makeLogarithmic(QCPAxis& axis, ClockKind clock) {
    axis.setScaleType(QCPAxis::stLogarithmic);
    axis.rescale();
    axis.setRange(axis.range().lower / 1.3, axis.range().upper * 1.4);
    const auto ticker = QSharedPointer<QCPAxisTickerText>::create();
    const bool narrow = axis.range().upper / axis.range().lower < 1000;
    for (Time decade = 1; static_cast<double>(decade) < axis.range().upper && decade < never / 10;
         decade *= 10) {
        for (const Time value : narrow ? std::vector{decade, 2 * decade, 5 * decade} : std::vector{decade}) {
            ticker->addTick(static_cast<double>(value), formatShortTime(value, clock));
        }
    }
    axis.setTicker(ticker);
}

} // namespace

Plot::Plot() : plot_{std::make_unique<QCustomPlot>()} {
    plot_->setBackground(Qt::NoBrush);
    for (QCPAxis* axis : {plot_->xAxis, plot_->yAxis}) {
        axis->setBasePen(QPen{theme::faint});
        axis->setTickPen(Qt::NoPen);
        axis->setSubTicks(false);
        axis->setTickLabelFont(theme::font(Font::Small));
        axis->setTickLabelColor(theme::muted);
        axis->grid()->setPen(QPen{theme::idle});
        axis->grid()->setZeroLinePen(Qt::NoPen);
    }
    plot_->axisRect()->setMinimumMargins({4, 8, 16, 4});
}

Plot::~Plot() = default;

void Plot::showBars(const std::vector<Bar>& bars, ClockKind clock) {
    if (bars == bars_) {
        return;
    }
    bars_ = bars;
    picture_.reset();
    plot_->clearPlottables();
    QCPBars* reaching = addBars(*plot_, theme::late);
    QCPBars* atSafepoint = addBars(*plot_, theme::collectorTint);
    atSafepoint->setPen(QPen{theme::collector});
    atSafepoint->moveAbove(reaching);
    double tallest = 4;
    for (const Bar& bar : bars) {
        reaching->addData(bar.key, bar.reaching);
        atSafepoint->addData(bar.key, bar.atSafepoint);
        tallest = std::max(tallest, bar.reaching + bar.atSafepoint);
    }
    const double first = bars.empty() ? 1 : bars.front().key;
    plot_->xAxis->setTicker(wholeNumbers(QSharedPointer<QCPAxisTickerFixed>::create(), 5));
    plot_->xAxis->setRange(first - 0.6,
                           first + static_cast<double>(std::max<std::size_t>(bars.size(), 5)) - 0.4);
    plot_->xAxis->setNumberFormat("f");
    plot_->xAxis->setNumberPrecision(0);
    plot_->xAxis->grid()->setVisible(false);
    plot_->yAxis->setTicker(wholeNumbers(QSharedPointer<TimeTicker<QCPAxisTickerFixed>>::create(clock), 2));
    plot_->yAxis->setRange(0, tallest * 1.05);
}

void Plot::showDistributions(const std::vector<Series>& series, ClockKind clock) {
    picture_.reset();
    plot_->clearPlottables();
    Time least = never;
    Time most = 1;
    for (const Series& one : series) {
        least = std::min(least, std::max<Time>(one.sorted.front(), 1));
        most = std::max(most, one.sorted.back());
    }
    // Live waits can differ a thousandfold.
    const bool logarithmic = clock == ClockKind::Live && most / least > 30;
    const QCPRange range{logarithmic ? static_cast<double>(least) * 0.7 : 0,
                         static_cast<double>(most) * (logarithmic ? 1.4 : 1.06)};

    for (const Series& one : series) {
        QCPGraph* graph = plot_->addGraph();
        graph->setPen(one.pen);
        graph->setLineStyle(QCPGraph::lsStepLeft);
        QVector<double> keys{std::max(static_cast<double>(one.sorted.front()), range.lower)};
        QVector<double> shares{0};
        for (std::size_t index = 0; index < one.sorted.size(); ++index) {
            if (index + 1 == one.sorted.size() || one.sorted[index + 1] != one.sorted[index]) {
                keys << std::max(static_cast<double>(one.sorted[index]), range.lower);
                shares << 100.0 * static_cast<double>(index + 1) / static_cast<double>(one.sorted.size());
            }
        }
        graph->setData(keys << range.upper, shares << 100, true);
    }
    plot_->xAxis->setScaleType(logarithmic ? QCPAxis::stLogarithmic : QCPAxis::stLinear);
    if (logarithmic) {
        plot_->xAxis->setTicker(QSharedPointer<TimeTicker<QCPAxisTickerLog>>::create(clock));
    } else {
        plot_->xAxis->setTicker(
            wholeNumbers(QSharedPointer<TimeTicker<QCPAxisTickerFixed>>::create(clock), 5));
    }
    plot_->xAxis->setRange(range);
    const auto percentages = QSharedPointer<QCPAxisTickerText>::create();
    percentages->setTicks({0, 50, 100}, {"0%", "50%", "100%"});
    plot_->yAxis->setTicker(percentages);
    plot_->yAxis->setRange(0, 103);
}

void Plot::showCurves(const std::vector<Curve>& curves, ClockKind clock) {
    picture_.reset();
    plot_->clearPlottables();
    plot_->clearItems();
    for (const Curve& curve : curves) {
        auto* drawn = new QCPCurve{plot_->xAxis, plot_->yAxis};
        drawn->setPen(QPen{curve.colour, curve.colour == theme::collector ? 3.4 : 2,
                           curve.dashed ? Qt::DashLine : Qt::SolidLine});
        drawn->setScatterStyle({curve.dashed ? QCPScatterStyle::ssSquare : QCPScatterStyle::ssCircle,
                                QPen{curve.colour, 2}, QBrush{curve.dashed ? theme::card : curve.colour}, 7});
        QPointF last;
        for (qsizetype index = 0; const auto& [cost, time] : curve.points) {
            // A logarithmic axis has no 0.
            const QPointF point{std::max(cost, 0.1), std::max(static_cast<double>(time), 0.5)};
            drawn->addData(point.x(), point.y());
            if (const QString text = curve.labels.value(index++);
                !text.isEmpty() && std::exchange(last, point) != point) {
                auto* label = new QCPItemText{plot_.get()};
                label->position->setCoords(point);
                label->setPositionAlignment(Qt::AlignLeft | Qt::AlignBottom);
                label->setPadding({5, 0, 0, 2});
                label->setText(text);
                label->setFont(theme::font(Font::SmallBold));
                label->setColor(theme::ink);
                label->setClipToAxisRect(false);
            }
        }
    }
    makeLogarithmic(*plot_->xAxis, ClockKind::Stepped);
    makeLogarithmic(*plot_->yAxis, clock);
}

void Plot::paint(QPainter& painter, const QRectF& area) {
    if (const QSize size = area.size().toSize(); !picture_ || size != pictureSize_) {
        picture_ = std::make_unique<QPicture>();
        pictureSize_ = size;
        QCPPainter recorder{picture_.get()};
        recorder.setModes(QCPPainter::pmVectorized | QCPPainter::pmNonCosmetic);
        plot_->toPainter(&recorder, size.width(), size.height());
    }
    painter.save();
    painter.drawPicture(area.topLeft().toPoint(), *picture_);
    painter.restore();
}

} // namespace stillpoint
