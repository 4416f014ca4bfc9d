// Recordings, and runs beside each other.

#include "tests/cli/jdk.hpp"

#include <QThread>

namespace {

constexpr const char* twoThreads = R"(public class Two { static Object kept;
    public static void main(String[] a) throws Exception {
        Thread t = new Thread(() -> { for (int i = 0; i < 30; ++i) { kept = new byte[1 << 20]; } }, "helper");
        t.start(); t.join(); System.gc(); System.out.println("done " + a.length); } })";

/// With no JDK to be found.
int runBare(Shell& shell, const QStringList& arguments) {
    const QByteArray path = qgetenv("PATH");
    const QByteArray home = qgetenv("JAVA_HOME");
    qputenv("PATH", "/nowhere");
    qputenv("JAVA_HOME", "");
    const int status = shell.run(arguments);
    qputenv("PATH", path);
    qputenv("JAVA_HOME", home);
    return status;
}

TEST_SUITE("recordings") {

    TEST_CASE_FIXTURE(Shell, "a recording gives its run's output and report, under either clock") {
        for (const QStringList& words : {QStringList{"counted-loop", "--set", "index=long", "-Xlog:gc"},
                                         {"busy-heap", "--for", "300ms", "--set", "tick=200us"}}) {
            REQUIRE(run(QStringList{"run", "--record", "a", "--report", "r.json"} + words) == 0);
            const auto [output, summary, figures] = std::tuple{out, err, read("r.json")};
            REQUIRE(run({"run", "a", "--report", "r.json", "--record", "b"}) == 0);
            CHECK(out == output);
            CHECK(err == summary);
            CHECK(read("r.json") == figures);
            REQUIRE(run({"run", "b", "--report", "r.json"}) == 0);
            CHECK(read("r.json") == figures);
        }
    }

    TEST_CASE_FIXTURE(Shell, "a Java program's recording draws the same with neither its files nor a JDK") {
        write("Two.java", twoThreads);
        const QStringList settings{"--set", "clock=stepped", "-Xmx16m"};
        REQUIRE(run(QStringList{"run", "Two.java", "x", "--record", "two.stillpoint"} + settings) == 0);
        const QStringList panes{"threads", "code", "roots", "heap"};
        for (const QString& pane : panes) {
            REQUIRE(run(QStringList{"render", "Two.java", "x", "--pane", pane, "-o", pane + ".png"} +
                        settings) == 0);
        }
        QFile::remove(folder.filePath("Two.java"));
        for (const QString& pane : panes) {
            REQUIRE(runBare(*this, {"render", "two.stillpoint", "--pane", pane, "-o", "again.png"}) == 0);
            CHECK_MESSAGE((read("again.png") == read(pane + ".png")), pane.toStdString());
        }
        REQUIRE(runBare(*this, {"run", "two.stillpoint", "--set", "collector=copying"}) == 0);
        CHECK(out == "done 1\n");
        CHECK(err.contains("a new run"));
    }

    TEST_CASE_FIXTURE(Shell, "a recording that is cut short or damaged opens up to there, and says so") {
        REQUIRE(run({"run", "busy-heap", "--set", "clock=stepped", "--for", "4000", "--record", "a",
                     "--report", "r.json"}) == 0);
        const nlohmann::json whole = report()["safepoints"];
        QByteArray bytes = read("a");
        std::size_t before = 0;
        for (const int percent : {40, 70, 95}) {
            write("cut", bytes.left(bytes.size() * percent / 100));
            REQUIRE(run({"run", "cut", "--report", "r.json"}) == 0);
            CHECK(err.contains("cut is cut short"));
            const nlohmann::json part = report()["safepoints"];
            CHECK(std::exchange(before, part.size()) < part.size());
            CHECK(std::equal(part.begin(), part.end(), whole.begin()));
        }
        write("cut", bytes.left(100));
        CHECK(run({"run", "cut"}) == 2);
        CHECK(err.contains("cut short before its first event"));
        write("hurt", bytes.replace(bytes.size() / 2, 8, "12345678"));
        REQUIRE(run({"run", "hurt"}) == 0);
        CHECK(err.contains("opens up to there"));
    }

    TEST_CASE_FIXTURE(Shell, "a run that is killed leaves a recording, and never spoils an earlier one") {
        start({"run", "busy-heap", "--record", "a", "--set", "tick=1ms"});
        while (!QFile::exists(folder.filePath("a")) || read("a").size() < 8000) {
            QThread::msleep(20);
        }
        process.kill();
        process.waitForFinished();
        const QByteArray left = read("a");
        REQUIRE(run({"run", "a"}) == 0);
        CHECK(err.contains("cut short"));
        start({"run", "busy-heap", "--record", "a", "-Xlog:gc"});
        process.waitForReadyRead(300'000);
        process.kill();
        process.waitForFinished();
        CHECK(read("a") == left);
    }

    TEST_CASE_FIXTURE(Shell, "a recording of a newer format is refused by name") {
        write("new", "Stillpoint recording 2\nwhatever comes now");
        CHECK(run({"run", "new"}) == 2);
        CHECK(
            err ==
            "new: this recording has format version 2, and this Stillpoint reads up to 1; use a newer one\n");
    }

    TEST_CASE_FIXTURE(Shell, "the recordings of every released format open whole") {
        const QFileInfoList files = QDir{SOURCE_DIR "/tests/recordings"}.entryInfoList({"*.stillpoint"});
        CHECK(files.size() >= 3);
        for (const QFileInfo& file : files) {
            REQUIRE(run({"run", file.filePath(), "--report", "r.json"}) == 0);
            CHECK_FALSE(err.contains("warning"));
            const nlohmann::json expected =
                nlohmann::json::parse(read(file.dir().filePath(file.baseName() + ".json")).toStdString());
            for (const nlohmann::json& change : nlohmann::json::diff(expected, report())) {
                CHECK_MESSAGE(change["op"] == "add", change.dump());
            }
            CHECK(run({"render", file.filePath(), "-o", "picture.png"}) == 0);
        }
    }

    TEST_CASE_FIXTURE(Jdk,
                      "a Java program runs beside the real java, with its flags, and only when asked to") {
        write("Two.java", twoThreads);
        REQUIRE(run({"compare", "Two.java", "--hotspot", "-Xmx20m", "-Xmn10m", "-XX:+AlwaysPreTouch",
                     "-Da=b c", "--report", "r.json"}) == 0);
        CHECK(out.contains("java -XX:+AlwaysPreTouch -XX:+UseSerialGC -Xms20m -Xmx20m -Xmn10m -Da=b c Two"));
        const nlohmann::json runs = report()["runs"];
        REQUIRE(runs.size() == 2);
        CHECK(runs[1]["variant"] == "HotSpot");
        for (const nlohmann::json& one : runs) {
            CHECK(one["collections"].front()["kind"] == "young");
            CHECK(one["collections"].back()["kind"] == "full");
            CHECK(one["collections"].size() >= 4);
        }
        CHECK(run({"compare", "counted-loop", "--hotspot"}) == 2);
        CHECK(err.contains("only a Java program"));
        CHECK(runBare(*this, {"compare", "java-arrays", "--hotspot"}) == 2);
        CHECK(err.contains("there is no java"));
    }

    TEST_CASE_FIXTURE(Shell, "a run's log and its recording come out the same side by side") {
        write("s.json", R"({"vm": {"clock": "live"}, "threads": [{"script": ["gc", "gc young", "gc"]}]})");
        REQUIRE(run({"run", "s.json", "--record", "live", "-Xlog:gc,safepoint:file=gc.log"}) == 0);
        REQUIRE(run({"compare", "live", "--with", "gc.log"}) == 0);
        const QList<QByteArray> rows = out.split('\n');
        CHECK(rows.value(1).simplified().mid(4) == rows.value(2).simplified().mid(6));
        REQUIRE(run({"run", "counted-loop", "--record", "stepped"}) == 0);
        CHECK(run({"compare", "gc.log", "--with", "stepped"}) == 2);
        CHECK(err.contains("its times are ticks"));
        CHECK(run({"run", "gc.log"}) == 2);
        CHECK(err.contains("stillpoint log"));
    }
}

} // namespace
