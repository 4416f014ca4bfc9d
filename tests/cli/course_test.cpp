// Exploring, printing worksheets and marking.

#include "tests/cli/shell.hpp"

#include <QDir>

#include <sys/stat.h>

namespace {

constexpr const char* race = SOURCE_DIR "/tests/scenarios/races/write-barrier.json";

constexpr const char* assignment =
    R"({"params": {"n": 1}, "threads": [{"name": "t", "script": ["work $n", "print 'done'"]}],
    "challenge": {"task": "Be slow.", "may": ["n", "schedule"], "goal": {"duration": {"atLeast": 50}}}})";

QByteArray solution(const QByteArray& members, const QByteArray& scenario = "a.json") {
    return R"({"solution": 1, "tickCosts": 1, "scenario": ")" + scenario + R"(", )" + members + "}";
}

struct Class : Shell {
    Class() { QDir{folder.path()}.mkpath("in/late"); }

    /// By file.
    std::map<std::string, nlohmann::json> grade(const QString& file) {
        REQUIRE(run({"grade", file, "in", "--report", "r.json", "--csv", "r.csv", "--within", "3s"}) == 0);
        std::map<std::string, nlohmann::json> marks;
        const nlohmann::json all = report()["marks"];
        for (const nlohmann::json& mark : all) {
            marks[mark["file"]] = mark;
        }
        return marks;
    }
};

TEST_CASE_FIXTURE(Shell, "explore saves a schedule that replays, and overwrites nothing unasked") {
    write("write-barrier-schedule.json", "mine");
    REQUIRE(run({"explore", race, "--set", "disable=write-barrier", "--within", "5min"}) == 1);
    CHECK(out.contains("0 forced switches: all 1"));
    CHECK(out.contains("a stale reference"));
    CHECK(read("write-barrier-schedule.json") == "mine");
    CHECK(run({"run", "write-barrier-schedule-2.json"}) == 1);
    CHECK(err.startsWith("corrupted"));
    CHECK(run({"render", "write-barrier-schedule-2.json", "-o", "end.svg"}) == 0);
    CHECK(run({"compare", "write-barrier-schedule-2.json"}) == 2);
    CHECK(err.contains("this is a solution"));

    CHECK(run({"explore", race, "--switches", "1", "--random", "20", "-o", "none.json"}) == 0);
    CHECK(out.contains("none of them fails"));
    CHECK_FALSE(QFile::exists(folder.filePath("none.json")));
}

