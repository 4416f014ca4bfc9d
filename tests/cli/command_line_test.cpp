#include "tests/cli/shell.hpp"

#include <QImage>
#include <QXmlStreamReader>

#include <csignal>

namespace {

constexpr const char* straggler = SOURCE_DIR "/tests/scenarios/straggler.json";

TEST_CASE_FIXTURE(Shell, "a safepoint that is never reached is diagnosed, with cures to paste") {
    write("s.json", R"({"threads": [{"name": "my thread", "script": [{"retry": "forever", "do": ["work 3"]}]},
                                    {"name": "main", "script": ["sleep 5", "dump 'my thread'", "exit"]}]})");
    REQUIRE(run({"run", "s.json", "--for", "200", "--report", "r.json"}) == 0);
    CHECK(err.contains("reason: exception-loop"));
    CHECK(err.contains("try --set exceptionEdges=polled"));
    CHECK(err.contains("try --set addPolls='my thread:1'"));
    CHECK(report()["unreachedSafepoint"]["straggler"]["reason"] == "exception-loop");
    REQUIRE(run({"run", "s.json", "--set", "addPolls=my thread:1"}) == 0);
    CHECK(out == "\"my thread\" running\n    at my thread, line 1 (c2)\n");
}

TEST_CASE_FIXTURE(Shell, "sweep has a row for each spacing") {
    REQUIRE(run({"sweep", "poll-spacing", "--every", "5,50", "--report", "r.json"}) == 0);
    CHECK(out.count('\n') == 3);
    CHECK(report()["runs"].size() == 2);
    CHECK(run({"sweep", "poll-spacing", "--every", "0"}) == 2);
}

TEST_CASE_FIXTURE(Shell, "run writes the report") {
    REQUIRE(run({"run", straggler, "--report", "r.json"}) == 0);
    const nlohmann::json first = report();
    CHECK(first["version"] == 1);
    CHECK(first["outcome"] == "completed");
    CHECK(first["unit"] == "ticks");
    CHECK(first["survivors"] == nlohmann::json{"A", "B"});
    CHECK(first["collections"][0]["kind"] == "full");
    const nlohmann::json& safepoint = first["safepoints"][0];
    CHECK(safepoint["operation"] == "FullCollection");
    CHECK(
        safepoint["straggler"] ==
        nlohmann::json{{"thread", "worker"}, {"method", "worker"}, {"line", 4}, {"reason", "counted-loop"}});
    CHECK(safepoint["total"] ==
          safepoint["reaching"].get<int>() + first["collections"][0]["pause"].get<int>());
    CHECK(safepoint["arrivals"][0]["held"] == first["collections"][0]["pause"]);
    CHECK(err.contains("waiting for worker (worker, line 4)"));

    REQUIRE(run({"run", "--set", "index=long", straggler, "--report", "r.json"}) == 0);
    CHECK(report()["safepoints"][0]["reaching"].get<int>() * 10 <= safepoint["reaching"]);
    REQUIRE(run({"run", straggler, "--report", "r.json"}) == 0);
    CHECK(report()["eventHash"] == first["eventHash"]);
}

TEST_CASE_FIXTURE(Shell, "--for ends an endless program under both clocks") {
    REQUIRE(run({"run", "busy-heap", "--set", "clock=stepped", "--for", "3s", "--report", "r.json"}) == 0);
    CHECK(report()["outcome"] == "stopped");
    CHECK(report()["duration"] >= 500);
    REQUIRE(run({"run", "busy-heap", "--for", "50ms", "--report", "r.json"}) == 0);
    CHECK(report()["unit"] == "ns");
    CHECK_FALSE(report().contains("eventHash"));
}

