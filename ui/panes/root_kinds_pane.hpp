#pragma once

#include "ui/panes/pane.hpp"

namespace stillpoint {

/// Every kind of root: how many slots of it refer to something, and whether it keeps that alive.
class RootKindsPane final : public SessionPane {
public:
    explicit RootKindsPane(Session& session);

private:
    void paintContent(Canvas& canvas, QRectF aside, QRectF area) override;
};

} // namespace stillpoint
