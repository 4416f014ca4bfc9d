#include "ui/paint/canvas.hpp"

#include <QCoreApplication>
#include <QGlyphRun>
#include <QPaintEngine>
#include <QTextLayout>

namespace stillpoint {
namespace {

QPen penOf(const QColor& colour, qreal width, Qt::PenStyle dashes = Qt::SolidLine) {
    return colour.alpha() == 0 ? QPen{Qt::NoPen} : QPen{colour, width, dashes, Qt::FlatCap};
}

QPolygonF shape(QPointF centre, qreal radius, std::initializer_list<QPointF> points) {
    QPolygonF polygon;
    for (const QPointF point : points) {
        polygon << centre + (point * radius);
    }
    return polygon;
}

/// And not SVG or PDF, in which text has to stay text.
bool drawsPixels(const QPainter& painter) {
    return painter.paintEngine()->type() == QPaintEngine::Raster;
}

/// From the start of its baseline. Shaping text is slow, and nearly all of a frame's was in the last frame too.
const QList<QGlyphRun>& glyphsOf(const QString& text, Font role) {
    constexpr qsizetype mostRemembered = 4096;
    static QHash<std::pair<QString, int>, QList<QGlyphRun>> shaped;
    if (shaped.isEmpty()) {
        qAddPostRoutine([] { shaped.clear(); }); // while there are still fonts
    }
    const std::pair key{text, static_cast<int>(role)};
    if (const auto found = shaped.constFind(key); found != shaped.constEnd()) {
        return *found;
    }
    if (shaped.size() > mostRemembered) {
        shaped.clear();
    }
    QTextLayout layout{text, theme::font(role)};
    layout.beginLayout();
    QTextLine line = layout.createLine();
    line.setNumColumns(static_cast<int>(text.size()));
    line.setPosition({0, -line.ascent()});
    layout.endLayout();
    return shaped[key] = layout.glyphRuns();
}

} // namespace

qreal Canvas::text(const QRectF& box, const QString& text, const TextStyle& style) {
    const QFontMetricsF metrics{theme::font(style.font)};
    QString shown = text;
    qreal width = theme::widthOf(text, style.font);
    if (width > box.width() + 0.5) {
        shown = metrics.elidedText(text, style.cut, box.width());
        width = metrics.horizontalAdvance(shown);
    }
    const qreal slack = box.width() - width;
    const qreal centred = style.alignment.testFlag(Qt::AlignHCenter) ? slack / 2 : 0;
    const qreal shift = style.alignment.testFlag(Qt::AlignRight) ? slack : centred;
    painter_.setPen(style.colour);
    // On a baseline of its own, so that Latin and Chinese labels line up.
    const QPointF start{box.left() + shift, std::round(box.center().y() + (metrics.capHeight() / 2))};
    if (drawsPixels(painter_)) {
        for (const QGlyphRun& run : glyphsOf(shown, style.font)) {
            painter_.drawGlyphRun(start, run);
        }
    } else {
        painter_.setFont(theme::font(style.font));
        painter_.drawText(start, shown);
    }
    return width;
}

bool Canvas::firstThatFits(const QRectF& box, const QStringList& texts, const TextStyle& style) {
    const auto fits = std::ranges::find_if(
        texts, [&](const QString& one) { return theme::widthOf(one, style.font) <= box.width(); });
    if (fits != texts.end()) {
        text(box, *fits, style);
    }
    return fits != texts.end();
}

void Canvas::placeholder(const QRectF& box, const QString& text) {
    painter_.setFont(theme::font(Font::Body));
    painter_.setPen(theme::muted);
    painter_.drawText(box, Qt::AlignCenter | Qt::TextWordWrap, text);
}

void Canvas::box(const QRectF& box, const BoxStyle& style) {
    // A busy timeline has thousands of these, and smoothing their edges is most of their cost.
    if (style.outline.alpha() == 0 && box.width() >= 1 && box.width() <= 3 && drawsPixels(painter_)) {
        painter_.fillRect(box.toRect(), style.fill);
        return;
    }
    painter_.setPen(penOf(style.outline, style.width, style.dashes));
    painter_.setBrush(style.fill.alpha() == 0 ? QBrush{} : QBrush{style.fill});
    if (style.radius > 0 && box.width() > 2 * style.radius) {
        painter_.drawRoundedRect(box, style.radius, style.radius);
    } else {
        painter_.drawRect(box);
    }
}

void Canvas::texture(const QRectF& box, Qt::BrushStyle pattern, QColor colour) {
    colour.setAlpha(90);
    painter_.fillRect(box, QBrush{colour, pattern});
}

void Canvas::swatch(const QRectF& box, const QPen& pen) {
    painter_.setPen(pen);
    painter_.drawLine(QLineF{box.left(), box.center().y(), box.right() - 6, box.center().y()});
}

void Canvas::line(QPointF from, QPointF to, const QColor& colour, qreal width) {
    painter_.setPen(penOf(colour, width));
    painter_.drawLine(from, to);
}

void Canvas::polygon(const QPolygonF& points, const QColor& fill, const QColor& outline) {
    painter_.setPen(penOf(outline, 1));
    painter_.setBrush(fill);
    painter_.drawPolygon(points);
}

void Canvas::dot(QPointF centre, qreal radius, const QColor& colour) {
    painter_.setPen(Qt::NoPen);
    painter_.setBrush(colour);
    painter_.drawEllipse(centre, radius, radius);
}

void Canvas::cursor(qreal x, qreal top, const QRectF& axis, const QString& label) {
    const qreal width = theme::widthOf(label, Font::SmallBold) + 16;
    const QRectF pill{std::min(x - (width / 2), axis.right() + 8 - width), axis.top() + 2, width,
                      axis.height() - 4};
    line({x, top}, {x, pill.top()}, theme::ink, 1.6);
    box(pill, {theme::ink});
    text(pill, label, {Font::SmallBold, theme::card, Qt::AlignHCenter});
}

void Canvas::diamond(QPointF centre, qreal radius) {
    polygon(shape(centre, radius, {{0, -1}, {1, 0}, {0, 1}, {-1, 0}}), theme::ink, theme::card);
}

void Canvas::cross(QPointF centre, qreal radius, const QColor& colour) {
    line(centre - QPointF{radius, radius}, centre + QPointF{radius, radius}, colour, 2);
    line(centre - QPointF{radius, -radius}, centre + QPointF{radius, -radius}, colour, 2);
}

void Canvas::bolt(QPointF centre, qreal radius) {
    polygon(
        shape(centre, radius, {{0.35, -1}, {-0.6, 0.2}, {-0.05, 0.2}, {-0.35, 1}, {0.6, -0.2}, {0.05, -0.2}}),
        theme::highlight, theme::ink);
}

void Canvas::trap(QPointF centre, qreal radius) {
    polygon(shape(centre, radius, {{-1, -0.8}, {1, -0.8}, {0, 0.9}}), theme::ink, theme::card);
}

void Canvas::tierChange(QPointF centre, qreal radius, bool up) {
    polygon(shape(centre, up ? radius : -radius,
                  {{0, -1}, {0.9, 0.1}, {0.35, 0.1}, {0.35, 1}, {-0.35, 1}, {-0.35, 0.1}, {-0.9, 0.1}}),
            theme::card, theme::ink);
}

void Canvas::arrow(QPointF from, QPointF to, const QColor& colour, qreal width) {
    const QPointF along = (to - from) * (8 / QLineF{from, to}.length());
    const QPointF across{along.y() / 2, -along.x() / 2};
    line(from, to - along, colour, width);
    polygon({{to, to - along + across, to - along - across}}, colour);
}

QRectF cutTop(QRectF& area, qreal height) {
    area.setTop(area.top() + height);
    return {area.left(), area.top() - height, area.width(), height};
}

QRectF cutBottom(QRectF& area, qreal height) {
    area.setBottom(area.bottom() - height);
    return {area.left(), area.bottom(), area.width(), height};
}

QRectF cutLeft(QRectF& area, qreal width) {
    area.setLeft(area.left() + width);
    return {area.left() - width, area.top(), width, area.height()};
}

QRectF cutRight(QRectF& area, qreal width) {
    area.setRight(area.right() - width);
    return {area.right(), area.top(), width, area.height()};
}

} // namespace stillpoint
