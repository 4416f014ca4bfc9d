// The first things that a user does: play, step, switch and compare.

#include "tests/window/fixture.hpp"
#include "ui/panes/code_pane.hpp"

namespace stillpoint {

class WindowTest : public WindowFixture {
    Q_OBJECT

private Q_SLOTS:
    void opensOnRealThreadsThatAreCollected() {
        open("busy-heap");
        QVERIFY(session_->playback().isLive());
        for (const char* pane : {"caption", "threads", "timeToSafepoint", "code", "roots", "heap"}) {
            QVERIFY2(find(pane)->isVisible(), pane);
        }
        QVERIFY(eventually([&] { return pause().released(); }));
        QCOMPARE(pause().arrivals.size(), 4);
        QVERIFY(!session_->world().heap.work.movedFrom.empty());
        QVERIFY(std::ranges::any_of(session_->world().roots.roots,
                                    [](const auto& root) { return root.second.before != Ref::Null; }));
    }

    void oneButtonStepsThroughALivePause() {
        open("busy-heap");
        click("requestGc");
        QVERIFY(eventually([&] { return pause().released(); }));
        steer("stepPause");
        QVERIFY(session_->world().threads.waiting());
        QStringList captions;
        while (session_->world().threads.inPause() && captions.size() < 50) {
            steer("stepPause");
            captions << caption();
        }
        QVERIFY(captions.join(' ').contains("Root enumeration"));
        QVERIFY(captions.back().startsWith("The threads resume"));
    }

    void pausingALiveRunFreezesOnlyTheView() {
        open("busy-heap");
        steer("play");
        const Time frozen = session_->playback().time();
        QVERIFY(eventually(
            [&] { return session_->playback().recording().completeUntil() > frozen + (50 * millisecond); }));
        QCOMPARE(session_->playback().time(), frozen);
        click("play");
        QVERIFY(eventually([&] { return session_->playback().time() > frozen; }));
    }

    void playHaltsAtTheLessonsStops() {
        open("first-safepoint");
        QVERIFY(caption().contains("Which of the others must stop first?"));
        find<QSlider>("speed")->setValue(100);
        steer("play");
        QCOMPARE(session_->playback().time(), 20);
        QCOMPARE(find<QLabel>("stopCounter")->text(), "2 of 7");
    }

    void stepsForwardAndBackByButtonAndKey() {
        open("counted-loop");
        steer("forward");
        const QString first = caption();
        press(Qt::Key_Right);
        QVERIFY(caption() != first);
        steer("back");
        QCOMPARE(caption(), first);
        click("reset");
        QVERIFY(caption().startsWith("worker runs"));
    }

    void scrubsOnTheSliderAndOnTheTimeline() {
        open("counted-loop");
        session_->runUntil(never, Session::Halt::Never);
        QTest::mouseClick(find("scrubber"), Qt::LeftButton, {}, find("scrubber")->rect().center());
        QVERIFY(eventually([&] { return !session_->busy(); }));
        const Time middle = session_->playback().time();
        QVERIFY(middle > 100 && middle < 300);
        static_cast<void>(window_->grab());
        QTest::mouseClick(find("threads"), Qt::LeftButton, {}, {find("threads")->width() / 3, 120});
        QVERIFY(eventually([&] { return !session_->busy(); }));
        QVERIFY(session_->playback().time() < middle);
        QVERIFY(caption().contains("still waiting for worker, on line 3: a counted loop"));
    }

    void requestsACollectionAtTheCursor() {
        open("counted-loop");
        steer("requestGc");
        QCOMPARE(pause().request.cause, Cause::User);
        QCOMPARE(pause().requestedAt, 1);
    }

    void switchesClockModeModelAndParameters() {
        open("counted-loop");
        click("preemptive");
        QCOMPARE(session_->tables().mode, SuspensionMode::Preempt);
        find("preemptive")->findChild<QMenu*>()->actions().back()->trigger();
        QCOMPARE(session_->tables().mode, SuspensionMode::PreemptAnywhere);
        click("voluntary");
        QCOMPARE(session_->tables().mode, SuspensionMode::PollPage);
        QVERIFY(find<QAbstractButton>("voluntary")->isChecked() &&
                !find<QAbstractButton>("preemptive")->isChecked());

        QTest::keyClick(find("parameter-index"), Qt::Key_Down);
        QCOMPARE(session_->tables().code.entryOf(2).loops().at(0).poll, LoopPoll::Kept);
        QTest::keyClick(find("modelChoice"), Qt::Key_Down);
        QCOMPARE(session_->tables().code.entryOf(2).loops().at(0).poll, LoopPoll::DroppedCounted);
        click("live");
        QVERIFY(session_->playback().isLive());
        click("stepped");
        QVERIFY(!session_->playback().isLive());
    }

