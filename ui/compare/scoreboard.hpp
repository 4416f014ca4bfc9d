#pragma once

#include "ui/compare/compare_view.hpp"

namespace stillpoint {

/// What each variant costs: to stop, and to run.
class Scoreboard final : public ComparePanel {
public:
    explicit Scoreboard(const CompareView& view);

private:
    void paintResult(Canvas& canvas, QRectF aside, QRectF area,
                     const std::vector<Contender>& contenders) override;
};

} // namespace stillpoint
