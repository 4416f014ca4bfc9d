// Challenges, saved schedules and worksheets.

#include "sim/course/challenge.hpp"
#include "tests/window/fixture.hpp"
#include "ui/course/student.hpp"
#include "ui/course/worksheet_wording.hpp"

namespace stillpoint {

class CourseTest : public WindowFixture {
    Q_OBJECT

    bool verdictSays(const QString& text) {
        return eventually([&] { return textOf("verdict").contains(text); });
    }

    void openWorksheetAs(const QString& name) {
        open("trace-a-copy");
        click("fillIn");
        find<QLineEdit>("student")->setText(name);
        QTest::keyClick(find("student"), Qt::Key_Return);
    }

    QTableWidgetItem* itemOf(const Worksheet::Cell& cell) {
        return find<QTableWidget>("answers")->item(static_cast<int>(cell.row), static_cast<int>(cell.column));
    }

private Q_SLOTS:
    void aChallengeIsJudgedAsItIsPlayedAndItsSolutionOpensAgain() {
        open(save(
            R"({"threads": [{"name": "t", "script": ["work 30"]}], "challenge": {"task": "<b>Collect.</b>", "hint": "G",
            "may": ["collect"], "goal": {"say": "<i>One</i>", "fullCollections": 1}}})"));
        QCOMPARE(find<QLabel>("task")->textFormat(), Qt::PlainText);
        QVERIFY(verdictSays("<i>One</i> (now: 0)"));
        click("hint");
        QCOMPARE(textOf("notice"), "G");
        session_->seek(5);
        settle();
        press(Qt::Key_F);
        QVERIFY(verdictSays("does not allow moving or freezing"));
        press(Qt::Key_Z, Qt::ControlModifier);
        press(Qt::Key_G);
        QVERIFY(verdictSays("Solved."));

        click("saveSolution");
        auto* question = qobject_cast<QInputDialog*>(QApplication::activeModalWidget());
        question->setTextValue("student 1");
        question->accept();
        QVERIFY(eventually(
            [] { return qobject_cast<QFileDialog*>(QApplication::activeModalWidget()) != nullptr; }));
        chooseFile(pathOf("mine.json"));
        QVERIFY(contentOf(pathOf("mine.json")).contains("student 1"));
        QVERIFY(!contentOf(pathOf("mine.json")).contains(folder_->path().toUtf8()));

        open("first-safepoint");
        QVERIFY(!find("taskBar")->isVisible());
        QVERIFY(session_->open(pathOf("mine.json").toStdString()));
        settle();
        QVERIFY(session_->playback().atEnd() && verdictSays("Solved."));
    }

    void aSolutionFromOtherTickCostsOpensWithAWarning() {
        open("first-safepoint");
        QVERIFY(session_->open(save(R"({"solution": 1, "tickCosts": 9, "scenario": "copying"})")));
        QVERIFY(textOf("notice").contains("version 9 of the tick costs"));
    }

    void aWorksheetShowsTheFirstMistakeAndKeepsItsAnswers() {
        openWorksheetAs("student 1");
        const Worksheet sheet = Worksheet::of(session_->scenario(), dealFor(session_->lesson(), "student 1"));
        click("check");
        QVERIFY(textOf("feedback").startsWith("No mistake so far"));
        for (const Worksheet::Cell& cell : sheet.cells) {
            itemOf(cell)->setText(answerOf(cell));
        }
        const Worksheet::Cell& first = sheet.cells.front();
        itemOf(first)->setText("7");
        itemOf(sheet.cells.back())->setText("7");

        openWorksheetAs("Student  1");
        click("check");
        QVERIFY(textOf("feedback")
                    .contains("“order reached” is 1. " + labelOf(sheet.rows[first.row], sheet) +
                              " is reached first, through first."));
        QCOMPARE(find<QTableWidget>("answers")->currentItem(), itemOf(first));
        QVERIFY(!itemOf(first)->isSelected());
        click("showMe");
        settle();
        QVERIFY(textOf("task").contains("is reached first"));
        QCOMPARE(session_->world().heap.work.reached, std::vector{sheet.rows[first.row].object});

        click("fillIn");
        itemOf(first)->setText("１");
        itemOf(sheet.cells.back())->setText(answerOf(sheet.cells.back()));
        click("saveAnswers");
        chooseFile(pathOf("answers.json"));
        openWorksheetAs("student 2");
        QVERIFY(session_->open(pathOf("answers.json").toStdString()));
        click("check");
        QVERIFY(textOf("feedback").startsWith("All "));
    }

    void anArrowKeyLeavesTheCellThatIsBeingTypedInto() {
        openWorksheetAs("student 3");
        auto* table = find<QTableWidget>("answers");
        table->editItem(table->item(0, 0));
        QTest::keyClick(table->findChild<QLineEdit*>(), Qt::Key_4);
        QTest::keyClick(table->findChild<QLineEdit*>(), Qt::Key_Right);
        QCOMPARE(table->item(0, 0)->text(), "4");
        QCOMPARE(table->currentColumn(), 1);
    }

    static void everyCellOfEveryWorksheetHasItsReason() {
        for (const char* name :
             {"trace-the-counts", "trace-a-sweep", "trace-a-compaction", "trace-a-copy", "ages", "cards"}) {
            const Worksheet sheet = Worksheet::of(Scenario::open(name), {});
            for (const Worksheet::Cell& cell : sheet.cells) {
                const QString reason = explain(cell, sheet);
                QVERIFY2(reason.count(". ") >= 1 && !reason.contains('%') && !reason.contains(": ."),
                         qPrintable(reason));
            }
        }
    }
};

std::unique_ptr<QObject> courseTests() {
    return std::make_unique<CourseTest>();
}

} // namespace stillpoint

#include "course_test.moc"
