#include "sim/runner/expectations.hpp"
#include "tests/unit/support.hpp"

namespace stillpoint::testing {
namespace {

TEST_SUITE_BEGIN("expectations");

Names failuresOf(std::string_view script, std::string_view expectation) {
    const Scenario scenario{oneThread(script, std::format("\n\"expect\": {},\n", expectation)), "test.json"};
    return test(scenario, scenario.lesson().expectations.at(0));
}

TEST_CASE("every bundled lesson does what it says") {
    REQUIRE(bundledLessons().front().name == "busy-heap");
    for (const BundledLesson& bundled : bundledLessons()) {
        CAPTURE(bundled.name);
        const Scenario scenario = Scenario::open(std::string{bundled.name});
        const Lesson& lesson = scenario.lesson();
        CHECK_FALSE(lesson.expectations.empty());
        for (const Expectation& expectation : lesson.expectations) {
            const Names failures = test(scenario, expectation);
            CHECK_MESSAGE(failures.empty(), (failures.empty() ? "" : failures.front()));
        }
    }
}

TEST_CASE("an expectation that does not hold says where and how") {
    CHECK(failuresOf(R"("gc")", R"({"safepoints": 2})") ==
          Names{"test.json:2:26: expected safepoints to be 2, but it was 1"});
    CHECK(failuresOf(R"("a = new Node as A")", R"({"survivors": []})") ==
          Names{"test.json:2:25: expected survivors to be [], but it was [A]"});
    CHECK(failuresOf(R"("print 'a'")", R"({"output": ["b"]})").size() == 1);
    CHECK(failuresOf(R"("gc")", R"({"straggler": "main"})").size() == 1);
}

TEST_CASE("a failure passes only if it is expected") {
    CHECK(failuresOf(R"("a = new byte[9000]")", "{}").size() == 1);
    CHECK(failuresOf(R"("a = new byte[9000]")", R"({"outcome": "out-of-memory"})").empty());
}

TEST_SUITE_END();

} // namespace
} // namespace stillpoint::testing
