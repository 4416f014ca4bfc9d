#pragma once

#include "ui/paint/panel.hpp"
#include "ui/session.hpp"

namespace stillpoint {

/// A panel that draws the session's WorldState, and repaints when the cursor moves.
class SessionPane : public Panel {
protected:
    SessionPane(Session& session, const QString& objectName, const QString& title)
        : Panel{objectName, title}, session_{session} {
        connect(&session, &Session::changed, this, qOverload<>(&QWidget::update));
    }

    [[nodiscard]] Session& session() const { return session_; }
    [[nodiscard]] const Playback& playback() const { return session_.playback(); }
    [[nodiscard]] const WorldState& world() const { return session_.world(); }
    [[nodiscard]] const RunTables& tables() const { return session_.tables(); }

    /// The picked object, or else the one that the latest event is about.
    [[nodiscard]] ObjectId spotlight() const;

    [[nodiscard]] bool isLit(ObjectId id) const;
    /// 0 if there is none.
    [[nodiscard]] ObjectId objectAt(QPointF point) const;
    /// Where the objects were last drawn, so that a click can pick one.
    std::vector<std::pair<QRectF, ObjectId>>& targets() { return targets_; }
    void mousePressEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void moveSelection(int by) override;
    void fillMenu(QMenu& menu) override;
    /// A command that adds the breakpoint, or takes it away.
    void offerBreakpoint(QMenu& menu, const Breakpoint& breakpoint) const;

private:
    Session& session_;
    std::vector<std::pair<QRectF, ObjectId>> targets_;
};

} // namespace stillpoint
