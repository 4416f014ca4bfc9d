// Java programs in the window.

#include "tests/window/fixture.hpp"
#include "ui/panes/code_pane.hpp"
#include "ui/panes/object_graph.hpp"

namespace stillpoint {

class JavaTest : public WindowFixture {
    Q_OBJECT

    QStringList codeRows() {
        QStringList texts;
        for (const CodeRow& row : pane<CodePane>("code").rows()) {
            texts << row.text;
        }
        return texts;
    }

    [[nodiscard]] QString output() const {
        QString text;
        for (const OutputState::Line& line : session_->world().output.lines) {
            text += toQt(line.text) + '\n';
        }
        return text;
    }

private Q_SLOTS:
    void theCodePaneShowsSourceAndBytecodeAndHidesTheLibrary() {
        open("java-locals");
        QVERIFY(codeRows().contains("byte[] buffer = new byte[4096];"));
        pane<CodePane>("code").tabs().setCurrentIndex(static_cast<int>(CodePane::Level::Bytecode));
        QVERIFY(codeRows().contains("newarray byte[]"));
        pane<CodePane>("code").tabs().setCurrentIndex(0);

        session_->setStep(Playback::Step::Instruction);
        const auto stepsIntoLibrary = [this] {
            bool inside = false;
            for (int steps = 0; steps < 12 && !inside; ++steps) {
                press(Qt::Key_Right);
                inside = session_->tables()
                             .code[session_->world().threads.threads[0].site.code]
                             .method()
                             .isInternal();
            }
            return inside;
        };
        QVERIFY(!stepsIntoLibrary());
        const std::size_t boxes = rootBoxes(session_->world(), false).size();
        QVERIFY(rootBoxes(session_->world(), true).size() > boxes);
        press(Qt::Key_I, Qt::ControlModifier);
        QVERIFY(session_->showsInternals());
        press(Qt::Key_Home);
        QVERIFY(stepsIntoLibrary());
    }

    void outputAndTheLogFollowTheCursor() {
        open("java-arrays");
        QVERIFY(!output().contains("Pause"));
        session_->seek(1'000'000);
        settle();
        QVERIFY(output().contains(QRegularExpression{"Pause Young.*\nall four fit\n"}));
        press(Qt::Key_Home);
        QVERIFY(!output().contains("fit"));
    }

    void skippingGoesToTheCollectionAndStepsOn() {
        open("java-leak", {Assignment::of("keep", "3")});
        press(Qt::Key_G, Qt::ControlModifier);
        auto* dialog = find<QDialog>("skipDialog");
        dialog->findChild<QSpinBox*>()->setValue(3);
        dialog->accept();
        settle();
        QVERIFY(caption().contains("Events were off"));
        const CollectionsState& done = session_->world().collections;
        QCOMPARE(done.young + done.full, 2);
        QVERIFY(session_->world().heap.objects.size() > 6);
        session_->stepThroughPause();
        settle();
        QCOMPARE(pause().number, 3);
    }

    void aSkipThatNeverArrivesCanBeCancelled() {
        open(save("class Spin { public static void main(String[] a) { while (true) {} } }", "Spin.java"));
        QVERIFY(session_->skipTo("collection 1"));
        QVERIFY(eventually([this] { return caption().contains("Running with events off"); }));
        press(Qt::Key_Space);
        QVERIFY(!session_->busy());
    }

    void aFileRunsLiveWithItsThreadsAndAgainWhenItIsSaved() {
        const QByteArray text = R"(class Two { public static void main(String[] a) throws Exception {
            Thread t = new Thread(() -> System.out.println("<b>one</b>"), "<i>other"); t.start(); t.join(); System.gc(); } })";
        open(save(text, "Two.java"));
        QVERIFY(eventually([this] { return session_->playback().atEnd(); }));
        QCOMPARE(output(), "<b>one</b>\n");
        QCOMPARE(session_->world().threads.threads.size(), 2);
        QCOMPARE(session_->tables().threadName(1), "<i>other");
        save(QByteArray{text}.replace("one", "two"), "Two.java");
        QVERIFY(eventually([this] { return output().contains("two"); }));
    }
};

std::unique_ptr<QObject> javaTests() {
    return std::make_unique<JavaTest>();
}

} // namespace stillpoint

#include "java_test.moc"
