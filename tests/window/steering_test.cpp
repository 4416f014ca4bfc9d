// Stepping, breakpoints and forks.

#include "tests/window/fixture.hpp"
#include "ui/compare/lanes_panel.hpp"
#include "ui/panes/code_pane.hpp"
#include "ui/panes/roots_pane.hpp"
#include "ui/panes/threads_pane.hpp"

namespace stillpoint {

class SteeringTest : public WindowFixture {
    Q_OBJECT

    void goTo(Time tick) {
        session_->seek(tick);
        settle();
    }

    [[nodiscard]] Event last() const {
        return session_->playback().recording()[session_->playback().position() - 1];
    }

    /// From the first slot of a box to the middle of another, or to nowhere.
    void drag(std::string_view from, std::string_view to) {
        auto& roots = pane<RootsPane>("roots");
        const GraphBox* target = roots.graph().boxFor(objectNamed(to));
        const QPoint end = target != nullptr ? roots.toPane().map(target->rect.center()).toPoint()
                                             : QPoint{roots.width() / 2, roots.height() - 14};
        QTest::mousePress(
            &roots, Qt::LeftButton, {},
            roots.toPane().map(roots.graph().boxFor(objectNamed(from))->rowRect(0).center()).toPoint());
        QTest::mouseRelease(&roots, Qt::LeftButton, {}, end);
        settle();
    }

private Q_SLOTS:
    void everySizeOfStepGoesForwardAndBack() {
        const std::map<QString, std::function<bool(const Event&)>> sizes{
            {"By instruction", &Event::is<event::Executed>},
            {"By event", isNotable},
            {"By object", isAboutObject},
            {"By phase", &Event::is<event::PhaseBegan>},
            {"By pause", &Event::is<event::SafepointReleased>}};
        for (const auto& [name, fits] : sizes) {
            open(save(R"({"threads": [{"script": [{"repeat": 3, "do": ["a = new Object", "gc"]}]}]})"));
            goTo(2);
            auto* size = find<QComboBox>("step");
            Q_EMIT size->activated(size->findText(name));
            press(Qt::Key_Right);
            QVERIFY2(fits(last()), qPrintable(name));
            const EventIndex first = session_->playback().position();
            press(Qt::Key_Right);
            QVERIFY(session_->playback().position() > first);
            press(Qt::Key_Left);
            QCOMPARE(session_->playback().position(), first);
        }
    }

    void playingHaltsAtALineAKindOfEventAndAnObject() {
        open(save(
            R"({"threads": [{"name": "t", "script": ["a = new Object as A", "work 5", "print 'here'", "gc", "a = null", "gc"]}]})"));
        session_->setSpeed(100);
        pane<CodePane>("code").setFocus();
        for (int line = 1; line <= 3; ++line) {
            press(Qt::Key_Down);
        }
        choose("code", "Break");
        steer("play");
        QVERIFY(caption().startsWith("Breakpoint: line 3 of t()"));

        auto* kinds = find<QMenu>("breakpoints");
        Q_EMIT kinds->aboutToShow();
        const QList<QAction*> actions = kinds->actions();
        (*std::ranges::find(actions, QString{"the threads resume"}, &QAction::text))->trigger();
        steer("play");
        QVERIFY(last().is<event::SafepointReleased>());

        session_->select({objectNamed("A")});
        choose("heap", "Break");
        steer("play");
        QVERIFY(caption().contains("something happens to A") && objectNamed("A") == 0);
    }

    void aLiveRunHaltsAtABreakpointToo() {
        open("busy-heap");
        session_->toggleBreakpoint(Anchor::Reached);
        settle();
        QVERIFY(last().is<event::SafepointReached>());
    }

