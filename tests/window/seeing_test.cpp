// What the panes show, and that everyone can see and reach it.

#include "tests/window/fixture.hpp"
#include "ui/panes/code_pane.hpp"
#include "ui/panes/heap_pane.hpp"
#include "ui/panes/roots_pane.hpp"
#include "ui/text/assets.hpp"

namespace stillpoint {

class SeeingTest : public WindowFixture {
    Q_OBJECT

    /// As WCAG defines it.
    static double contrast(const QColor& one, const QColor& other) {
        const auto luminance = [](const QColor& colour) {
            const auto linear = [](double part) {
                return part <= 0.04045 ? part / 12.92 : std::pow((part + 0.055) / 1.055, 2.4);
            };
            return (0.2126 * linear(colour.redF())) + (0.7152 * linear(colour.greenF())) +
                   (0.0722 * linear(colour.blueF())) + 0.05;
        };
        return std::max(luminance(one) / luminance(other), luminance(other) / luminance(one));
    }

    std::map<GraphBox::Key, QPointF> corners() {
        std::map<GraphBox::Key, QPointF> all;
        for (const GraphBox& box : pane<RootsPane>("roots").graph().boxes) {
            all[box.key] = box.rect.topLeft();
        }
        return all;
    }

private Q_SLOTS:
    void aPickedObjectShowsInEveryPane() {
        open("first-safepoint");
        session_->runUntil(20, Session::Halt::Never);
        session_->select({.thread = 0});
        const QStringList panes{"threads", "code", "roots", "heap"};
        std::map<QString, QImage> before;
        for (const QString& name : panes) {
            before[name] = find(name)->grab().toImage();
        }
        auto& roots = pane<RootsPane>("roots");
        QTest::mouseClick(
            &roots, Qt::LeftButton, {},
            roots.toPane().map(roots.graph().boxFor(objectNamed("C"))->rect.center()).toPoint());
        QCOMPARE(session_->selection().object, objectNamed("C"));
        QCOMPARE(pane<CodePane>("code").rows().front().text, "item = new Node as C");
        roots.clearFocus();
        for (const QString& name : panes) {
            QVERIFY2(find(name)->isVisible() && find(name)->grab().toImage() != before[name],
                     qPrintable(name));
        }
        roots.setFocus();
        press(Qt::Key_Return);
        QVERIFY(find("object")->isVisible());
    }

    void theGraphKeepsItsLayoutAndItsSlotsChangeAsObjectsMove() {
        open("copying");
        const std::map<GraphBox::Key, QPointF> first = corners();
        std::set<QString> values;
        while (!session_->playback().atEnd()) {
            press(Qt::Key_Right);
            for (const auto& [key, corner] : corners()) {
                QVERIFY(!first.contains(key) || first.at(key) == corner);
            }
            for (const GraphBox& box : pane<RootsPane>("roots").graph().boxes) {
                values.insert(box.object != 0 && !box.rows.empty() ? box.rows.front().value.left(1) : "");
            }
        }
        QVERIFY(values.contains("@") && values.contains("→"));
    }