TEST_CASE_FIXTURE(Shell, "Ctrl-C stops a run and still reports it") {
    write("loop.json", R"({"threads": [{"script": [{"repeat": "forever", "do": ["print 'tick'"]}]}]})");
    start({"run", "loop.json", "--report", "r.json"});
    REQUIRE(process.waitForReadyRead(300'000));
    kill(static_cast<pid_t>(process.processId()), SIGINT);
    CHECK(finish() == 0);
    CHECK(report()["outcome"] == "stopped");
}

TEST_CASE_FIXTURE(Shell, "a program that fails exits with 1, and bad input with 2") {
    write("null.json", R"({"threads": [{"script": ["print 'hello'", "x = null", "use x"]}]})");
    CHECK(run({"run", "null.json"}) == 1);
    CHECK(out == "hello\n");

    write("my broken.json", "{\n  \"threads\": [{\"script\": [\"wrok 3\"]}]\n}");
    write("r.json", "{}");
    CHECK(run({"run", "my broken.json", "--report", "r.json"}) == 2);
    CHECK(err == "my broken.json:2:28: unknown statement \"wrok\"; did you mean \"work\"?\n");
    CHECK(read("r.json") == "{}");

    CHECK(run({"rnu", "null.json"}) == 2);
    CHECK(err.contains(R"(did you mean "run"?)"));
    CHECK(run({"run", "nowhere.json"}) == 2);
    CHECK(run({"run", straggler, "--frobnicate"}) == 2);
    CHECK(run({"run", straggler, "--for", "soon"}) == 2);
    CHECK(run({"run", straggler, "--report", "no/such/folder.json"}) == 2);
}

TEST_CASE_FIXTURE(Shell, "a report never replaces the scenario that it is about") {
    const QByteArray scenario = R"({"threads": [{"script": []}]})";
    write("mine.json", scenario);
    CHECK(run({"run", "mine.json", "--report", "./mine.json"}) == 2);
    CHECK(read("mine.json") == scenario);
}

TEST_CASE_FIXTURE(Shell, "a report can go down a pipe") {
    REQUIRE(run({"run", straggler, "--report", "/dev/stdout"}) == 0);
    CHECK(nlohmann::json::parse(out.toStdString())["outcome"] == "completed");
}

TEST_CASE_FIXTURE(Shell, "compare reports a run for each variant of each round") {
    REQUIRE(run({"compare", "voluntary-vs-preemptive", "--report", "r.json"}) == 0);
    CHECK(report()["runs"].size() == 12);
    REQUIRE(run({"compare", straggler, "--vary", "index=int, long", "--vary", "model=jdk8,jdk25", "--report",
                 "r.json"}) == 0);
    const nlohmann::json runs = report()["runs"];
    REQUIRE(runs.size() == 4);
    CHECK(runs[2]["variant"] == "index=long model=jdk8");
    CHECK(runs[2]["wait"]["max"] < runs[3]["wait"]["median"]);
}

TEST_CASE_FIXTURE(Shell, "check goes on past a bad file, and exits with the worst status") {
    CHECK(run({"check", straggler, "counted-loop"}) == 0);
    write("a.json", R"({"threads": [{"script": []}], "expect": {"safepoints": 1}})");
    CHECK(run({"check", "."}) == 1);
    write("0.json", "{");
    CHECK(run({"check", "."}) == 2);
    CHECK(out.contains("a.json: FAILED"));
}

TEST_CASE_FIXTURE(Shell, "render draws with no display, and users' text stays text") {
    write("tags.json", R"({"title": "<b>x</b> & y", "threads": [{"name": "</text>", "script": ["gc"]}]})");
    REQUIRE(run({"render", "tags.json", "-o", "a.png", "--size", "800x450", "--lang", "zh"}) == 0);
    CHECK(QImage::fromData(read("a.png")).size() == QSize{800, 450});
    REQUIRE(run({"render", "voluntary-vs-preemptive", "-o", "a.pdf"}) == 0);
    CHECK(read("a.pdf").startsWith("%PDF"));

    REQUIRE(run({"render", "tags.json", "-o", "a.svg", "--at", "2"}) == 0);
    QStringList texts;
    QXmlStreamReader svg{read("a.svg")};
    while (!svg.atEnd()) {
        if (svg.readNext() == QXmlStreamReader::Characters) {
            texts << svg.text().toString();
        }
    }
    CHECK_FALSE(svg.hasError());
    CHECK(texts.contains("<b>x</b> & y"));
    CHECK(texts.contains("</text>"));
    CHECK(run({"render", "tags.json", "-o", "a.gif"}) == 2);
}

TEST_CASE_FIXTURE(Shell, "render draws a stop, one pane, a stage and a handout") {
    REQUIRE(run({"render", "copying", "-o", "a.svg", "--stop", "1", "--pane", "heap", "--size", "700x200",
                 "--theme", "dark"}) == 0);
    CHECK((read("a.svg").contains(">Heap<") && !read("a.svg").contains(">Tracing<")));
    REQUIRE(run({"render", "copying", "-o", "a.svg", "--presenter"}) == 0);
    CHECK_FALSE(read("a.svg").contains("Request GC"));
    REQUIRE(run({"render", "voluntary-vs-preemptive", "-o", "a.pdf", "--handout"}) == 0);
    CHECK(read("a.pdf").count("/Type /Page\n") == 3);
    CHECK(run({"render", "copying", "-o", "a.png", "--handout"}) == 2);
    CHECK(run({"render", "copying", "-o", "a.png", "--stop", "99"}) == 2);
}

TEST_CASE_FIXTURE(Shell, "compare sets the collectors side by side") {
    REQUIRE(run({"compare", "busy-heap", "--set", "clock=stepped", "--vary",
                 "collector=mark-sweep,copying,refcount", "--report", "r.json"}) == 0);
    for (const char* heading : {"pauses", "throughput", "peak", "fragmentation"}) {
        CHECK(out.contains(heading));
    }
    const nlohmann::json runs = report()["runs"];
    CHECK(runs[0]["heap"]["fragmentation"] > 0);
    CHECK(runs[1]["heap"]["fragmentation"] == 0);
    CHECK(runs[1]["heap"]["reserve"] == 2048);
    CHECK(runs[2]["heap"]["countUpdates"] > 0);
}

TEST_CASE_FIXTURE(Shell, "with no display, the window points to run") {
    CHECK(run({}) == 2);
    CHECK(err.contains("stillpoint run"));
}

} // namespace
