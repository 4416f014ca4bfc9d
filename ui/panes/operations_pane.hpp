#pragma once

#include "ui/panes/pane.hpp"

namespace stillpoint {

/// The VM thread's queue and what became of each request, beside what the latest operation found or did.
class OperationsPane final : public SessionPane {
public:
    explicit OperationsPane(Session& session);

private:
    void paintContent(Canvas& canvas, QRectF aside, QRectF area) override;
    void paintQueue(Canvas& canvas, QRectF area) const;
    void paintHeaders(Canvas& canvas, QRectF area) const;
    void paintResult(Canvas& canvas, QRectF area, const Pause& pause);
};

} // namespace stillpoint
