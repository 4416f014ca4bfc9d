#include "tests/unit/support.hpp"

#include <boost/algorithm/string/replace.hpp>

namespace stillpoint::testing {
namespace {

TEST_SUITE_BEGIN("scenario");

std::string mistakeIn(std::string_view text, const std::string& list = {}) {
    try {
        static_cast<void>(setUp(text, list));
    } catch (const BadInput& mistake) {
        return mistake.what();
    }
    return "accepted";
}

/// The statement starts in column 27.
std::string mistakeInStatement(std::string_view statement) {
    return mistakeIn(std::format(
        R"({{"threads": [{{"script": ["{}"]}}], "classes": {{"Node": {{"refs": ["next"]}}}}}})", statement));
}

TEST_CASE("broken JSON gets its line, column and cause") {
    CHECK(mistakeIn("") == "test.json:1:1: the file is empty; a scenario is a JSON object with \"threads\"");
    CHECK(mistakeIn("{\n  \"threads\": [1, ]\n}") == "test.json:2:16: trailing comma before ]; remove it");
    CHECK(mistakeIn("{\"a\": 1\n \"b\": 2}") == "test.json:2:2: expected a comma or } before this");
    CHECK(mistakeIn("{\"a\": [\n") == "test.json:2:1: the file ends before the bracket on line 1 is closed");
    CHECK(mistakeIn("{\"a\": 1, /* c */ \"a\": 2}") ==
          "test.json:1:18: duplicate key \"a\"; keep one of the two");
    CHECK(mistakeIn("{\"线程\"：1}") ==
          "test.json:1:6: ： is full-width or typographic punctuation; type a plain :");
    CHECK(mistakeIn("{threads: []}") ==
          "test.json:1:2: this is not JSON; keys and texts go in double quotes");
    CHECK(mistakeIn("{\"title\": \"\xCF\xDF\xB3\xCC\"}") ==
          "test.json:1:11: this is not UTF-8 text; save the file with the UTF-8 encoding");
    CHECK(mistakeIn(std::string{"\xFF\xFE{\0}\0", 6}).ends_with("save the file with the UTF-8 encoding"));
    CHECK(mistakeIn(std::string(100'000, '[')) == "test.json:1:65: brackets are nested more than 64 deep");
}

TEST_CASE("an unknown name gets the nearest known one") {
    CHECK(mistakeIn(R"({"thraeds": []})") ==
          R"(test.json:1:2: unknown key "thraeds" in a scenario; did you mean "threads"?)");
    CHECK(mistakeIn(R"({"vm": {"suspention": "x"}})") ==
          R"(test.json:1:9: unknown setting "suspention"; did you mean "suspension"?)");
    CHECK(mistakeIn(R"({"vm": {"clock": "wall"}})") ==
          R"(test.json:1:18: unknown clock value "wall"; use stepped or live)");
    CHECK(mistakeIn(oneThread(""), "hep=1k") ==
          R"(--set hep=1k: unknown setting or parameter "hep"; did you mean "heap"?)");
}

TEST_CASE("a mistake in a statement is pointed at within it") {
    CHECK(mistakeInStatement("x = new Nod") ==
          R"(test.json:1:35: unknown class "Nod"; did you mean "Node"?)");
    CHECK(mistakeInStatement("wrok 3") ==
          R"(test.json:1:27: unknown statement "wrok"; did you mean "work"?)");
    CHECK(mistakeInStatement("work 1.5") ==
          R"(test.json:1:32: the number of ticks must be a whole number from 0 to 1000000000000, not "1.5")");
    CHECK(mistakeInStatement("x = y").starts_with(
        R"(test.json:1:31: "y" is not a static, and is read before it is set)"));
    CHECK(mistakeInStatement("x =") == "test.json:1:30: the statement ends too soon; expected a variable");
    CHECK(mistakeInStatement("x ＝ null") ==
          "test.json:1:29: ＝ is full-width or typographic punctuation; type a plain =");
    CHECK(mistakeInStatement("await s") ==
          R"(test.json:1:33: nothing would end this wait: no script has "signal s")");
    CHECK(mistakeInStatement("System.gc();") == R"(test.json:1:27: a script has no System.gc; write "gc")");
    CHECK(mistakeInStatement("Node x = new Node()").ends_with(R"(leave out "Node")"));
    CHECK(mistakeInStatement("work $n").starts_with(R"(test.json:1:32: unknown parameter "n")"));
}

TEST_CASE("what cannot run is refused before it runs") {
    const auto says = [](const std::string& mistake, std::string_view cause) {
        return mistake.contains(cause);
    };
    CHECK(says(mistakeIn(oneThread("", R"("version": 2,)")), "format version 2"));
    CHECK(says(mistakeIn(oneThread(R"({"repeat": 3e9, "do": []})")), R"("index": "long")"));
    CHECK(
        says(mistakeIn(oneThread(R"({"repeat": 0, "do": ["x = null"]}, "use x")")), "read before it is set"));
    CHECK(says(mistakeIn(oneThread("", R"("objects": [{"class": "byte[3000]", "space": "eden"}],)")),
               "eden has 2176"));
    CHECK(says(mistakeIn(oneThread("", R"("objects": [{"class": "Node", "size": 20}],)")), "multiple of 8"));
    CHECK(says(mistakeIn(R"({"threads": [{"count": 5000, "script": []}]})"), "from 0 to 1024"));
    CHECK(says(mistakeIn(R"({"threads": []})"), "at least one thread"));
    CHECK(says(mistakeIn(oneThread(""), "heap=1T"), "must be a size"));
    CHECK(says(mistakeIn(oneThread(""), "collector=coping"), "did you mean \"copying\""));
    CHECK(says(mistakeIn(oneThread("", R"("variants": {"big": {"heap": "huge"}},)")), "must be a size"));
}

TEST_CASE("a file as people save it gives the same run as a clean one") {
    const std::string clean = readSource("tests/scenarios/straggler.json");
    const auto changed = [&](std::string_view from, std::string_view to) {
        REQUIRE(clean.contains(from));
        return boost::replace_all_copy(clean, from, to);
    };
    for (const std::string& variant :
         {"\xEF\xBB\xBF" + clean, changed("\n", "\r\n"), changed("\n", " // a comment\n"),
          changed("poll-page", "Poll-Page"), changed("\"vm\"", "\"VM\""), changed("\"8k\"", "\"8 KB\""),
          changed("\"8k\"", "8192"), changed("80", "\"80\""), changed("list = new Node", "list=new  Node();"),
          changed("list", "链表")}) {
        CHECK(measure(variant).tally.eventHash == measure(clean).tally.eventHash);
    }
}

TEST_CASE("parameters fill in scripts, counts and settings") {
    constexpr std::string_view scenario =
        R"({"params": {"n": {"value": 2, "min": 1, "max": 9}, "size": "16k"}, "vm": {"heap": "$size"},
        "threads": [{"name": "t", "count": "$n", "script": ["print '$n for $$5'"]}]})";
    CHECK(measure(scenario, "n=3").output == Names(3, "3 for $5"));
    CHECK(setUp(scenario).settings.vm.heap.bytes == 16384);
    CHECK(mistakeIn(scenario, "n=10") == R"(--set n=10: n must be a whole number from 1 to 9, not "10")");
}

TEST_CASE("declared objects take their places in order, with their own sizes and holes") {
    const Measurement run = measure(oneThread(
        "",
        R"("objects": [{"name": "O", "class": "Node", "space": "old"}, {"name": "S", "class": "Node", "space": "survivor", "age": 3},
        {"name": "A", "class": "Node", "size": 64}, {"hole": 8}, {"name": "B", "class": "int[3]"}],)"));
    CHECK(run.tally.survivors == Names{"A", "B", "S", "O"});
    const Program& program = *run.setup.program;
    CHECK(program.classes[program.objects[2].classId].sizeFor(0) == 64);
    CHECK(program.objects[3].holeBefore == 8);
}

TEST_CASE("the manual lists the settings as the table has them") {
    CHECK(readSource("docs/scenarios.md").contains(describeSettings()));
}

TEST_SUITE_END();

} // namespace
} // namespace stillpoint::testing