    void freezingAThreadHoldsUpThePauseAndUndoReturns() {
        open("first-safepoint");
        goTo(10);
        const EventIndex before = session_->playback().position();
        session_->select({.thread = 2});
        press(Qt::Key_F);
        QVERIFY(caption().startsWith("You freeze clerk"));
        goTo(300);
        QVERIFY(session_->world().threads.isLate(2));
        choose("threads", "Thaw clerk");
        goTo(302);
        QVERIFY(pause().reached());
        press(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(session_->playback().time(), 300);
        press(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(session_->playback().position(), before);
        QVERIFY(session_->playback().setup().interventions.empty());
        press(Qt::Key_Z, Qt::ControlModifier | Qt::ShiftModifier);
        QCOMPARE(session_->playback().time(), 300);
    }

    void aLessonSpeaksOnlyOfItsOwnRun() {
        open("copying");
        const QString opening = caption();
        drag("A", "");
        press(Qt::Key_PageDown);
        QVERIFY(caption().startsWith("With your changes:"));
        press(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(caption(), opening);
        QVERIFY(session_->set("collector", "mark-compact"));
        QVERIFY(caption().startsWith("Of the run without your changes:"));
        QVERIFY(session_->set("collector", "copying"));
        QCOMPARE(caption(), opening);
    }

    void aRefusedStoreLeavesTheCursorWhereItWas() {
        open("copying");
        press(Qt::Key_PageDown);
        press(Qt::Key_PageDown);
        const EventIndex before = session_->playback().position();
        session_->store({objectNamed("A"), 16}, 0);
        settle();
        QVERIFY(find("errorBar")->isVisible());
        QCOMPARE(session_->playback().position(), before);
    }

    void undoBringsBackWhatWasPickedAndAFreezeIsExplained() {
        open("first-safepoint");
        goTo(10);
        session_->select({.thread = 2});
        press(Qt::Key_F);
        goTo(300);
        QVERIFY(caption().startsWith("clerk is still frozen"));
        press(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(session_->selection().thread, std::optional<ThreadId>{2});
    }

    void theUserPicksWhichThreadMoves() {
        open(save(
            R"({"threads": [{"script": ["work 2", "print 'a'"]}, {"script": ["work 4", "print 'b'"]}]})"));
        session_->select({.thread = 1});
        for (int tick = 0; tick < 5; ++tick) {
            press(Qt::Key_N);
        }
        QVERIFY(caption().endsWith("prints: b"));
    }

    void aPollThatIsAddedInAWaitForksThere() {
        open("counted-loop");
        goTo(150);
        QTest::mouseClick(find("code"), Qt::LeftButton, {},
                          pane<CodePane>("code").toggleOf(3).center().toPoint());
        settle();
        QVERIFY(session_->world().threads.waiting());
        QCOMPARE(pane<CodePane>("code").rows().at(2).badge, CodeRow::Badge::Safepoint);
        goTo(160);
        QVERIFY(pause().reachedAt > 150 && pause().reachedAt < 160);
    }

    void aSettingChangesAtTheCursorOrIsReplayedUpToIt() {
        open("first-safepoint");
        goTo(15);
        press(Qt::Key_Comma, Qt::ControlModifier);
        auto* threshold = find<QLineEdit>("setting-maxTenuringThreshold");
        threshold->setText("0");
        QTest::keyClick(threshold, Qt::Key_Return);
        settle();
        QVERIFY(caption().contains("What has happened so far stands"));
        session_->runUntil(never, Session::Halt::AfterPause);
        QVERIFY(session_->world().heap.usedIn(SpaceId::Old) > 0);

        const Time tick = session_->playback().time();
        QTest::keyClick(find("collectorChoice"), Qt::Key_Down);
        settle();
        QCOMPARE(session_->tables().collector.kind, CollectorKind::MarkSweep);
        QCOMPARE(session_->playback().time(), tick);
        QVERIFY(textOf("notice").contains("replayed"));
        session_->undo();
        QCOMPARE(find<QComboBox>("collectorChoice")->currentText(), "Generational");
    }

    void aReferenceIsDraggedOrCut() {
        open("first-safepoint");
        goTo(5);
        drag("A", "X");
        QVERIFY(textOf("error").contains("strongly reachable"));
        drag("A", "D");
        QCOMPARE(session_->world().heap.find(objectNamed("A"))->references.at(12), objectNamed("D"));
        drag("A", "nothing");
        QVERIFY(caption().startsWith("You cut"));
        choose("roots", "head (Statics) →");
        session_->runUntil(never, Session::Halt::AfterPause);
        QVERIFY(objectNamed("A") == 0 && objectNamed("B") == 0 && objectNamed("C") != 0);
    }

    void aClickOnALivePauseReplaysItSlowly() {
        open("busy-heap");
        QVERIFY(eventually([&] {
            return pause().released() &&
                   session_->playback().time() > pause().releasedAt + (50 * millisecond);
        }));
        steer("play");
        const Pause wanted = pause();
        auto& threads = pane<ThreadsPane>("threads");
        QTest::mouseClick(&threads, Qt::LeftButton, {},
                          {qRound(threads.scale().xOf(wanted.requestedAt)), 90});
        QVERIFY(session_->playing() && session_->slowdown() > 1);
        const TimeScale scale = pane<ThreadsPane>("threads").scale();
        QVERIFY(scale.to - scale.from < (2 * session_->playback().pauseAtCursor()->total()) + 4);
        settle();
        QVERIFY(pause().released() && session_->playback().time() == pause().releasedAt);
        QCOMPARE(session_->slowdown(), 1);
        for (const char* control : {"parameter-readers", "parameter-rate", "parameter-loop"}) {
            QVERIFY(find(control)->isVisible());
        }
    }

    void anySettingIsComparedUnderOneCursor() {
        open("counted-loop");
        find<QAction>("compareSetting")->trigger();
        find<QComboBox>("compareKey")->setCurrentText("countedLoopPolls");
        QTest::keyClick(find("compareDialog"), Qt::Key_Return);
        QVERIFY(eventually([&] { return window_->compareView().result() != nullptr; }));
        QCOMPARE(window_->compareView().result()->contenders.size(), 3);
        QVERIFY(caption().startsWith("The median wait is shortest with countedLoopPolls: every"));
        auto& lanes = pane<LanesPanel>("compareLanes");
        QTest::mouseClick(&lanes, Qt::LeftButton, {}, lanes.rect().center());
        QVERIFY(lanes.cursorTime() > 0);
    }

    void comparesTheCollectors() {
        open("busy-heap");
        find<QAction>("compareCollectors")->trigger();
        QVERIFY(eventually([&] { return window_->compareView().result() != nullptr; }));
        QCOMPARE(window_->compareView().result()->contenders.size(), 6);
        QVERIFY(caption().contains("throughput"));
    }

    void longWorkShowsProgressAndCanBeCancelled() {
        open("busy-heap", {Assignment::of("clock", "stepped")});
        session_->seek(4'000'000'000);
        QVERIFY(eventually([&] { return caption().startsWith("On the way"); }));
        press(Qt::Key_Space);
        QVERIFY(!session_->busy() && session_->playback().time() > 0);

        open("busy-heap", {Assignment::of("clock", "live")});
        click("compare");
        QVERIFY(window_->compareView().measuring());
        press(Qt::Key_Space);
        QVERIFY(!window_->compareView().measuring());
    }
};

std::unique_ptr<QObject> steeringTests() {
    return std::make_unique<SteeringTest>();
}

} // namespace stillpoint

#include "steering_test.moc"
