#include "ui/paint/panel.hpp"

#include <QScrollBar>
#include <QWheelEvent>

namespace stillpoint {
namespace {

constexpr qreal margin = 14;
constexpr qreal titleHeight = 34;

} // namespace

Panel::Panel(const QString& objectName, const QString& title)
    : scrollBar_{new QScrollBar{Qt::Vertical, this}} {
    setObjectName(objectName);
    setAccessibleName(title);
    setMinimumSize(240, 120);
    scrollBar_->setRange(0, 0);
    scrollBar_->hide();
    connect(scrollBar_, &QScrollBar::valueChanged, this, qOverload<>(&QWidget::update));
}

QRectF Panel::contentArea() const {
    return QRectF{rect()}.adjusted(margin, titleHeight, -margin, -8);
}

void Panel::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter{this};
    Canvas canvas{painter};
    canvas.box(QRectF{rect()}.adjusted(0.5, 0.5, -0.5, -0.5), {theme::card, theme::border, 8});
    QRectF aside{margin, 3, width() - (2 * margin), titleHeight - 3};
    cutLeft(aside,
            tabs_ != nullptr ? tabs_->width() : canvas.text(aside, accessibleName(), {Font::Title}) + 16);
    paintContent(canvas, aside, contentArea());
}

void Panel::note(Canvas& canvas, const QRectF& aside, const QStringList& longestFirst) {
    canvas.firstThatFits(aside, longestFirst, {Font::Small, theme::muted, Qt::AlignRight});
}

int Panel::scrollRows(const QRectF& area, int rows, int visible) {
    scrollBar_->setRange(0, std::max(rows - visible, 0));
    scrollBar_->setPageStep(visible);
    scrollBar_->setGeometry(QRectF{width() - margin + 3, area.top(), 8, area.height()}.toRect());
    scrollBar_->setVisible(rows > visible);
    return scrollBar_->value();
}

void Panel::reveal(int row) {
    scrollBar_->setValue(std::clamp(scrollBar_->value(), row - std::max(scrollBar_->pageStep(), 1) + 1, row));
}

void Panel::wheelEvent(QWheelEvent* event) {
    scrollBar_->setValue(scrollBar_->value() - (event->angleDelta().y() / 60));
}

} // namespace stillpoint
