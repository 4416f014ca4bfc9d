#pragma once

#include "ui/panes/pane.hpp"

namespace stillpoint {

/// The collector's own working state: its phases, and the sections that it has (collector/section.hpp).
class CollectorPane final : public SessionPane {
public:
    explicit CollectorPane(Session& session);

private:
    void paintContent(Canvas& canvas, QRectF aside, QRectF area) override;
    void paintPhases(Canvas& canvas, QRectF row) const;
};

} // namespace stillpoint
