// Logs that come in, and the formats that go out.

#include "tests/cli/jdk.hpp"

#include <QRegularExpression>

namespace {

std::int64_t sumOver(const nlohmann::json& list, const char* key) {
    std::int64_t sum = 0;
    for (const nlohmann::json& item : list) {
        sum += item[key].get<std::int64_t>();
    }
    return sum;
}

std::int64_t sumOfMatches(const QString& text, const QString& pattern) {
    std::int64_t sum = 0;
    for (const QRegularExpressionMatch& match : QRegularExpression{pattern}.globalMatch(text)) {
        sum += match.captured(1).toLongLong();
    }
    return sum;
}

TEST_SUITE("exchange") {

    TEST_CASE_FIXTURE(Jdk, "a fresh log of the real java gives the figures that are in it") {
        write("Litter.java", "public class Litter { static Object kept; public static void main(String[] a) {"
                             "for (int i = 0; i < 100_000; ++i) { kept = new byte[1000]; } System.gc(); } }");
        compile({"Litter.java"});
        for (const char* collector : {"-XX:+UseSerialGC", "-XX:+UseParallelGC", "-XX:+UseG1GC"}) {
            for (const QString decorators : {"none", "time,level,tags", "timemillis,uptimenanos,pid,tid"}) {
                const QByteArray log =
                    tool("java", {collector, "-Xmx32m", "-Xlog:gc*,safepoint::" + decorators, "-cp",
                                  "classes", "Litter"})
                        .out;
                write("gc.log", log);
                INFO(log.toStdString());
                REQUIRE(run({"log", "gc.log", "--report", "r.json"}) == 0);
                const nlohmann::json found = report();
                CHECK(err.isEmpty());
                CHECK(std::ssize(found["safepoints"]) == log.count("Safepoint \""));
                CHECK(sumOver(found["safepoints"], "total") == sumOfMatches(log, R"(, Total: (\d+) ns)"));
                CHECK(sumOver(found["safepoints"], "reaching") ==
                      sumOfMatches(log, R"(Reaching safepoint: (\d+))"));
                CHECK(std::ssize(found["collections"]) ==
                      QString{log}.count(QRegularExpression{R"(\) Pause .*ms\n)"}));
                CHECK(found["collections"].back()["kind"] == "full");
                CHECK(found["safepoints"].back()["at"].is_null() == (decorators == "none"));
            }
        }
    }

    TEST_CASE_FIXTURE(Shell, "our own log reads back to the figures in our own report") {
        write("s.json", R"({"vm": {"clock": "live"}, "threads": [{"script": ["gc", "gc young", "gc"]}]})");
        REQUIRE(run({"run", "s.json", "-Xlog:gc,safepoint:file=gc.log", "--report", "r.json"}) == 0);
        const nlohmann::json own = report();
        REQUIRE(run({"log", "gc.log", "--report", "r.json"}) == 0);
        const nlohmann::json found = report();
        CHECK(found["safepoints"].size() == 3);
        CHECK(found["collections"].size() == 3);
        // A collection's line gives microseconds.
        CHECK(std::abs(sumOver(found["collections"], "pause") - sumOver(own["collections"], "pause")) <=
              3000);
        CHECK(sumOver(found["safepoints"], "total") == sumOver(own["safepoints"], "total"));
        CHECK(sumOver(found["safepoints"], "reaching") == sumOver(own["safepoints"], "reaching"));
    }

    TEST_CASE_FIXTURE(Shell, "a log with nothing to read says which flags write one, and loses no file") {
        write("gc.log", "Hello\nSafepoint \"\x1b[2JOp\", Time since la");
        write("r.json", "{}");
        CHECK(run({"log", "gc.log", "--report", "r.json"}) == 2);
        CHECK(err.contains("-Xlog:gc,safepoint"));
        CHECK(err.contains("1 safepoint line could not be read. The first is line 2:\n  Safepoint \" [2JOp"));
        CHECK(read("r.json") == "{}");
        CHECK(run({"log", "gc.log", "--report", "gc.log"}) == 2);
        CHECK(read("gc.log").startsWith("Hello"));
        CHECK(run({"log", "."}) == 2);
        CHECK(err.contains("cannot read it"));
    }

    TEST_CASE_FIXTURE(Shell, "a trace's spans nest, and its pauses are the report's") {
        for (const char* lesson : {"first-safepoint", "concurrent", "handshake"}) {
            REQUIRE(run({"run", lesson, "--for", "3000", "--trace", "t.json", "--report", "r.json"}) == 0);
            const nlohmann::json trace = nlohmann::json::parse(read("t.json").toStdString());
            std::map<int, std::vector<nlohmann::json>> open;
            std::int64_t paused = 0;
            for (std::int64_t now = 0; const nlohmann::json& event : trace["traceEvents"]) {
                std::vector<nlohmann::json>& stack = open[event.value("tid", 0)];
                CHECK(event.value("ts", now) >= now);
                now = event.value("ts", now);
                if (event["ph"] == "B") {
                    stack.push_back(event);
                } else if (event["ph"] == "E") {
                    REQUIRE_FALSE(stack.empty());
                    const bool safepoint = stack.back()["name"].get<std::string>().starts_with("safepoint: ");
                    paused += safepoint ? now - stack.back()["ts"].get<std::int64_t>() : 0;
                    stack.pop_back();
                }
            }
            CHECK(std::ranges::all_of(open, [](const auto& track) { return track.second.empty(); }));
            CHECK(paused == sumOver(report()["safepoints"], "total"));
        }
    }

    TEST_CASE_FIXTURE(Shell, "the tables have the report's rows, and a name is never a formula") {
        write("s.json", R"({"threads": [{"name": "=1+\"2\"", "script": ["gc"]}]})");
        REQUIRE(run({"run", "s.json", "--csv", "out.csv", "--report", "r.json"}) == 0);
        const nlohmann::json pause = report()["safepoints"][0];
        CHECK(read("out-safepoints.csv").toStdString() ==
              std::format("\uFEFFsafepoint,operation,cause,at,reaching,total,straggler,unit\r\n"
                          "1,{},\"explicit\",{},{},{},,ticks\r\n",
                          pause["operation"].dump(), pause["at"].dump(), pause["reaching"].dump(),
                          pause["total"].dump()));
        CHECK(read("out-arrivals.csv").contains("\r\n1,\"'=1+\"\"2\"\"\","));
        CHECK(read("out-collections.csv").contains("\r\n1,\"full\","));
    }
}

} // namespace
