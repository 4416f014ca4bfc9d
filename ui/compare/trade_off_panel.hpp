#pragma once

#include "ui/compare/compare_view.hpp"
#include "ui/paint/plot.hpp"

namespace stillpoint {

/// Time to safepoint against one of its prices, with a point for each spacing of the polls.
class TradeOffPanel final : public ComparePanel {
public:
    enum class Price : std::uint8_t { Polls, Bytes };

    TradeOffPanel(const CompareView& view, Price price);

private:
    void paintResult(Canvas& canvas, QRectF aside, QRectF area,
                     const std::vector<Contender>& contenders) override;

    Price price_;
    Plot plot_;
};

} // namespace stillpoint
