#include "ui/bars/controls.hpp"
#include "ui/paint/theme.hpp"
#include "ui/text/language.hpp"

#include <memory>

namespace stillpoint {

QToolButton* makeButton(const QString& objectName, const QString& text, std::function<void()> onClick,
                        const QString& icon) {
    auto* button = new QToolButton;
    button->setObjectName(objectName);
    button->setText(asMenuText(text));
    button->setAccessibleName(text);
    button->setFocusPolicy(Qt::TabFocus);
    if (!icon.isEmpty()) {
        button->setIcon(theme::icon(icon, theme::ink));
        button->setIconSize({20, 20});
        button->setToolTip(text);
    }
    QObject::connect(button, &QToolButton::clicked, button, std::move(onClick));
    return button;
}

QLabel* makeLabel(const QString& objectName, const QString& text) {
    auto* label = new QLabel;
    label->setObjectName(objectName);
    label->setTextFormat(Qt::PlainText);
    label->setText(text);
    return label;
}

QTabBar* makeTabs(QWidget& pane, const QString& objectName, const QStringList& labels) {
    auto* tabs = new QTabBar{&pane};
    tabs->setObjectName(objectName);
    tabs->setDrawBase(false);
    tabs->setExpanding(false);
    tabs->setUsesScrollButtons(false);
    tabs->setFocusPolicy(Qt::TabFocus);
    for (const QString& label : labels) {
        tabs->addTab(label);
    }
    tabs->setAccessibleName(labels.join(", "));
    tabs->ensurePolished();
    tabs->setGeometry({QPoint{theme::scaled(9), theme::scaled(3)}, tabs->sizeHint()});
    return tabs;
}

void discard(QWidget& widget) {
    // Hidden first: a layout may still be about to show it, and it would then be a window of its own.
    widget.hide();
    widget.setParent(nullptr);
    widget.deleteLater();
}

void clearRow(QLayout& row) {
    while (const std::unique_ptr<QLayoutItem> item{row.takeAt(0)}) {
        if (item->widget() != nullptr) {
            discard(*item->widget());
        }
    }
}

QHBoxLayout* makeRow(QWidget& bar, const QString& objectName, QMargins margins) {
    bar.setObjectName(objectName);
    bar.setAttribute(Qt::WA_StyledBackground);
    auto* row = new QHBoxLayout{&bar};
    row->setContentsMargins(margins);
    row->setSpacing(4);
    return row;
}

} // namespace stillpoint
