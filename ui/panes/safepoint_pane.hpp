#pragma once

#include "ui/paint/plot.hpp"
#include "ui/panes/pane.hpp"

namespace stillpoint {

/// How long each thread took to become safe in the latest pause, and how long every pause was.
class SafepointPane final : public SessionPane {
public:
    explicit SafepointPane(Session& session);

private:
    void paintContent(Canvas& canvas, QRectF aside, QRectF area) override;
    void paintArrivals(Canvas& canvas, QRectF area, const Pause& pause);
    void paintHistory(Canvas& canvas, QRectF area, const Pause& latest);

    Plot plot_;
};

} // namespace stillpoint
