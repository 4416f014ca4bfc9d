#pragma once

#include "ui/panes/pane.hpp"

namespace stillpoint {

/// All about one object: why it is alive, what it keeps alive, its history and its layout.
class ObjectPane final : public SessionPane {
public:
    explicit ObjectPane(Session& session);

private:
    void paintContent(Canvas& canvas, QRectF aside, QRectF area) override;
    /// The one that the user picked, or else the last that an event was about.
    [[nodiscard]] ObjectId subject();
    void paintHeader(Canvas& canvas, QRectF row, const ObjectView& object) const;

    ObjectId lastLit_ = 0;
};

} // namespace stillpoint