    void comparesVoluntaryWithPreemptive() {
        open("first-safepoint");
        click("compare");
        QVERIFY(eventually([&] { return window_->compareView().result() != nullptr; }));
        QVERIFY(find("scoreboard")->isVisible() && !find("heap")->isVisible());
        QVERIFY(caption().startsWith("The median wait is shortest with Preemptive: anywhere"));

        session_->open("voluntary-vs-preemptive");
        QTest::qWait(0);
        click("round3");
        QVERIFY(eventually([&] { return window_->compareView().result() != nullptr; }));
        QVERIFY(caption().startsWith("Round 3"));
        QVERIFY(window_->compareView().result()->contenders.at(0).sweep.waits.empty());
    }

    void compareStartsSteppedAndGivesTheLiveRunBack() {
        open("busy-heap");
        click("compare");
        QVERIFY(eventually([&] { return window_->compareView().result() != nullptr; }));
        QVERIFY(find<QAbstractButton>("stepped")->isChecked());
        click("compare");
        QVERIFY(session_->following());
    }

    void opensAScenarioThroughTheDialog() {
        open("first-safepoint");
        find<QAction>("open")->trigger();
        chooseFile(toQt(save(R"({"threads": [{"name": "<b>x</b>", "script": ["sleep 5"]}]})")));
        QCOMPARE(window_->windowTitle(), "my scenario — Stillpoint");
        QVERIFY(caption().contains("<b>x</b>"));
    }

    void aBrokenScenarioLeavesTheRunUntouched() {
        open("counted-loop");
        steer("stepPause");
        const Playback* before = &session_->playback();
        const EventIndex position = before->position();
        session_->open(save("{\n \"threads\": [1,]\n}"));
        QVERIFY(find("error")->isVisible());
        QVERIFY(find<QLabel>("error")->text().endsWith(
            "my scenario.json:2:15: trailing comma before ]; remove it"));
        QCOMPARE(&session_->playback(), before);
        QCOMPARE(before->position(), position);
        steer("stepPause");
        QVERIFY(before->position() > position);
    }

    void resetsAndClosesInALoopWithNoPoll() {
        open(save(
            R"({"vm": {"clock": "live"}, "threads": [{"script": ["signal go", {"repeat": 2e9, "do": ["work 1000"]}]}, {"script": ["await go", "gc"]}]})"));
        QVERIFY(eventually([&] { return session_->world().threads.waiting(); }));
        const Playback* before = &session_->playback();
        click("reset");
        QVERIFY(&session_->playback() != before);
        QVERIFY(eventually([&] { return session_->world().threads.waiting(); }));
        QVERIFY(window_->close());
    }

    void switchesToChineseInMidRun() {
        open("counted-loop");
        steer("stepPause");
        find<QAction>("chinese")->trigger();
        QVERIFY(eventually([&] { return find<QAbstractButton>("requestGc")->text() == "请求 GC"; }));
        QVERIFY(caption().contains("请求了一次垃圾收集"));
        QVERIFY(session_->world().threads.waiting());
    }

    void aCureIsOneClickAndCanBeUndone() {
        open("counted-loop");
        QVERIFY(!find("diagnosisBar")->isVisible());
        session_->runUntil(never, Session::Halt::AfterPause);
        const Time before = pause().reaching();
        QVERIFY(
            textOf("diagnosis").contains("for worker in worker(), line 4: a counted loop has no safepoint"));
        for (const char* cure : {"cure1", "cure2", "cure3"}) {
            QVERIFY(eventually([&] { return find(cure) != nullptr && find(cure)->isVisible(); }));
            steer(cure);
            QVERIFY(pause().reached() && pause().reaching() < before / 4);
            QVERIFY(textOf("diagnosis").contains(QString{"It was %1 ticks"}.arg(before)));
            QVERIFY(eventually([&] { return find("undoCure")->isVisible(); }));
            steer("undoCure");
            QCOMPARE(pause().reaching(), before);
        }
    }

