#include "sim/exchange/log/jvm_log.hpp"
#include "tests/unit/flagged.hpp"

namespace stillpoint::testing {

namespace {

TEST_SUITE_BEGIN("log");

/// A run's log, with the program's own output among it.
struct Logged {
    Logged(std::string_view scenario, const std::string& flags, const std::string& list = {})
        : setup{setUpWithFlags(scenario, flags, list)}, run{Run::start(setup)},
          tally{run->tables(), Tally::Keep::EveryPause} {
        using namespace std::chrono;
        const LoggedProcess process{sys_days{2027y / 1 / 7} + 20h, 8h, 42};
        JvmLog log{*tally.tables, setup.settings, process,
                   [this](const LogTarget& target, std::string_view line) {
                       (target.path.empty() ? lines : inFiles).emplace_back(line);
                   }};
        Driver driver{.onEvent = [&](const Event& event) {
            tally.add(event);
            log.add(event);
            if (const std::optional<std::string> line = outputOf(event, *setup.program)) {
                lines.push_back(*line);
            }
            return true;
        }};
        driver.drive(*run);
    }

    /// The lines, with T for each duration that has a decimal point.
    [[nodiscard]] std::string timeless() const {
        std::string text = joined(lines, "\n") + "\n";
        for (std::size_t at = 0; (at = text.find('.', at + 1)) != std::string::npos;) {
            const std::size_t start = text.find_last_not_of("0123456789", at - 1) + 1;
            if (start < at) {
                text.replace(start, text.find_first_not_of("0123456789", at + 1) - start, "T");
                at = start;
            }
        }
        return text;
    }