    void longListsAndLargeStructuresAreFolded() {
        open(save(
            R"({"vm": {"heap": "256k"}, "classes": {"Node": {"refs": ["next", "other"]}}, "statics": {"list": null, "tree": null}, "threads": [{"script": [
            {"repeat": 500, "do": ["n = new Node", "n.next = list", "list = n"]},
            {"repeat": 200, "do": ["n = new Node", "n.next = tree", "n.other = new Node", "tree = n"]}]}]})"));
        session_->runUntil(never, Session::Halt::Never);
        const std::vector<GraphBox>& boxes = pane<RootsPane>("roots").graph().boxes;
        QVERIFY(boxes.size() < 16);
        QCOMPARE(std::ranges::count(boxes, QString{"499 × Node"}, &GraphBox::title), 1);
        QVERIFY(std::ranges::any_of(
            boxes, [](const GraphBox& box) { return !box.rows.empty() && box.rows.front().folded > 380; }));
    }

    void theHeapZoomsBetweenTilesAndObjects() {
        open("first-safepoint", {Assignment::of("heap", "1M")});
        QVERIFY(!pane<HeapPane>("heap").showsObjects());
        find("heap")->setFocus();
        for (int step = 0; step < 10; ++step) {
            press(Qt::Key_Plus);
        }
        QVERIFY(pane<HeapPane>("heap").showsObjects());
        press(Qt::Key_Down);
        QCOMPARE(session_->selection().object, objectNamed("A"));

        open("busy-heap", {Assignment::of("heap", "1G")});
        QVERIFY(!pane<HeapPane>("heap").showsObjects());
    }

    void aTermInACaptionLeadsToTheGlossary() {
        open("first-safepoint");
        press(Qt::Key_PageDown);
        const QRegularExpressionMatch link =
            QRegularExpression{"<a href='(\\d+)'[^>]*>safepoint</a>"}.match(find<QLabel>("caption")->text());
        QVERIFY(link.hasMatch());
        Q_EMIT find<QLabel>("caption")->linkActivated(link.captured(1));
        QVERIFY(find("glossary")->findChild<QTextBrowser*>()->toPlainText().contains("安全点"));
        QCOMPARE(withGlossaryLinks("<b>safepoint</b>"), "<b>safepoint</b>");
    }

    void textIsLegibleInBothThemes() {
        using namespace theme;
        open("first-safepoint");
        for (const bool dark : {true, false}) {
            press(Qt::Key_D, Qt::ControlModifier);
            QCOMPARE(window_->grab().toImage().pixelColor(4, 400).lightness() < 128, dark);
            for (const QColor& fill :
                 {card, theme::caption, highlight, header, interpreted, inVm, stopped, collectorTint}) {
                QVERIFY2(contrast(ink, fill) >= 4.5, qPrintable(fill.name()));
            }
            for (const QColor& strong : {muted, compiled, quicklyCompiled, native, late, collector, sixth}) {
                QVERIFY2(contrast(strong, card) >= 4.5, qPrintable(strong.name()));
            }
        }
    }

    void everythingIsReachedByTabAndHasAName() {
        open("busy-heap", {Assignment::of("clock", "stepped")});
        std::set<QString> reached;
        for (int step = 0; step < 60; ++step) {
            press(Qt::Key_Tab);
            reached.insert(QApplication::focusWidget()->objectName());
        }
        for (const char* name : {"menu", "live", "collectorChoice", "parameter-rate", "topTabs", "threads",
                                 "code", "roots", "heap", "play", "steer", "scrubber"}) {
            QVERIFY2(reached.contains(name), name);
        }
        press(Qt::Key_Comma, Qt::ControlModifier);
        for (const QWidget* widget : window_->findChildren<QWidget*>()) {
            const bool ownsKeyboard = (widget->focusPolicy() & Qt::TabFocus) != 0 &&
                                      widget->focusProxy() == nullptr && widget->isVisible();
            QVERIFY2(!ownsKeyboard || !widget->accessibleName().isEmpty(), widget->metaObject()->className());
        }
        find("preemptive")->setFocus();
        press(Qt::Key_Space);
        QCOMPARE(session_->tables().mode, SuspensionMode::Preempt);
        find("topTabs")->setFocus();
        press(Qt::Key_Right);
        QVERIFY(find("collector")->isVisible());
    }

    void markupInANameAppearsAsTyped() {
        const QString name = "<b>x</b> & y";
        open(save(
            R"({"title": "<b>x</b> & y", "classes": {"N": {}}, "objects": [{"name": "<b>x</b> & y", "class": "N"}], "statics": {"<b>x</b> & y": "<b>x</b> & y"},
            "params": {"p": {"value": 1, "label": "<b>x</b> & y"}}, "threads": [{"script": ["sleep 2", "gc"]}, {"name": "<b>x</b> & y", "script": ["work 60"]}]})"));
        session_->toggleBreakpoint(ObjectId{1});
        int mentions = 0;
        while (!session_->playback().atEnd()) {
            press(Qt::Key_Right);
            mentions += static_cast<int>(caption().count(name));
            QCOMPARE(caption().count("x & y"), 0);
        }
        QVERIFY(mentions > 5 && textOf("diagnosis").contains(name) &&
                window_->windowTitle().startsWith(name));
        const std::unique_ptr<QMenu> menu{pane<Panel>("threads").makeMenu()};
        QVERIFY(menu->actions().front()->text().contains("<b>x</b> && y"));
        find<QAction>("exportWindow")->trigger();
        chooseFile(pathOf("window.svg"));
        QVERIFY(contentOf(pathOf("window.svg")).count("&lt;b&gt;x&lt;/b&gt; &amp; y") >= 5);
    }
};

std::unique_ptr<QObject> seeingTests() {
    return std::make_unique<SeeingTest>();
}

} // namespace stillpoint

#include "seeing_test.moc"