    void aClickBesideALineTogglesItsPoll() {
        open("counted-loop");
        session_->runUntil(20, Session::Halt::Never);
        auto* code = static_cast<CodePane*>(find("code"));
        const auto toggle = [&](std::uint32_t line) {
            static_cast<void>(window_->grab());
            QTest::mouseClick(code, Qt::LeftButton, {}, code->toggleOf(line).center().toPoint());
            settle();
            return code->rows().at(line - 1).badge;
        };
        QCOMPARE(toggle(3), CodeRow::Badge::Safepoint);
        QCOMPARE(session_->playback().time(), 20);
        QCOMPARE(toggle(3), CodeRow::Badge::NoPoll);
        QCOMPARE(toggle(6), CodeRow::Badge::None);
        QCOMPARE(toggle(6), CodeRow::Badge::Safepoint);
    }

    void theCodePaneShowsInstructionsAndMachineCode() {
        const auto count = [this](auto test) {
            return std::ranges::count_if(static_cast<CodePane*>(find("code"))->rows(), test);
        };
        open("dead-code");
        QCOMPARE(count([](const CodeRow& row) { return row.fate == Fate::Removed; }), 1);
        QCOMPARE(count([](const CodeRow& row) { return row.fate == Fate::KeptForDebugInfo; }), 3);
        session_->set("debug", "false");
        QCOMPARE(count([](const CodeRow& row) { return row.fate == Fate::Removed; }), 4);

        session_->open("unsafe-sequences");
        QCOMPARE(find<QTabBar>("codeTabs")->currentIndex(), static_cast<int>(CodePane::Level::Machine));
        QCOMPARE(count([](const CodeRow& row) {
                     return row.badge == CodeRow::Badge::Unsafe && row.text.startsWith("mov byte");
                 }),
                 2);
        session_->set("suspension", "preempt");
        QCOMPARE(count([](const CodeRow& row) {
                     return row.badge == CodeRow::Badge::Safepoint && row.text == "nop" &&
                            row.note == "{rbx a, r12 b}";
                 }),
                 2);
    }

    void theTabsReachEveryPane() {
        open("counted-loop");
        auto* tabs = find<QTabBar>("paneTabs");
        for (int index = 0; const char* pane : {"roots", "states", "operations", "profile", "tiers"}) {
            QTest::mouseClick(tabs, Qt::LeftButton, {}, tabs->tabRect(index++).center());
            QVERIFY2(find(pane)->isVisible(), pane);
            QCOMPARE(window_->childAt(tabs->mapTo(window_.get(), tabs->rect().center())), tabs);
        }
        tabs->setCurrentIndex(3);
        click("startProfiler");
        session_->runUntil(never, Session::Halt::Never);
        QVERIFY(find("profile")->isVisible() && session_->world().profile.total.samples > 0);
    }

    void sweepsThePolls() {
        open("first-safepoint");
        find<QAction>("sweep")->trigger();
        QVERIFY(eventually([&] { return window_->compareView().result() != nullptr; }));
        QVERIFY(find("sweepPolls")->isVisible() && find("sweepBytes")->isVisible());
        QCOMPARE(window_->compareView().result()->contenders.size(), 8);
    }

    void everyEventOfEveryLessonHasACaptionAndAPicture() {
        for (const BundledLesson& lesson : bundledLessons()) {
            open(std::string{lesson.name});
            session_->set("clock", "stepped");
            session_->setView(Session::View::Run);
            session_->set("suspension", "preempt");
            window_->runView().revealAll();
            for (int steps = 0; steps < 120 && !session_->playback().atEnd(); ++steps) {
                window_->runView().reveal(static_cast<Pane>(steps % RunView::paneCount));
                steer("forward");
                QVERIFY2(!caption().isEmpty() && !caption().contains(QRegularExpression{"%\\d"}),
                         lesson.name.data());
                QVERIFY(!window_->grab().isNull());
            }
            QCoreApplication::processEvents();
            QCOMPARE(std::ranges::count_if(QApplication::topLevelWidgets(), &QWidget::isVisible), 1);
            reset();
        }
    }
};

std::unique_ptr<QObject> basicTests() {
    return std::make_unique<WindowTest>();
}

} // namespace stillpoint

#include "window_test.moc"
