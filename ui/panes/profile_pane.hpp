#pragma once

#include "ui/panes/pane.hpp"

namespace stillpoint {

/// For each busy line, its share of the profiler's samples beside its share of the time.
class ProfilePane final : public SessionPane {
public:
    explicit ProfilePane(Session& session);

private:
    void paintContent(Canvas& canvas, QRectF aside, QRectF area) override;

    QWidget* start_;
};

} // namespace stillpoint
