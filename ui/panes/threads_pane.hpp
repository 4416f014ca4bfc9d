#pragma once

#include "ui/paint/timeline.hpp"
#include "ui/panes/pane.hpp"

namespace stillpoint {

/// A lane for each thread and one for the heap, on one time axis. Dragging scrubs, Ctrl and the wheel zoom,
/// a click on a name picks that thread, and one on a live pause replays it.
class ThreadsPane final : public SessionPane {
public:
    explicit ThreadsPane(Session& session);

    /// As it was last drawn.
    [[nodiscard]] const TimeScale& scale() const { return scale_; }

private:
    void paintContent(Canvas& canvas, QRectF aside, QRectF area) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void moveSelection(int by) override;
    void fillMenu(QMenu& menu) override;
    void zoomBy(double factor);
    /// The pause that is drawn at that place, or within a few pixels of it, if it is over.
    [[nodiscard]] const History::Entry* pauseNear(double x) const;
    void paintWait(Timeline& timeline, const QRectF& bracket) const;
    void paintOccupancy(Canvas& canvas, Timeline& timeline, const QRectF& row, const QRectF& name) const;
    void paintEpisodes(Canvas& canvas) const;

    /// The live pause that the axis is zoomed to, if it is.
    [[nodiscard]] const Pause* closeUp() const;
    [[nodiscard]] std::pair<Time, Time> visibleTimes() const;
    [[nodiscard]] std::pair<Time, Time> timesOfLog() const;
    void paintPauses(Canvas& canvas, const QRectF& lanes) const;
    void paintName(Canvas& canvas, const QRectF& box, ThreadId thread) const;

    TimeScale scale_;
    Time origin_ = 0;
    double zoom_ = 1;
    ThreadId revealed_ = vmThreadId;
    bool dragging_ = false;
    std::vector<std::pair<QRectF, ThreadId>> names_;
};

} // namespace stillpoint
