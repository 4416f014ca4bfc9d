#include "sim/exchange/log/log_findings.hpp"
#include "sim/exchange/log/log_reader.hpp"
#include "sim/exchange/log/logged_run.hpp"
#include "sim/exchange/side_by_side.hpp"
#include "tests/unit/support.hpp"

#include <sstream>

namespace stillpoint::testing {
namespace {

PauseLog logFrom(const std::string& text) {
    std::istringstream in{text};
    return readLog(in);
}

std::string safepointLine(std::string_view operation, Time reaching, Time since = 1000) {
    return std::format(R"(Safepoint "{}", Time since last: {} ns, Reaching safepoint: {} ns, )"
                       "At safepoint: 500 ns, Total: {} ns\n",
                       operation, since, reaching, reaching + 500);
}

std::string lessonsFor(const std::string& text) {
    const std::vector<LogFinding> findings = findingsIn(logFrom(text));
    return joined(findings | std::views::transform(&LogFinding::lesson), " ");
}

std::string timesOver(int count, const std::string& text) {
    return joined(std::views::repeat(text, count), "");
}

TEST_SUITE("log-reader") {

    TEST_CASE("a log's events add up to its figures, and name no straggler") {
        const std::string text = "GC(0) Pause Full (System.gc()) 70000M->40000M(99000M) 0.001ms\n" +
                                 safepointLine("GenCollectFull", 70) +
                                 timesOver(9000, safepointLine("Cleanup", 30));
        const Tally tally =
            Measurement::of(Side::of(eventsOf(LoggedRun{logFrom(text)}, "gc.log")).setup, {}).tally;
        CHECK(tally.safepoints() == 9001);
        CHECK(tally.paused == 570 + (9000 * 530));
        CHECK(PauseFigures{tally}.waits.back() == 70);
        CHECK(tally.straggler() == nullptr);
        REQUIRE(tally.collections.size() == 1);
        CHECK(tally.collections[0].usedAfter == Address{40000} << 20);
        CHECK(tally.collections[0].plan.kind == CollectionKind::Full);
    }

    TEST_CASE("a log that is cut from a longer one begins just before its first pause") {
        const auto startOf = [](const std::string& stamp) {
            return LoggedRun{logFrom(stamp + safepointLine("Cleanup", 500))}.start();
        };
        CHECK(startOf("[7000.000s]") == (7000 * second) - 1000);
        CHECK(startOf("[7.000s]") == 0);
    }

    TEST_CASE("a log without safepoint lines has pauses, but no waits") {
        const Recorded log =
            eventsOf(LoggedRun{logFrom("GC(0) Pause Young (G1) 7M->4M(9M) 2.000ms\n")}, "gc.log");
        const PauseFigures figures{Measurement::of(Side::of(log).setup, {}).tally};
        CHECK(figures.totals == std::vector{2 * millisecond});
        CHECK(figures.waits.empty());
    }

    TEST_CASE("every shape of safepoint line gives the same figures, however it is decorated") {
        const std::string start = R"(Safepoint "Op", Time since last: 7 ns, Reaching safepoint: 2000 ns, )";
        const std::string stopped = "Total time for which application threads were stopped: ";
        for (const std::string& line :
             {start + "At safepoint: 48000 ns, Total: 50000 ns",
              start + "Cleanup: 1 ns, At safepoint: 47999 ns, Total: 50000 ns",
              start + "Cleanup: 1 ns, At safepoint: 47998 ns, Leaving safepoint: 1 ns, Total: 50000 ns",
              start + "At safepoint: 47999 ns, Leaving safepoint: 1 ns, Total: 50000 ns, Threads: 0 "
                      "runnable, 9 total",
              stopped + "0.0000500 seconds, Stopping threads took: 0.0000020 seconds",
              stopped + "0,0000500 seconds, Stopping threads took: 0,0000020 seconds"}) {
            for (const char* prefix :
                 {"[1.500s][info][safepoint   ] ", "[1,500s] ", "[1500ms]", "[1500000000ns][77] ",
                  "[2027-01-07T10:00:00.000+0800][1799290000000ms][1500ms] ",
                  "1,500: ", "2027-01-07T10:00:00.000-0500: 1.500: ", "no newline[1.500s] "}) {
                for (const char* end : {"\n", "\r\n", ""}) {
                    const PauseLog log = logFrom("output\n" + (prefix + line) + end);
                    INFO(prefix, line);
                    REQUIRE(log.safepoints.size() == 1);
                    CHECK(log.safepoints[0].total == 50'000);
                    CHECK(log.safepoints[0].reaching == 2000);
                    CHECK(log.safepoints[0].at == 1'499'950'000);
                    CHECK(log.safepoints[0].line == 2);
                }
            }
        }
    }

    TEST_CASE("dates give the time between pauses, across zones, and a restart does not turn it back") {
        const std::string line = safepointLine("Op", 0);
        CHECK(logFrom("[2027-01-07T23:59:59.000+0000] " + line + "[2027-01-08T05:30:01.000+0530] " + line)
                  .safepoints[1]
                  .at == 1'999'999'500);
        CHECK(logFrom("[60.000s] " + line + "[1.000s] " + line).safepoints[1].at == 60'999'999'500);
        CHECK_FALSE(logFrom(line).timed);
    }

    TEST_CASE("a line that is cut short anywhere is never misread") {
        const std::string line = safepointLine("Op", 123'456);
        for (std::size_t length = std::string_view{"Safepoint \""}.size(); length + 1 < line.size();
             ++length) {
            const PauseLog log = logFrom(line + line.substr(0, length));
            CHECK(log.safepoints.size() == 1);
            CHECK(log.unreadable == 1);
            CHECK(log.firstUnreadable == line.substr(0, length));
        }
    }

    TEST_CASE("two records in a line are both read, and so is one after a very long line") {
        const std::string line = safepointLine("Op", 1);
        const PauseLog log =
            logFrom(std::string(3'000'000, 'x') + "\n" + line.substr(0, line.size() - 1) + line);
        REQUIRE(log.safepoints.size() == 2);
        CHECK(log.safepoints[1].line == 2);
    }

    TEST_CASE("a full pause within a young one is counted once, whatever ends its line") {
        const PauseLog log =
            logFrom("[1.000s] GC(5) Pause Full (Allocation Failure) 60M->9M(90M) 7.000ms\r"
                    "[1.000s] GC(4) Pause Young (Allocation Failure) 60M->9M(90M) 7.250ms\n");
        REQUIRE(log.collections.size() == 2);
        CHECK(log.collections[0].total == 250'000);
        CHECK(log.collections[1].total == 7'000'000);
        CHECK(log.collections[1].usedAfter == 9 << 20);
    }

    TEST_CASE("JDK 8's record is read over its lines, without the figures of its inner brackets") {
        const PauseLog log = logFrom(
            "2.000: [GC (Allocation Failure) 2.000: [DefNew\nDesired survivor size 8 bytes, new threshold 1\n"
            ": 80K->8K(90K), 0.0010000 secs] 180K->120K(290K), 0.0020000 secs] [Times: user=0.00, real=0.50 "
            "secs]\n"
            "2.002: Total time for which application threads were stopped: 0.0021000 seconds\n"
            "3.000: [GC concurrent-mark-end, 0.3000000 secs]\n");
        REQUIRE(log.collections.size() == 1);
        CHECK(log.collections[0].total == 2'000'000);
        CHECK(log.collections[0].usedBefore == 180 * 1024);
        REQUIRE(log.safepoints.size() == 1);
        CHECK(log.names[log.safepoints[0].name] == "Pause Young");
        CHECK(log.safepoints[0].reaching == PauseLog::unknown);
    }

    TEST_CASE("each trouble points to a lesson, and what only looks like it does not") {
        const std::string full = "GC(1) Pause Full (Allocation Failure) 9M->9M(10M) 5.000ms\n";
        CHECK(lessonsFor(safepointLine("Op", 10'000'000)) == "counted-loop");
        CHECK(lessonsFor(safepointLine("Op", 9'000'000)).empty());
        CHECK(lessonsFor(timesOver(20, safepointLine("RevokeBias", 9))) == "bias-storm");
        CHECK(lessonsFor(timesOver(20, safepointLine("RevokeBias", 9, 500'000'000))).empty());
        CHECK(lessonsFor("[1.000s] " + full + "[1.006s] " + full + "[1.012s] " + full) == "java-leak");
        CHECK(lessonsFor("[1.000s] " + full + "[2.000s] " + full + "[3.000s] " + full).empty());
        CHECK(lessonsFor(timesOver(3, "GC(1) Pause Full (System.gc()) 9M->9M(10M) 5.000ms\n")).empty());
        for (const char* name : {"counted-loop", "bias-storm", "java-leak"}) {
            CHECK(std::ranges::contains(namesOf(bundledLessons()), name));
        }
    }

    TEST_CASE("a straggler is named only if the log names it") {
        const std::string late = safepointLine("Op", 20'000'000);
        const PauseLog log =
            logFrom(late + "# Threads which did not reach the safepoint:\n# \"spinner\" #20\n" + late);
        CHECK(log.stragglers == std::map<std::int64_t, std::string>{{4, "spinner"}});
    }
}

} // namespace
} // namespace stillpoint::testing
