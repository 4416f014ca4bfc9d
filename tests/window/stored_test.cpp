// Logs and recordings in the window.

#include "sim/exchange/log/logged_run.hpp"
#include "tests/window/fixture.hpp"

namespace stillpoint {

class StoredTest : public WindowFixture {
    Q_OBJECT

    std::string saveLog(const QString& name = "gc <b>.log") {
        return save("[0.100s][info][gc] GC(0) Pause Young (Allocation Failure) 9M->2M(19M) 1.000ms\n"
                    "[0.100s][info][safepoint] Safepoint \"<i>Young\", Time since last: 9000 ns, "
                    "Reaching safepoint: 5000 ns, At safepoint: 1100000 ns, Total: 1105000 ns\n"
                    "[0.900s][info][safepoint] Safepoint \"ThreadDump\", Time since last: 9000 ns, "
                    "Reaching safepoint: 400000000 ns, At safepoint: 1000 ns, Total: 400001000 ns\n"
                    "[0.950s][info][safepoint] Safepoint \"Cleanup\", Time si",
                    name);
    }

    std::string saveRecording() {
        press(Qt::Key_R, Qt::ControlModifier);
        chooseFile(pathOf("run.stillpoint"));
        return pathOf("run.stillpoint").toStdString();
    }

private Q_SLOTS:
    void aLogOpensWholeAndLeadsToItsPausesAndLessons() {
        open("counted-loop");
        QVERIFY(session_->open(saveLog()));
        settle();
        QVERIFY(caption().startsWith("Pauses: 2, which took 401 ms"));
        QVERIFY(textOf("notice").contains("could not be read: 1. The first is line 4"));
        QVERIFY(find("logView")->isVisible() && !find("code")->isVisible() &&
                !find("collectorChoice")->isVisible());
        QVERIFY(textOf("finding").contains("does not say which thread"));

        static_cast<void>(window_->grab());
        QTest::mouseClick(find("worstPauses"), Qt::LeftButton, {}, {100, 34 + 22 + 26 + 13});
        settle();
        QVERIFY(caption().contains("on line 2 of the log, is <i>Young"));
        QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
        QCoreApplication::processEvents();
        steer("showFinding");
        QCOMPARE(pause().reaching(), 400 * millisecond);
        QVERIFY(pause().straggler() == nullptr);
        press(Qt::Key_Escape);
        QVERIFY(session_->playback().atEnd());
        QVERIFY(!session_->set("clock", "stepped"));

        steer("openLesson");
        QVERIFY(session_->log() == nullptr && find("code")->isVisible() &&
                find("collectorChoice")->isVisible());
        QVERIFY(!session_->open(save("Hello\n", "out.txt")));
        QVERIFY(textOf("error").contains("-Xlog:gc,safepoint"));
    }

    void logsGoSideBySide() {
        open("counted-loop");
        QVERIFY(session_->open(saveLog()));
        find<QAction>("compareWith")->trigger();
        chooseFile(toQt(saveLog("other.log")));
        QVERIFY(eventually([this] { return window_->compareView().result() != nullptr; }));
        QVERIFY(caption().contains("gc <b>.log pauses for 401 ms in all. other.log pauses for 401 ms"));
        click("compare");
        QVERIFY(find("logView")->isVisible());
    }

    void aSteeredRunComesBackFromItsRecordingAndCanGoAnotherWay() {
        open("busy-heap", {Assignment::of("clock", "stepped")});
        const auto goTo = [this](Time time) {
            session_->seek(time);
            settle();
            QCoreApplication::processEvents(); // for the layout
        };
        goTo(50);
        steer("requestGc");
        goTo(150);
        QVERIFY(session_->change("maxTenuringThreshold", "1"));
        goTo(400);
        const QImage picture = find("runView")->grab().toImage();
        const QString said = caption();
        const std::string path = saveRecording();

        QVERIFY(session_->open(path));
        QVERIFY(session_->playback().isStored());
        goTo(400);
        QCOMPARE(caption(), said);
        QCOMPARE(find("runView")->grab().toImage(), picture);
        QCOMPARE(session_->settings().vm.collector.maxTenuringThreshold, 1);
        const std::int64_t pauses = pause().number;
        steer("requestGc");
        QVERIFY(!session_->playback().isStored());
        QCOMPARE(pause().number, pauses + 1);
        session_->undo();
        QVERIFY(session_->playback().isStored());
    }

    void aLiveRecordingPlaysToItsEndAndSaysIfItWasCut() {
        open("busy-heap", {Assignment::of("tick", "1ms")});
        QVERIFY(eventually([this] { return pause().number > 2; }));
        const QByteArray bytes = contentOf(toQt(saveRecording()));
        QVERIFY(session_->open(save(bytes.chopped(3), "cut.stillpoint")));
        QVERIFY(textOf("notice").contains("cut short"));
        QVERIFY(eventually([this] { return session_->playback().atEnd(); }));
        QVERIFY(pause().number > 2);
        QVERIFY(!find("requestGc")->isEnabled());
    }

    void hotSpotRunsOnlyWhenAskedTo() {
        open("java-arrays");
        click("compare");
        QVERIFY(session_->sides().size() == 1);
        find<QAction>("compareHotSpot")->trigger();
        QVERIFY(eventually([this] { return window_->compareView().result() != nullptr; }));
        QVERIFY(caption().contains("HotSpot pauses for"));
        const auto run = session_->sides().back().setup.stored;
        QVERIFY(run->tables()->log->pauses() > 0);
        QVERIFY(session_->set("suspension", "poll-flag"));
        QCOMPARE(session_->sides().back().setup.stored, run);
    }
};

std::unique_ptr<QObject> storedTests() {
    return std::make_unique<StoredTest>();
}

} // namespace stillpoint

#include "stored_test.moc"
