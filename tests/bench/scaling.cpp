// Nothing may grow faster than its job needs: ten times the input should take ten times as long at most.

#include "tests/bench/bench.hpp"
#include "ui/main_window.hpp"
#include "ui/picture.hpp"

#include <QBuffer>
#include <QDir>
#include <QTemporaryDir>

#include <fstream>
#include <print>

namespace stillpoint::bench {

namespace {

void timeBothSizes(const std::string& feature, int size, const std::function<Time(int)>& measure) {
    const auto best = [&](int count) { return std::min(measure(count), measure(count)); };
    const Time small = best(size);
    const Time large = best(10 * size);
    std::println("  {:<58}{:>8}{:>9}{:>9}{:>7.1f}x", feature, size, show(small), show(large),
                 static_cast<double>(large) / static_cast<double>(small));
}

Time timeCommand(const QStringList& words) {
    return runProcess(PROGRAM, words).wall;
}

/// A script with a statement for each of so many objects: a list, with garbage in between.
QString writeScenario(const QTemporaryDir& folder, int objects) {
    const QString path = folder.filePath("list.json");
    std::ofstream file{path.toStdString()};
    file
        << R"({"vm": {"heap": "1M"}, "classes": {"Node": {"refs": ["next"]}}, "threads": [{"script": ["head = null")";
    for (int made = 0; made < objects; made += 2) {
        file << R"(, "node = new Node", "node = new Node", "node.next = head", "head = node")";
    }
    file << R"(, "gc"]}]})";
    return path;
}

void collectors() {
    for (const QString collector : {"generational", "mark-sweep", "mark-compact", "copying", "concurrent"}) {
        timeBothSizes("run Churn, " + collector.toStdString() + ": updates", 300'000, [&](int updates) {
            return timeCommand({"run", "-cp", classes(), "Churn", QString::number(updates), "--set",
                                "collector=" + collector});
        });
    }
    timeBothSizes("run busy-heap, stepped, refcount: ticks", 50'000, [](int ticks) {
        return timeCommand({"run", "busy-heap", "--set", "clock=stepped", "--set", "collector=refcount",
                            "--for", QString::number(ticks)});
    });
}

void commands(const QTemporaryDir& folder) {
    timeBothSizes("load and run a script: objects", 500,
                  [&](int objects) { return timeCommand({"run", writeScenario(folder, objects)}); });
    for (const QString format : {"png", "svg", "pdf"}) {
        timeBothSizes("render, " + format.toStdString() + ": objects", 200, [&](int objects) {
            return timeCommand(
                {"render", writeScenario(folder, objects), "-o", folder.filePath("picture." + format)});
        });
    }
    for (const QString option : {"--trace", "--csv", "--report", "--record"}) {
        timeBothSizes("run busy-heap, stepped, " + option.toStdString() + ": ticks", 50'000, [&](int ticks) {
            return timeCommand({"run", "busy-heap", "--set", "clock=stepped", "--for", QString::number(ticks),
                                option, folder.filePath("out")});
        });
    }
    timeBothSizes("grade: submissions", 30, [&](int count) {
        const QTemporaryDir handedIn;
        for (int number = 0; number < count; ++number) {
            QFile::copy(SOURCE_DIR "/tests/solutions/lose-an-object.json",
                        handedIn.filePath(QString{"%1.json"}.arg(number)));
        }
        return timeCommand({"grade", "lose-an-object", handedIn.path()});
    });
}

void windowFeatures(const QTemporaryDir& folder) {
    const auto inWindow = [&](const std::string& feature,
                              const std::function<Time(Session&, MainWindow&)>& measure) {
        timeBothSizes("the window, " + feature + ": objects", 200, [&](int objects) {
            Preferences preferences;
            Session session{Scenario::open(writeScenario(folder, objects).toStdString()), {}};
            MainWindow shown{session, preferences};
            shown.resize(1600, 900);
            static_cast<void>(shown.grab());
            session.runUntil(never, Session::Halt::Never);
            return measure(session, shown);
        });
    };
    const auto paint = [](MainWindow& shown) { static_cast<void>(shown.grab()); };
    inWindow("opening", [](Session& session, MainWindow& /*shown*/) {
        return timed([&] { session.open(std::string{session.scenario().source().name}); });
    });
    inWindow("seeking", [](Session& session, MainWindow& /*shown*/) {
        return timed([&] { session.runUntil(session.playback().time() / 2, Session::Halt::Never); });
    });
    inWindow("laying out the graph, and a frame",
             [&](Session& /*session*/, MainWindow& shown) { return timed([&] { paint(shown); }); });
    inWindow("a later frame", [&](Session& /*session*/, MainWindow& shown) {
        paint(shown);
        return timed([&] { paint(shown); });
    });
    inWindow("exporting SVG", [](Session& /*session*/, MainWindow& shown) {
        QBuffer file;
        file.open(QIODevice::WriteOnly);
        return timed([&] { writePicture(shown, shown.size(), PictureFormat::Svg, file); });
    });
}

} // namespace

void scaling() {
    const QTemporaryDir folder;
    std::println("\n  {:<58}{:>8}{:>9}{:>9}", "The better of two runs", "size", "time", "10 times");
    collectors();
    commands(folder);
    windowFeatures(folder);
}

} // namespace stillpoint::bench