    Setup setup;
    std::unique_ptr<Run> run;
    Tally tally;
    Names lines;
    Names inFiles;
};

constexpr const char* ageing = R"("a = new byte[262144]", "b = new byte[4194304]", "print 'before'",
    "c = new byte[4194304]", "print 'after'")";

TEST_CASE("lines come between the program's own, under either clock") {
    for (const std::string clock : {"clock=stepped", "clock=live"}) {
        const Logged logged{oneThread(std::string{ageing} + R"(, "gc")"),
                            textbookHeap + std::string{"-verbose:gc"}, clock};
        CHECK(logged.timeless() == R"([Ts][info][gc] Using Serial
before
[Ts][info][gc] GC(0) Pause Young (Allocation Failure) 4M->4M(19M) Tms
after
[Ts][info][gc] GC(1) Pause Full (System.gc()) 8M->8M(19M) Tms
)");
    }
}

TEST_CASE("gc* adds the start, the phases, the generations and the heap at the end") {
    const Logged logged{oneThread(R"("a = new byte[262144]", "gc young", "gc")"),
                        textbookHeap + std::string{"-Xlog:gc*,gc+age=trace::tags"}};
    CHECK(logged.timeless().starts_with(R"([gc] Using Serial
[gc,start] GC(0) Pause Young (WhiteBox Initiated Young GC)
[gc,age  ] GC(0) Desired survivor size 524288 bytes, new threshold 15 (max threshold 15)
[gc,age  ] GC(0) Age table with threshold 15 (max threshold 15)
[gc,age  ] GC(0) - age   1:     262160 bytes,     262160 total
[gc,heap ] GC(0) DefNew: 256K(9216K)->256K(9216K) Eden: 256K(8192K)->0K(8192K) From: 0K(1024K)->256K(1024K)
[gc,heap ] GC(0) Tenured: 0K(10240K)->0K(10240K)
[gc      ] GC(0) Pause Young (WhiteBox Initiated Young GC) 0M->0M(19M) Tms
[gc,start] GC(1) Pause Full (System.gc())
[gc,phases,start] GC(1) Phase 1: Mark live objects
[gc,phases      ] GC(1) Phase 1: Mark live objects Tms
[gc,phases,start] GC(1) Phase 2: Compute new object addresses
)"));
    CHECK(logged.timeless().contains(
        "Phase 4: Move objects Tms\n[gc,heap        ] GC(1) DefNew: 256K(9216K)->0K"));
    CHECK(logged.lines.back().starts_with("[gc,heap,exit   ]    the space 10240K,   2% used"));
}

TEST_CASE("JDK 8's details are those of the books") {
    const Logged logged{oneThread(ageing), textbookHeap + std::string{"-verbose:gc -XX:+PrintGCDetails "
                                                                      "-XX:+PrintTenuringDistribution"}};
    CHECK(logged.timeless() == R"(before
[GC (Allocation Failure) [DefNew
Desired survivor size 524288 bytes, new threshold 15 (max 15)
- age   1:     262160 bytes,     262160 total
: 4352K->256K(9216K), T secs] 4352K->4352K(19456K), T secs]
after
Heap
 def new generation   total 9216K, used 4352K [0x0000000000000200, 0x0000000000a00200, 0x0000000000a00200)
  eden space 8192K,  50% used [0x0000000000000200, 0x0000000000400210, 0x0000000000800200)
  from space 1024K,  25% used [0x0000000000900200, 0x0000000000940210, 0x0000000000a00200)
  to   space 1024K,   0% used [0x0000000000800200, 0x0000000000800200, 0x0000000000900200)
 tenured generation   total 10240K, used 4096K [0x0000000000a00200, 0x0000000001400200, 0x0000000001400200)
   the space 10240K,  40% used [0x0000000000a00200, 0x0000000000e00210, 0x0000000001400200)
)");
}

TEST_CASE("in JDK 8, a failed promotion shares its line with the full collection") {
    const std::string scenario =
        oneThread(R"("a = new byte[4194304]", "b = new byte[5242880]", "c = new byte[2097152]",
        "a = null", "d = new byte[4194304]")");
    CHECK(Logged{scenario, textbookHeap + std::string{"-XX:+PrintGCDetails"}}.timeless().contains(
        "[GC (Allocation Failure) [DefNew (promotion failed) : 7168K->7168K(9216K), T secs]"
        "[Tenured: 9216K->7168K(10240K), T secs] 11264K->7168K(19456K), T secs]\n"));
    CHECK(Logged{scenario, textbookHeap + std::string{"-XX:+PrintGC"}}.timeless() ==
          "[GC (Allocation Failure)  4096K->4096K(19456K), T secs]\n"
          "[GC (Allocation Failure)  11264K->7168K(19456K), T secs]\n");
    CHECK(Logged{scenario, textbookHeap + std::string{"-Xlog:gc*"}}.timeless().contains(
        "GC(1) Promotion failed"));
}

TEST_CASE("a safepoint's figures are those of the report") {
    const Logged logged{
        readSource("tests/scenarios/straggler.json"),
        "-Xlog:safepoint::none -XX:+PrintGCApplicationStoppedTime -XX:+PrintGCApplicationConcurrentTime",
        "tick=1us"};
    const Pause& pause = logged.tally.pauses.at(0);
    CHECK(
        logged.lines ==
        Names{std::format("Application time: 0.{:06}0 seconds", pause.requestedAt),
              std::format(
                  R"(Safepoint "GenCollectFull", Time since last: {}000 ns, Reaching safepoint: {}000 ns, )"
                  "At safepoint: {}000 ns, Total: {}000 ns",
                  pause.requestedAt, pause.reaching(), pause.total() - pause.reaching(), pause.total()),
              std::format("Total time for which application threads were stopped: 0.{:06}0 seconds, Stopping "
                          "threads took: 0.{:06}0 seconds",
                          pause.total(), pause.reaching())});
}

TEST_CASE("a handshake is no safepoint") {
    const std::string scenario = oneThread(R"("dump main")");
    CHECK(Logged{scenario, "-Xlog:safepoint"}.timeless().contains(R"(Safepoint "ThreadDump")"));
    CHECK(Logged{scenario, "-Xlog:safepoint", "model=jdk25"}.lines.empty());
}

TEST_CASE("a timeout names the late thread, once") {
    const std::string scenario = readSource("tests/scenarios/straggler.json");
    const Logged late{scenario, "-XX:+SafepointTimeout -XX:SafepointTimeoutDelay=20"};
    REQUIRE(late.lines.size() == 5);
    CHECK(late.lines[3].ends_with(R"([warning][safepoint] # "worker" runnable)"));
    CHECK(Logged{scenario, "-XX:+SafepointTimeout"}.lines.empty());
    CHECK(Logged{scenario, "-XX:SafepointTimeoutDelay=20"}.lines.empty());
}

TEST_CASE("each output has its own selection and decorators, which come in HotSpot's order") {
    const Logged logged{oneThread(R"("gc")"),
                        "-Xlog:gc:file=gc.log:tags,pid,um,utc,time -Xlog:all,gc*=off::l"};
    CHECK(logged.inFiles.at(0) ==
          "[2027-01-08T04:00:00.000+0800][2027-01-07T20:00:00.000+0000][0ms][42][gc] Using Serial");
    CHECK(logged.inFiles.size() == 2);
    REQUIRE(logged.lines.size() == 1);
    CHECK(logged.lines[0].starts_with("[info] Safepoint"));
    CHECK(Logged{oneThread(R"("gc")"), "-Xlog:gc -Xlog:disable"}.lines.empty());
}

TEST_CASE("a concurrent cycle has two pauses") {
    CHECK(Logged{oneThread(R"("gc")"), "-Xlog:gc::none", "collector=concurrent"}.timeless() ==
          R"(Using concurrent
GC(0) Concurrent Cycle
GC(0) Pause Initial Mark 0M->0M(0M) Tms
GC(0) Pause Remark 0M->0M(0M) Tms
GC(0) Concurrent Cycle 0M->0M(0M) Tms
)");
}

TEST_CASE("every collector's collections are logged, and logging changes nothing") {
    for (const std::string& collector : tracers()) {
        const std::string scenario = oneThread(R"({"repeat": 600, "do": ["n = new Node"]})");
        const Logged logged{scenario, "-Xlog:gc -XX:+PrintGCDetails", collector};
        const auto ends = [](const std::string& line) {
            return line.ends_with("ms") && !line.contains("mark ") && !line.contains("Mark ");
        };
        CHECK(std::ranges::count_if(logged.lines, ends) ==
              std::ranges::count_if(logged.tally.collections,
                                    [](const Collection& one) { return one.ended != never; }));
        CHECK(logged.tally.eventHash == measure(scenario, collector).tally.eventHash);
    }
}

TEST_SUITE_END();

} // namespace

} // namespace stillpoint::testing
