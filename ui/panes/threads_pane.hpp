#pragma once

#include "ui/paint/timeline.hpp"
#include "ui/panes/pane.hpp"

namespace stillpoint {

/// A lane for each thread, on one time axis. Dragging scrubs, Ctrl and the wheel zoom, and a click
/// on a name shows that thread's code.
class ThreadsPane final : public SessionPane {
public:
    explicit ThreadsPane(Session& session);

private:
    void paintContent(Canvas& canvas, QRectF aside, QRectF area) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;

    /// The live pause that the axis is zoomed to, if it is.
    [[nodiscard]] const Pause* closeUp() const;
    [[nodiscard]] std::pair<Time, Time> visibleTimes() const;
    void paintPauses(Canvas& canvas, const QRectF& lanes) const;
    void paintName(Canvas& canvas, const QRectF& box, ThreadId thread) const;
    void paintCursor(Canvas& canvas, const QRectF& lanes, const QRectF& axis, Time origin) const;

    TimeScale scale_;
    Time origin_ = 0;
    double zoom_ = 1;
    ThreadId revealed_ = vmThreadId;
    bool dragging_ = false;
    std::vector<std::pair<QRectF, ThreadId>> names_;
};

} // namespace stillpoint
