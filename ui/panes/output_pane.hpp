#pragma once

#include "ui/panes/pane.hpp"

namespace stillpoint {

/// What the program has printed up to the cursor, and the log that its flags ask for.
class OutputPane final : public SessionPane {
public:
    explicit OutputPane(Session& session);

private:
    void paintContent(Canvas& canvas, QRectF aside, QRectF area) override;
    void fillMenu(QMenu& menu) override;

    std::int64_t seen_ = 0; ///< lines, when it was last drawn
};

} // namespace stillpoint
