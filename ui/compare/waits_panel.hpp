#pragma once

#include "ui/compare/compare_view.hpp"
#include "ui/paint/plot.hpp"

namespace stillpoint {

/// The distribution of the wait, over all the requests of each variant's sweep.
class WaitsPanel final : public ComparePanel {
public:
    explicit WaitsPanel(const CompareView& view);

private:
    void paintResult(Canvas& canvas, QRectF aside, QRectF area,
                     const std::vector<Contender>& contenders) override;

    Plot plot_;
};

} // namespace stillpoint
