#pragma once

#include "sim/trace/history.hpp"
#include "ui/paint/canvas.hpp"
#include "ui/paint/time_scale.hpp"

namespace stillpoint {

/// Draws lanes of a History, up to a cursor. The Threads pane and Compare both use it.
class Timeline {
public:
    struct View {
        const RunTables& tables;
        const History& history;
        TimeScale scale;
        EventIndex position = never;
        Time time = never;
    };

    Timeline(Canvas& canvas, const View& view) : canvas_{canvas}, view_{view} {}

    /// `waitingIn` is where the thread is now, for a wait that is not over yet.
    void lane(const QRectF& row, ThreadId thread, Site waitingIn = {});
    /// How much of the heap was in use.
    void occupancy(const QRectF& row);
    /// What the thread was doing at that time, in a word or two.
    [[nodiscard]] QString labelAt(ThreadId thread, Time time) const;
    /// A line from the request to the end of the wait, with its length.
    void bracket(const QRectF& row, const Pause& pause, const QStringList& labels);
    /// Labels that count from `origin`, and grid lines up through `grid`. No label goes near `keepClear`.
    void axis(const QRectF& row, const QRectF& grid, Time origin, double keepClear = -1000);

    /// The meaning of the marks, from the right of `row` leftwards.
    static void legend(Canvas& canvas, QRectF row, bool polls, bool interruptions, bool replacements = false);

private:
    void span(const QRectF& box, const Span& span, Site waitingIn, double freeUntil);
    void polls(const QRectF& row, const std::deque<Mark>& marks);
    void marks(const QRectF& row, const Lane& lane);
    /// Visits the items on screen, but only one for every few pixels.
    template <class Visit>
    void forEachVisible(const std::deque<Mark>& items, double pixels, Visit visit) const;

    Canvas& canvas_;
    View view_;
};

} // namespace stillpoint
