#pragma once

#include "ui/panes/pane.hpp"

namespace stillpoint {

/// The thread states as a diagram, with each thread in its own. The transitions that the thread in the
/// Code pane has just made are marked.
class StatesPane final : public SessionPane {
public:
    explicit StatesPane(Session& session);

private:
    void paintContent(Canvas& canvas, QRectF aside, QRectF area) override;
    void paintState(Canvas& canvas, QRectF box, ThreadState state, const QString& name) const;
    /// The two arrows across `gap`, to and from the state on its right.
    void paintTransitions(Canvas& canvas, const QRectF& gap, ThreadState right, const QStringList& there,
                          const QStringList& back) const;
    /// The thread that changed its state last.
    [[nodiscard]] ThreadId mover() const;
};

} // namespace stillpoint
