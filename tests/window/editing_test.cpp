// The editor, and files.

#include "tests/window/fixture.hpp"

namespace stillpoint {

class EditingTest : public WindowFixture {
    Q_OBJECT

    static QByteArray titled(const QByteArray& title) {
        return QByteArray{"{\"title\": \"TITLE\",\r\n \"threads\": [{\"script\": [\r\n  \"work 50\"]}]}\r\n"}
            .replace("TITLE", title);
    }

    QPlainTextEdit& text() { return *find<QPlainTextEdit>("scenarioText"); }

    /// Selects the one, and types the other.
    void retype(const QString& old, const QString& typed) {
        text().moveCursor(QTextCursor::Start);
        QVERIFY(text().find(old));
        QTest::keyClicks(&text(), typed);
    }

    [[nodiscard]] bool isRunning(const char* title) const {
        return session_->lesson().title.english == title;
    }

private Q_SLOTS:
    void aMistakeIsShownAtItsLineAndTheMendedTextRuns() {
        open(save(titled("one")));
        press(Qt::Key_E, Qt::ControlModifier);
        QVERIFY(eventually([&] { return !text().document()->firstBlock().layout()->formats().empty(); }));
        retype("work", "wrok");
        QVERIFY(eventually([&] { return find("mistake")->isVisible(); }));
        QVERIFY(textOf("mistake").startsWith("Line 3: unknown statement \"wrok\""));
        QCOMPARE(text().extraSelections().front().cursor.blockNumber(), 2);
        retype("wrok", "sleep");
        retype("one", "g p f");
        QVERIFY(eventually([&] { return !find("mistake")->isVisible(); }));
        press(Qt::Key_Return, Qt::ControlModifier);
        QVERIFY(isRunning("g p f"));
        QCOMPARE(contentOf(pathOf("my scenario.json")), titled("one"));
        press(Qt::Key_S, Qt::ControlModifier);
        QCOMPARE(contentOf(pathOf("my scenario.json")), titled("g p f").replace("work", "sleep"));
    }

    void theFormWritesItsChangesIntoTheText() {
        open("first-safepoint");
        press(Qt::Key_Comma, Qt::ControlModifier);
        QTest::keyClick(find("setting-collector"), Qt::Key_Down);
        click("writeSettings");
        QVERIFY(text().toPlainText().contains(R"("survivorRatio": 2, "collector": "mark-sweep"})"));
        click("saveText");
        chooseFile(pathOf("mine"));
        QCOMPARE(Scenario::open(pathOf("mine.json").toStdString()).setUp().settings.vm.collector.kind,
                 CollectorKind::MarkSweep);
    }

    void aFileThatAnotherProgramSavesIsRunAgain() {
        open(save(titled("one")));
        session_->runUntil(20, Session::Halt::Never);
        save(titled("two"));
        QVERIFY(eventually([&] { return isRunning("two") && session_->playback().time() == 20; }));
        save("{");
        QVERIFY(eventually([&] { return find("errorBar")->isVisible(); }));
        QVERIFY(isRunning("two"));
        click("errorAction");
        QCOMPARE(text().toPlainText(), "{");
        save(titled("three"));
        QVERIFY(eventually([&] { return isRunning("three"); }));
    }

    void neitherSideOfAConflictIsLost() {
        open(save(titled("one")));
        press(Qt::Key_E, Qt::ControlModifier);
        retype("one", "mine");
        save(titled("theirs"));
        QVERIFY(eventually([&] { return isRunning("theirs"); }));
        click("saveText");
        chooseFile(pathOf("other.json"));
        QCOMPARE(contentOf(pathOf("my scenario.json")), titled("theirs"));
        QCOMPARE(contentOf(pathOf("other.json")), titled("mine"));
    }

    void unsavedWorkOutlastsAnotherLessonAndACrash() {
        const std::string file = save(titled("one"));
        open(file);
        press(Qt::Key_E, Qt::ControlModifier);
        retype("one", "two");
        session_->open("counted-loop");
        session_->open(file);
        retype("two", "three");
        QVERIFY(eventually([&] {
            return contentOf(
                       QDir{pathOf("preferences/drafts")}.entryInfoList(QDir::Files).value(0).filePath())
                .contains("three");
        }));
        open(file); // the window is destroyed without being closed
        click("noticeAction");
        QVERIFY(text().toPlainText().contains("three"));
        click("revertText");
        QVERIFY(window_->document().drafts().empty());
        text().undo();
        QVERIFY(text().toPlainText().contains("three"));
    }

    void aSaveThatFailsSaysSoAndKeepsTheChanges() {
        open(save(titled("one")));
        press(Qt::Key_E, Qt::ControlModifier);
        retype("one", "two");
        QVERIFY(!window_->document().saveAs(pathOf("no such folder/a.json")));
        QVERIFY(textOf("error").startsWith("Cannot write") && window_->document().isModified());
    }

    void aDroppedFileOpensAndIsAmongTheRecent() {
        open("first-safepoint");
        QMimeData dragged;
        dragged.setUrls({QUrl::fromLocalFile(toQt(save(titled("dropped"), "场景 & 1.json")))});
        QDragEnterEvent entered{{50, 50}, Qt::CopyAction, &dragged, Qt::LeftButton, {}};
        QDropEvent dropped{{50, 50}, Qt::CopyAction, &dragged, Qt::LeftButton, {}};
        QApplication::sendEvent(window_.get(), &entered);
        QApplication::sendEvent(window_.get(), &dropped);
        QVERIFY(isRunning("dropped"));
        open("first-safepoint");
        Q_EMIT find<QMenu>("recent")->aboutToShow();
        find<QMenu>("recent")->actions().front()->trigger();
        QVERIFY(isRunning("dropped"));
    }
};

std::unique_ptr<QObject> editingTests() {
    return std::make_unique<EditingTest>();
}

} // namespace stillpoint

#include "editing_test.moc"
