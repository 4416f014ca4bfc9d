#pragma once

#include "ui/compare/compare_view.hpp"
#include "ui/paint/time_scale.hpp"

namespace stillpoint {

/// Each variant's first request on one time axis, with the threads that it had to wait for.
class LanesPanel final : public ComparePanel {
public:
    explicit LanesPanel(const CompareView& view);

    /// One for all the variants, counted from their requests. Dragging moves it, as do Up and Down.
    [[nodiscard]] std::optional<Time> cursorTime() const { return cursor_; }

private:
    void paintResult(Canvas& canvas, QRectF aside, QRectF area,
                     const std::vector<Contender>& contenders) override;
    void mousePressEvent(QMouseEvent* event) override { mouseMoveEvent(event); }
    void mouseMoveEvent(QMouseEvent* event) override;
    void moveSelection(int by) override;
    void paintCursor(Canvas& canvas, const QRectF& lanes, const QRectF& axis, ClockKind clock) const;

    TimeScale scale_;
    std::optional<Time> cursor_;
};

} // namespace stillpoint
