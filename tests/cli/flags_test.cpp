#include "tests/cli/shell.hpp"

#include <csignal>

namespace {

constexpr const char* collectsOnce =
    R"({"threads": [{"name": "main", "script": ["print 'one'", "gc", "print 'two'"]}]})";

TEST_CASE_FIXTURE(Shell, "java's flags stand anywhere, and --set has the last word") {
    write("s.json", collectsOnce);
    REQUIRE(run({"run", "-Xmx20m", "--set", "heap=40M", "s.json", "-Xmn10m", "-Xlog:gc::none", "-Xbatch"}) ==
            0);
    CHECK(out.startsWith("Using Serial\none\nGC(0) Pause Full (System.gc()) 0M->0M(39M) "));
    CHECK(out.endsWith("ms\ntwo\n"));
    CHECK(err.startsWith("warning: -Xbatch: this flag is not modelled"));
    CHECK(run({"run", "s.json", "--report", "-Dashed.json"}) == 0);
    CHECK(read("-Dashed.json").contains("completed"));
}

TEST_CASE_FIXTURE(Shell, "every command that takes --set refuses another collector") {
    for (const char* command : {"run", "compare", "sweep", "check", "explore"}) {
        CHECK(run({command, "counted-loop", "-XX:+UseG1GC"}) == 2);
        CHECK(err.contains("would change the result"));
    }
    CHECK(run({"-XX:+UseG1GC"}) == 2);
    CHECK(err.contains("would change the result"));
    CHECK(run({"lessons", "-Xmx20m"}) == 2);
    write("s.json", collectsOnce);
    CHECK(run({"check", "s.json", "-Xlog:gc"}) == 0);
    CHECK(err.contains("check writes no log"));
}

TEST_CASE_FIXTURE(Shell, "a log goes to a file, but not over the scenario") {
    write("s.json", collectsOnce);
    REQUIRE(run({"run", "s.json", "-Xlog:gc,safepoint:file=gc.log"}) == 0);
    CHECK(out == "one\ntwo\n");
    CHECK(read("gc.log").count('\n') == 3);
    CHECK(run({"run", "s.json", "-Xloggc:s.json"}) == 2);
    CHECK(read("s.json") == collectsOnce);
    CHECK(run({"run", "s.json", "-Xlog:gc:file=missing/gc.log"}) == 2);
    CHECK(out.isEmpty());
}

TEST_CASE_FIXTURE(Shell, "the log is printed while the program runs") {
    write("s.json",
          R"({"vm": {"clock": "live"}, "threads": [{"name": "main", "script": ["gc", "sleep 1000000"]}]})");
    start({"run", "s.json", "-Xlog:safepoint"});
    CHECK(process.waitForReadyRead(60'000));
    kill(static_cast<pid_t>(process.processId()), SIGINT);
    CHECK(finish() == 0);
    CHECK(out.contains("Safepoint \"GenCollectFull\""));
}

} // namespace
