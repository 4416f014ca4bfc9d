#include "ui/paint/panel.hpp"

#include <QMenu>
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
    setFocusPolicy(Qt::StrongFocus);
    scrollBar_->setRange(0, 0);
    scrollBar_->hide();
    connect(scrollBar_, &QScrollBar::valueChanged, this, qOverload<>(&QWidget::update));
}

QRectF Panel::contentArea() const {
    return card().adjusted(margin, titleHeight, -margin, -8);
}

QPointF Panel::pointOf(const QSinglePointEvent* event) {
    return event->position() / theme::look().scale;
}

void Panel::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter{this};
    Canvas canvas{painter};
    painter.scale(theme::look().scale, theme::look().scale);
    canvas.box(card().adjusted(0.5, 0.5, -0.5, -0.5),
               {theme::card, hasFocus() ? theme::muted : theme::border, 8});
    QRectF aside{margin, 3, card().width() - (2 * margin), titleHeight - 3};
    cutLeft(aside, tabs_ != nullptr ? (tabs_->width() / theme::look().scale) + 8
                                    : canvas.text(aside, accessibleName(), {Font::Title}) + 16);
    paintContent(canvas, aside, contentArea());
}

void Panel::note(Canvas& canvas, const QRectF& aside, const QStringList& longestFirst) {
    canvas.firstThatFits(aside, longestFirst, {Font::Small, theme::muted, Qt::AlignRight});
}

int Panel::scrollRows(const QRectF& area, int rows, int visible) {
    scrollBar_->setRange(0, std::max(rows - visible, 0));
    scrollBar_->setPageStep(visible);
    scrollBar_->setGeometry(width() - 11, theme::scaled(area.top()), 8, theme::scaled(area.height()));
    scrollBar_->setVisible(rows > visible);
    return scrollBar_->value();
}

void Panel::reveal(int row) {
    scrollBar_->setValue(std::clamp(scrollBar_->value(), row - std::max(scrollBar_->pageStep(), 1) + 1, row));
}

void Panel::wheelEvent(QWheelEvent* event) {
    scrollBar_->setValue(scrollBar_->value() - (event->angleDelta().y() / 60));
}

int Panel::zoomDirectionOf(const QKeyEvent* event) {
    return static_cast<int>(event->key() == Qt::Key_Plus || event->key() == Qt::Key_Equal) -
           static_cast<int>(event->key() == Qt::Key_Minus);
}

void Panel::moveSelection(int by) {
    scrollBar_->setValue(scrollBar_->value() + by);
}

void Panel::keyPressEvent(QKeyEvent* event) {
    const int by = event->key() == Qt::Key_Up ? -1 : 1;
    if (event->key() != Qt::Key_Up && event->key() != Qt::Key_Down) {
        QWidget::keyPressEvent(event);
    } else if (event->modifiers().testFlag(Qt::ShiftModifier)) {
        Panel::moveSelection(by);
    } else {
        moveSelection(by);
    }
}

QMenu* Panel::makeMenu() {
    auto* menu = new QMenu{this};
    menu->setAttribute(Qt::WA_DeleteOnClose);
    setFocus();
    fillMenu(*menu);
    menu->addSeparator();
    for (const char* name : {"maximise", "exportPane"}) {
        if (auto* action = window()->findChild<QAction*>(name)) {
            menu->addAction(action);
        }
    }
    return menu;
}

void Panel::contextMenuEvent(QContextMenuEvent* event) {
    makeMenu()->popup(event->globalPos());
}

} // namespace stillpoint
