#pragma once

#include "ui/compare/compare_view.hpp"

namespace stillpoint {

/// Each variant's first request on one time axis, with the threads that it had to wait for.
class LanesPanel final : public ComparePanel {
public:
    explicit LanesPanel(const CompareView& view);

private:
    void paintResult(Canvas& canvas, QRectF aside, QRectF area,
                     const std::vector<Contender>& contenders) override;
};

} // namespace stillpoint
