#pragma once

#include <QHBoxLayout>
#include <QLabel>
#include <QToolButton>

#include <QTabBar>
#include <functional>

namespace stillpoint {

/// A button with text, or with an icon and that text as its tip and accessible name.
QToolButton* makeButton(const QString& objectName, const QString& text, std::function<void()> onClick,
                        const QString& icon = {});
/// A label that shows whatever it is given as plain text.
QLabel* makeLabel(const QString& objectName, const QString& text = {});
/// Tabs for the top left corner of `pane`.
QTabBar* makeTabs(QWidget& pane, const QString& objectName, const QStringList& labels);
/// Removes a widget, which may be in the middle of its own click.
void discard(QWidget& widget);
/// Likewise, all of a row's.
void clearRow(QLayout& row);
/// Gives a bar its background and a row to fill.
QHBoxLayout* makeRow(QWidget& bar, const QString& objectName, QMargins margins);

} // namespace stillpoint
