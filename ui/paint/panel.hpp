#pragma once

#include "ui/paint/canvas.hpp"

#include <QWidget>

class QScrollBar;

namespace stillpoint {

/// A white card with a title: what every pane is drawn on.
class Panel : public QWidget {
public:
    Panel(const QString& objectName, const QString& title);

protected:
    /// `aside` is the room to the right of the title.
    virtual void paintContent(Canvas& canvas, QRectF aside, QRectF area) = 0;
    [[nodiscard]] virtual QString title() const { return accessibleName(); }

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
};

} // namespace stillpoint
