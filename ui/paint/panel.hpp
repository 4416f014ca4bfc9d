#pragma once

#include "ui/paint/canvas.hpp"

#include <QWidget>

class QScrollBar;

namespace stillpoint {

/// A white card with a title: what every pane is drawn on.
class Panel : public QWidget {
public:
    Panel(const QString& objectName, const QString& title);

    /// Has these tabs, which lie over its top left corner, take the place of its title.
    void titleWith(const QWidget* tabs) { tabs_ = tabs; }

protected:
    /// `aside` is the room to the right of the title.
    virtual void paintContent(Canvas& canvas, QRectF aside, QRectF area) = 0;

    [[nodiscard]] QRectF contentArea() const;
    static void note(Canvas& canvas, const QRectF& aside, const QStringList& longestFirst);

    /// Shows a scroll bar beside `area` if there are more than `visible` rows, and returns the first.
    int scrollRows(const QRectF& area, int rows, int visible);
    /// Scrolls just enough to show the row.
    void reveal(int row);

    void wheelEvent(QWheelEvent* event) override;

private:
    void paintEvent(QPaintEvent* event) final;

    QScrollBar* scrollBar_;
    const QWidget* tabs_ = nullptr;
};

} // namespace stillpoint
