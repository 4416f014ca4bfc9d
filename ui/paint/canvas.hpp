#pragma once

#include "ui/paint/theme.hpp"

#include <QPainter>

namespace stillpoint {

struct TextStyle {
    Font font = Font::Small;
    QColor colour = theme::ink;
    Qt::Alignment alignment = Qt::AlignLeft;
    Qt::TextElideMode cut = Qt::ElideMiddle; ///< names tend to differ at their ends
};

struct BoxStyle {
    QColor fill = QColorConstants::Transparent;
    QColor outline = QColorConstants::Transparent;
    qreal radius = 4;
    Qt::PenStyle dashes = Qt::SolidLine;
    qreal width = 1;
};

/// The few shapes that the panes are drawn with. Text is always plain, and never leaves its box.
class Canvas {
public:
    explicit Canvas(QPainter& painter) : painter_{painter} { painter.setRenderHint(QPainter::Antialiasing); }

    [[nodiscard]] QPainter& painter() { return painter_; }

    /// One line, centred vertically and cut short with an ellipsis. Returns the width that it took.
    qreal text(const QRectF& box, const QString& text, const TextStyle& style = {});
    /// The first of the texts that fits whole, or none.
    bool firstThatFits(const QRectF& box, const QStringList& texts, const TextStyle& style);
    /// For a pane with nothing to draw: says why.
    void placeholder(const QRectF& box, const QString& text);

    void box(const QRectF& box, const BoxStyle& style);
    /// Over a fill, so that it can be told from others without its colour.
    void texture(const QRectF& box, Qt::BrushStyle pattern, QColor colour);
    /// A short stretch of a plot's curve, for its key.
    void swatch(const QRectF& box, const QPen& pen);
    void line(QPointF from, QPointF to, const QColor& colour, qreal width = 1);
    void polygon(const QPolygonF& points, const QColor& fill,
                 const QColor& outline = QColorConstants::Transparent);
    void dot(QPointF centre, qreal radius, const QColor& colour);

    // The timeline's marks.
    /// A line down from `top`, to a label on the axis.
    void cursor(qreal x, qreal top, const QRectF& axis, const QString& label);
    void diamond(QPointF centre, qreal radius);
    void cross(QPointF centre, qreal radius, const QColor& colour);
    void bolt(QPointF centre, qreal radius);
    void trap(QPointF centre, qreal radius);
    /// Pointing up for a step to a higher tier, and down for deoptimization.
    void tierChange(QPointF centre, qreal radius, bool up);
    /// A straight line with a head at `to`.
    void arrow(QPointF from, QPointF to, const QColor& colour, qreal width);

private:
    QPainter& painter_;
};

/// Cuts a strip off one side of `area`, and returns it.
QRectF cutTop(QRectF& area, qreal height);
QRectF cutBottom(QRectF& area, qreal height);
QRectF cutLeft(QRectF& area, qreal width);
QRectF cutRight(QRectF& area, qreal width);

} // namespace stillpoint