TEST_CASE_FIXTURE(Class, "grade replays each file against the assignment, and one bad file spoils no other") {
    write("a.json", assignment);
    write("in/right.json", solution(R"J("student": "=SUM(A1)", "set": {"n": 60})J"));
    write("in/late/right.json",
          "\xEF\xBB\xBF" + solution("\"student\": \"韩\\\"梅\",\r\n\"SET\": {\"n\": \"70\"}"));
    write("in/wrong.json", solution(R"("set": {"n": 2})"));
    write("in/own-scenario.json", solution(R"("source": "{\"threads\": [{\"script\": [\"work 99\"]}]}")"));
    write("in/claims.json", solution(R"("verdict": "correct")"));
    write("in/forbidden.json", solution(R"("set": {"n": 60, "heap": "1G"})"));
    write("in/frozen.json",
          solution(R"("set": {"n": 9}, "moves": [{"at": 1, "do": "freeze", "thread": "t"}])"));
    write("in/no-thread.json", solution(R"("moves": [{"at": 1, "do": "freeze", "thread": "u"}])"));
    write("in/another.json", solution(R"("set": {})", "b.json"));
    write("in/newer.json", R"({"solution": 2})");
    write("in/other-costs.json", R"({"solution": 1, "tickCosts": 7, "scenario": "a.json"})");
    write("in/cut.json", solution("\"set\": {}").left(30));
    write("in/essay.docx", QByteArray{"PK\0\xFF", 4});
    write("in/.hidden", "");
    REQUIRE(mkfifo(qPrintable(folder.filePath("in/pipe")), 0600) == 0);

    std::map<std::string, std::string> verdicts;
    for (const auto& [file, mark] : grade("a.json")) {
        verdicts[file] = mark["verdict"];
    }
    CHECK(verdicts == std::map<std::string, std::string>{{"right.json", "correct"},
                                                         {"late/right.json", "correct"},
                                                         {"wrong.json", "wrong"},
                                                         {"own-scenario.json", "wrong"},
                                                         {"claims.json", "invalid"},
                                                         {"forbidden.json", "invalid"},
                                                         {"frozen.json", "timed-out"},
                                                         {"no-thread.json", "invalid"},
                                                         {"another.json", "invalid"},
                                                         {"newer.json", "invalid"},
                                                         {"other-costs.json", "invalid"},
                                                         {"cut.json", "invalid"},
                                                         {"essay.docx", "invalid"},
                                                         {"pipe", "timed-out"}});
    CHECK(read("r.csv").contains(R"J("right.json","'=SUM(A1)",correct,1,1)J"));
    CHECK(read("r.csv").contains(R"("韩""梅")"));
    CHECK(out.endsWith("2 correct, 2 wrong, 8 invalid, 2 timed-out\n"));

    const auto marks = read("r.csv");
    CHECK(run({"grade", "a.json", "inn", "--csv", "r.csv"}) == 2);
    CHECK(err.contains("inn: there is no such folder"));
    CHECK(read("r.csv") == marks);
}

// The answers follow from the printed sheet. Handed-in worksheets depend on this deal never changing.
TEST_CASE_FIXTURE(Class, "a worksheet is marked against the heap that the student's name deals") {
    const QByteArray answers = R"("answers": {
        "A:order": "-", "A:chunkStart": "32", "A:chunkSize": "24",
        "B:order": "1", "B:chunkStart": "-", "B:chunkSize": "-",
        "C:order": "5", "C:chunkStart": "-", "C:chunkSize": "-",
        "D:order": "-", "D:chunkStart": "120", "D:chunkSize": "24",
        "E:order": "4", "E:chunkStart": "-", "E:chunkSize": "-",
        "F:order": "3", "F:chunkStart": "-", "F:chunkSize": "-",
        "G:order": "2", "G:chunkStart": "-", "G:chunkSize": "-",
        "H:order": "6", "H:chunkStart": "-", "H:chunkSize": "-"})";
    write("in/a.json", solution(R"("student": "Student 1", )" + answers, "trace-a-sweep"));
    write("in/b.json",
          solution(R"("student": "ＳＴＵＤＥＮＴ　１", )" + QByteArray{answers}.replace("\"1\"", "\" １\""),
                   "trace-a-sweep"));
    write("in/copied.json",
          solution(R"("student": "student 2", "set": {"deal": 1}, )" + answers, "trace-a-sweep"));
    write("in/nameless.json", solution(answers, "trace-a-sweep"));
    write("in/blank.json", solution(R"("student": "student 3")", "trace-a-sweep"));
    auto marks = grade("trace-a-sweep");
    CHECK(marks["a.json"]["score"] == 24);
    CHECK(marks["b.json"]["verdict"] == "correct");
    CHECK(marks["b.json"]["detail"] == "the same name is in a.json");
    CHECK(marks["copied.json"]["verdict"] == "wrong");
    CHECK(marks["nameless.json"]["verdict"] == "invalid");
    CHECK(marks["blank.json"]["score"] == 0);
}

TEST_CASE_FIXTURE(Shell, "worksheet prints a page for each student, and the key apart") {
    write("class.txt", "\xEF\xBB\xBFstudent 1\r\n\r\n  学生二 \r<b>x</b>");
    REQUIRE(run({"worksheet", "trace-a-copy", "--students", "class.txt", "-o", "w.pdf"}) == 0);
    CHECK(read("w.pdf").count("/Type /Page\n") == 3);
    CHECK(read("w-key.pdf").count("/Type /Page\n") == 3);
    CHECK(read("w-key.pdf").size() > read("w.pdf").size());

    const QByteArray earlier = read("w.pdf");
    for (const auto& [list, cause] : {std::pair{"Ann\nann", "class.txt:2:1: \"ann\" is listed twice"},
                                      {"\xD5\xC5\xC8\xFD", "not UTF-8"},
                                      {"\n", "no names"}}) {
        write("class.txt", list);
        CHECK(run({"worksheet", "trace-a-copy", "--students", "class.txt", "-o", "w.pdf"}) == 2);
        CHECK(err.contains(cause));
    }
    CHECK(run({"worksheet", "trace-a-copy", "-o", "w.pdf"}) == 2);
    write("s.json", R"({"threads": [{"script": ["work 1"]}]})");
    CHECK(run({"worksheet", "s.json", "-o", "w.pdf"}) == 2);
    CHECK(err.contains("needs a collection"));
    CHECK(read("w.pdf") == earlier);
}

} // namespace
