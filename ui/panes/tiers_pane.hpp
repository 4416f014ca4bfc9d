#pragma once

#include "sim/runner/code_figures.hpp"
#include "ui/panes/pane.hpp"

namespace stillpoint {

/// What each tier makes of the method in the Code pane, and the latest moves between tiers.
class TiersPane final : public SessionPane {
public:
    explicit TiersPane(Session& session);

private:
    void paintContent(Canvas& canvas, QRectF aside, QRectF area) override;
    const std::vector<CodeFigures>& figuresOf(const Family& family);
    void paintTable(Canvas& canvas, QRectF area, const CompiledMethod& code);
    void paintChanges(Canvas& canvas, QRectF area) const;

    /// For each tier, and then C2 with no debug information.
    std::map<std::pair<MethodId, bool>, std::vector<CodeFigures>> figures_;
};

} // namespace stillpoint
