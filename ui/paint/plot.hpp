// The plots, in our theme. Only plot.cpp includes QCustomPlot, whose header is slow to compile.
#pragma once

#include "core/platform/clock.hpp"

#include <QWidget>

#include <QPen>
#include <vector>

class QCustomPlot;
class QPicture;

namespace stillpoint {

/// QCustomPlot draws into our own painter, so a plot is as sharp in SVG and PDF as on screen.
class Plot {
public:
    struct Bar {
        double key = 0;
        double reaching = 0;
        double atSafepoint = 0;

        bool operator==(const Bar&) const = default;
    };

    struct Series {
        QPen pen;
        std::vector<Time> sorted;
    };

    struct Curve {
        QColor colour;
        bool dashed = false;
        std::vector<std::pair<double, Time>> points;
        QStringList labels; ///< one for each point, or none
    };

    Plot();
    ~Plot();
    Plot(const Plot&) = delete;
    Plot& operator=(const Plot&) = delete;

    /// Time to safepoint, with the time at the safepoint stacked on top.
    void showBars(const std::vector<Bar>& bars, ClockKind clock);
    /// For each series, the share of its values that are at most x.
    void showDistributions(const std::vector<Series>& series, ClockKind clock);

    /// Times against a cost, on logarithmic axes.
    void showCurves(const std::vector<Curve>& curves, ClockKind clock);
    void paint(QPainter& painter, const QRectF& area);

private:
    std::unique_ptr<QCustomPlot> plot_;
    std::vector<Bar> bars_;
    std::unique_ptr<QPicture> picture_;
    QSize pictureSize_;
};

} // namespace stillpoint
