#pragma once

#include "ui/paint/canvas.hpp"

#include <QKeyEvent>
#include <QWidget>

class QMenu;
class QScrollBar;

namespace stillpoint {

/// A card with a title: what every pane is drawn on. All of its coordinates are before the theme's scale.
class Panel : public QWidget {
public:
    Panel(const QString& objectName, const QString& title);

    /// Has these tabs, which lie over its top left corner, take the place of its title.
    void titleWith(const QWidget* tabs) { tabs_ = tabs; }
    /// What a right click offers: its own commands, then those of the window that act on any pane.
    [[nodiscard]] QMenu* makeMenu();

protected:
    /// `aside` is the room to the right of the title.
    virtual void paintContent(Canvas& canvas, QRectF aside, QRectF area) = 0;
    virtual void fillMenu(QMenu& /*menu*/) {}
    /// Up or Down has been pressed. By default it scrolls.
    virtual void moveSelection(int by);

    [[nodiscard]] QRectF contentArea() const;
    [[nodiscard]] static QPointF pointOf(const QSinglePointEvent* event);
    /// 1 for the key +, -1 for the key -, and otherwise 0.
    [[nodiscard]] static int zoomDirectionOf(const QKeyEvent* event);
    static void note(Canvas& canvas, const QRectF& aside, const QStringList& longestFirst);
    /// Shows a scroll bar beside `area` if there are more than `visible` rows, and returns the first.
    int scrollRows(const QRectF& area, int rows, int visible);
    /// Scrolls just enough to show the row.
    void reveal(int row);
    void wheelEvent(QWheelEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    [[nodiscard]] QRectF card() const { return {{}, QSizeF{size()} / theme::look().scale}; }
    void paintEvent(QPaintEvent* event) final;
    void contextMenuEvent(QContextMenuEvent* event) final;

    QScrollBar* scrollBar_;
    const QWidget* tabs_ = nullptr;
};

} // namespace stillpoint
