#include "ui/bars/steering_menu.hpp"

#include "ui/text/breakpoint_names.hpp"
#include "ui/text/wording.hpp"
#include <ranges>

namespace stillpoint {

namespace {

QString moveText(const Session& session, ThreadId thread) {
    return asMenuText(Ui::tr("Move only %1 next").arg(threadName(thread, session.tables())));
}

QString freezeText(const Session& session, ThreadId thread) {
    return asMenuText(
        (session.world().threads.frozen.contains(thread) ? Ui::tr("Thaw %1") : Ui::tr("Freeze %1"))
            .arg(threadName(thread, session.tables())));
}

void toggleFrost(Session& session, ThreadId thread) {
    session.steer(session.world().threads.frozen.contains(thread) ? Steering::Thaw : Steering::Freeze,
                  thread);
}

void replayLatest(Session& session) {
    const std::deque<History::Entry>& pauses = session.playback().recording().history().pauses();
    const auto latestFirst = pauses | std::views::reverse;
    const auto entry = std::ranges::find_if(latestFirst, [&](const History::Entry& one) {
        return one.pause.released() && one.requested < session.playback().position();
    });
    if (entry != latestFirst.end() && session.playback().isLive()) {
        session.replay(*entry);
    }
}

} // namespace

void offerSteering(QMenu& menu, Session& session, ThreadId thread) {
    menu.addAction(moveText(session, thread), &session,
                   [&session, thread] { session.steer(Steering::MoveOnly, thread); })
        ->setEnabled(session.canFork());
    menu.addAction(freezeText(session, thread), &session,
                   [&session, thread] { toggleFrost(session, thread); })
        ->setEnabled(session.canFork());
}

SteeringMenu::SteeringMenu(Session& session, QWidget& host)
    : QMenu{&host}, session_{session},
      moveNext_{addAction({}, Qt::Key_N, this,
                          [&session] { session.steer(Steering::MoveOnly, session.focusThread()); })},
      freeze_{addAction({}, Qt::Key_F, this, [&session] { toggleFrost(session, session.focusThread()); })},
      replay_{addAction(Ui::tr("Replay the last live pause slowly"), Qt::Key_R, this,
                        [&session] { replayLatest(session); })},
      undo_{addAction(Ui::tr("Undo"), QKeySequence::Undo, this, [&session] { session.undo(); })},
      redo_{addAction(Ui::tr("Redo"), QKeySequence{Qt::CTRL | Qt::SHIFT | Qt::Key_Z}, this,
                      [&session] { session.redo(); })},
      breakpoints_{addMenu(Ui::tr("Break when"))} {
    setObjectName("steeringMenu");
    breakpoints_->setObjectName("breakpoints");
    insertSeparator(undo_);
    insertSeparator(breakpoints_->menuAction());
    host.addActions({moveNext_, freeze_, replay_, undo_, redo_});
    // While it is closed, its shortcuts do nothing that is not possible anyway.
    connect(this, &QMenu::aboutToShow, this, &SteeringMenu::refresh);
    connect(this, &QMenu::aboutToHide, this,
            [this] { std::ranges::for_each(actions(), [](QAction* action) { action->setEnabled(true); }); });
    connect(breakpoints_, &QMenu::aboutToShow, this, &SteeringMenu::listBreakpoints);
}

void SteeringMenu::refresh() {
    moveNext_->setText(moveText(session_, session_.focusThread()));
    freeze_->setText(freezeText(session_, session_.focusThread()));
    moveNext_->setEnabled(session_.canFork());
    freeze_->setEnabled(session_.canFork());
    replay_->setEnabled(session_.playback().isLive());
    undo_->setEnabled(session_.canUndo());
    redo_->setEnabled(session_.canRedo());
}

void SteeringMenu::listBreakpoints() {
    auto offered = eventKinds() | std::views::transform([](const auto& kind) { return kind.first; }) |
                   std::ranges::to<std::vector<Breakpoint>>();
    offered.append_range(session_.breakpoints() | std::views::filter([](const Breakpoint& one) {
                             return !std::holds_alternative<Anchor>(one);
                         }));
    breakpoints_->clear();
    for (const Breakpoint& breakpoint : offered) {
        QAction* action =
            breakpoints_->addAction(asMenuText(breakpointName(breakpoint, session_.world())), this,
                                    [this, breakpoint] { session_.toggleBreakpoint(breakpoint); });
        action->setCheckable(true);
        action->setChecked(session_.breakpoints().contains(breakpoint));
    }
}

} // namespace stillpoint
