#pragma once

#include "ui/session.hpp"

#include <QMenu>

namespace stillpoint {

/// Everything that forks a run, and the breakpoints. Its shortcuts work in all of `host`'s window.
class SteeringMenu final : public QMenu {
public:
    SteeringMenu(Session& session, QWidget& host);

private:
    void refresh();
    void listBreakpoints();

    Session& session_;
    QAction* moveNext_;
    QAction* freeze_;
    QAction* replay_;
    QAction* undo_;
    QAction* redo_;
    QMenu* breakpoints_;
};

/// Commands to move that thread next, and to freeze it.
void offerSteering(QMenu& menu, Session& session, ThreadId thread);

} // namespace stillpoint
