// Lessons, the stage, and what a class takes home.

#include "tests/window/fixture.hpp"
#include "ui/text/assets.hpp"

namespace stillpoint {

class TeachingTest : public WindowFixture {
    Q_OBJECT

private Q_SLOTS:
    static void everyLessonIsInTheCourseAndEveryTextInBothLanguages() {
        QStringList listed;
        for (const Chapter& chapter : course()) {
            listed += chapter.lessons;
        }
        QCOMPARE(listed.size(), std::ssize(bundledLessons()));
        for (const BundledLesson& bundled : bundledLessons()) {
            QVERIFY(listed.contains(toQt(bundled.name)));
        }
        setLanguage(Language::Chinese);
        QVERIFY(std::ranges::none_of(settingsTable(),
                                     [](const Setting& setting) { return helpFor(setting).isEmpty(); }));
        for (const char* term : {"安全点", "安全区域", "抢先式中断", "主动式中断", "根节点枚举"}) {
            QCOMPARE(std::ranges::count(glossary(), QString{term}, &Term::name), 1);
        }
    }

    void theBrowserOpensALessonWithOnlyItsPanes() {
        open("counted-loop");
        press(Qt::Key_L, Qt::ControlModifier);
        QTest::keyClicks(find("search"), "mark-compact");
        QTest::keyClick(find("search"), Qt::Key_Return);
        QCOMPARE(session_->scenario().source().name, "mark-compact");
        QVERIFY(find("collector")->isVisible() && find("heap")->isVisible());
        QVERIFY(!find("timeToSafepoint")->isVisible() && !find<QTabBar>("paneTabs")->isTabVisible(1));
        press(Qt::Key_0);
        QVERIFY(find("timeToSafepoint")->isVisible() && find<QTabBar>("paneTabs")->isTabVisible(1));
    }

    void presenterModeIsOneKeyAndIsDrivenByAClicker() {
        open("first-safepoint");
        const int usual = find("caption")->font().pixelSize();
        press(Qt::Key_F5);
        QVERIFY(window_->presenting() && window_->isFullScreen() && find("topBar") == nullptr);
        QVERIFY(find("caption")->font().pixelSize() > usual);
        for (std::size_t stop = 1; stop < 7; ++stop) {
            press(Qt::Key_PageDown);
            QCOMPARE(session_->playback().currentStop(), stop);
        }
        press(Qt::Key_PageUp);
        QCOMPARE(session_->playback().currentStop(), 5);
        press(Qt::Key_5);
        press(Qt::Key_M);
        QCOMPARE(find("heap")->size(), find("runView")->size());
        press(Qt::Key_Escape);
        QVERIFY(find("threads")->isVisible());
        press(Qt::Key_F5);
        QVERIFY(!window_->isFullScreen() && find("topBar")->isVisible());
        QCOMPARE(session_->playback().currentStop(), 5);
    }

    void theWindowAndAPaneAreExportedInEachFormat() {
        open("first-safepoint");
        for (const auto& [name, start] :
             {std::pair{"a.png", "\x89PNG"}, {"a.svg", "<?xml"}, {"a.pdf", "%PDF"}}) {
            find<QAction>("exportWindow")->trigger();
            chooseFile(pathOf(name));
            QVERIFY2(contentOf(pathOf(name)).startsWith(start), name);
        }
        window_->activateWindow();
        QVERIFY(QTest::qWaitForWindowActive(window_.get(), patience));
        find("heap")->setFocus();
        find<QAction>("exportPane")->trigger();
        chooseFile(pathOf("heap"));
        QCOMPARE(QImage{pathOf("heap.png")}.size(), find("heap")->size());
    }

    void aHandoutHasAPageForEachStop() {
        open("first-safepoint");
        find<QAction>("exportHandout")->trigger();
        chooseFile(pathOf("handout.pdf"));
        QVERIFY(find("handoutProgress")->isVisible());
        QVERIFY(eventually([&] { return find("noticeBar")->isVisible() || find("errorBar")->isVisible(); }));
        QCOMPARE(contentOf(pathOf("handout.pdf")).count("/Type /Page\n"), 7);

        QVERIFY(eventually([&] { return find("handoutProgress") == nullptr; }));
        find<QAction>("exportHandout")->trigger();
        chooseFile(pathOf("unwanted.pdf"));
        find("handoutProgress")->findChild<QPushButton*>()->click();
        QVERIFY(eventually([&] { return find("handoutProgress") == nullptr; }));
        QVERIFY(!QFile::exists(pathOf("unwanted.pdf")) && !find("errorBar")->isVisible());
    }

    void theLayoutIsRemembered() {
        open("first-safepoint");
        auto* rows = find<QSplitter>("rows");
        rows->setSizes({150, 400, 130});
        Q_EMIT rows->splitterMoved(0, 1);
        const QList<int> sizes = rows->sizes();
        open("first-safepoint");
        QCOMPARE(find<QSplitter>("rows")->sizes(), sizes);
        open("counted-loop");
        QVERIFY(find<QSplitter>("rows")->sizes() != sizes);
    }
};

std::unique_ptr<QObject> teachingTests() {
    return std::make_unique<TeachingTest>();
}

} // namespace stillpoint

#include "teaching_test.moc"
