#include "tests/unit/support.hpp"

namespace stillpoint::testing {
namespace {

TEST_SUITE_BEGIN("code");

using Lines = std::vector<std::uint32_t>;

CompiledMethod compile(std::string_view script, const std::string& list = {}) {
    const Setup setup = setUp(oneThread(script, R"("methods": {"m": []},)"), list);
    return CodeCache{*setup.program, setup.settings.vm.compile}.entryOf(0);
}

Lines pollLines(std::string_view script, const std::string& list = {}) {
    const CompiledMethod code = compile(script, list);
    Lines lines;
    for (const Instruction& instruction : code.instructions()) {
        if (instruction.op == Op::Poll) {
            lines.push_back(instruction.line);
        }
    }
    return lines;
}

/// The map at the first instruction of that kind, as "location:variable".
Names mapAtFirst(Op op, const CompiledMethod& code) {
    const auto pc =
        std::ranges::find(code.instructions(), op, &Instruction::op) - code.instructions().begin();
    const OopMap* map = code.mapAt(static_cast<std::uint32_t>(pc));
    if (map == nullptr) {
        return {"no map"};
    }
    Names names;
    for (const auto& [variable, location] : map->entries) {
        names.push_back(fmt::format("{}:{}",
                                    location.inRegister ? variableRegisters[location.index].name : "slot",
                                    code.method().variables[variable].name));
    }
    return names;
}

constexpr std::string_view intLoop = R"({"repeat": 9, "do": ["work 1"]})";
constexpr std::string_view longLoop = R"({"repeat": 9, "index": "long", "do": ["work 1"]})";

TEST_CASE("C1 polls at back edges and returns, and C2 drops the poll of a counted loop") {
    CHECK(pollLines(intLoop, "tier=c1") == Lines{1, 3});
    CHECK(pollLines(intLoop, "tier=c2") == Lines{3});
    CHECK(pollLines(intLoop, "countedLoopPolls=every") == Lines{1, 3});
    CHECK(pollLines(R"({"repeat": "forever", "do": ["work 1"]})") == Lines{1, 3});
}

TEST_CASE("a long index keeps the poll under jdk8 and not under jdk25") {
    CHECK(pollLines(longLoop, "model=jdk8") == Lines{1, 3});
    CHECK(pollLines(longLoop, "model=jdk25") == Lines{3});
    CHECK(pollLines(longLoop, "longLoops=polled model=jdk25") == Lines{1, 3});
}

TEST_CASE("C2 drops the poll of a loop that is sure to call") {
    CHECK(pollLines(R"({"repeat": "forever", "do": ["call m"]})") == Lines{3});
    CHECK(pollLines(R"({"repeat": "forever", "do": [{"repeat": 0, "do": ["call m"]}]})") == Lines{1, 4});
}

TEST_CASE("where any instruction will do, there are no polls") {
    CHECK(pollLines(intLoop, "tier=interpreter model=jdk8").empty());
    CHECK(pollLines(intLoop, "tier=interpreter model=jdk25") == Lines{1, 3});
    CHECK(pollLines(longLoop, "suspension=preempt-anywhere").empty());
}

TEST_CASE("the first three modes have the same sites") {
    CHECK(pollLines(longLoop, "suspension=poll-flag") == pollLines(longLoop, "suspension=poll-page"));
    CHECK(pollLines(longLoop, "suspension=preempt") == pollLines(longLoop, "suspension=poll-page"));
}

TEST_CASE("a strip-mined loop polls once for each strip") {
    const std::string scenario = oneThread(R"({"repeat": 100, "do": ["work 1"]})");
    CHECK(measure(scenario, "countedLoopPolls=strip-mined stripLength=10").tally.polls == 10 + 1);
}

TEST_CASE("a compiled frame has a map only where it may stop") {
    constexpr std::string_view script = R"("a = new Node", "work 2", "call m", "use a")";
    CHECK(mapAtFirst(Op::Work, compile(script)) == Names{"no map"});
    CHECK(mapAtFirst(Op::Poll, compile(script)) == Names{"rbx:a"});
    CHECK(mapAtFirst(Op::Call, compile(script)) == Names{"slot:a"});
    CHECK(mapAtFirst(Op::Work, compile(script, "suspension=preempt-anywhere")) == Names{"rbx:a"});
    CHECK(mapAtFirst(Op::Work, compile(script, "tier=interpreter")) == Names{"slot:a"});
}

TEST_CASE("with liveness, only compiled maps leave out a local that is not read again") {
    constexpr std::string_view script = R"("a = new Node", "b = new Node", "gc", "use b")";
    CHECK(mapAtFirst(Op::Request, compile(script)) == Names{"rbx:a", "r12:b"});
    CHECK(mapAtFirst(Op::Request, compile(script, "liveness=true")) == Names{"r12:b"});
    CHECK(mapAtFirst(Op::Request, compile(script, "liveness=true tier=interpreter")) ==
          Names{"slot:a", "slot:b"});
}

TEST_CASE("a local that the next iteration reads is live at the back edge") {
    constexpr std::string_view script = R"("a = new Node", {"repeat": "forever", "do": ["use a", "work 1"]})";
    CHECK(mapAtFirst(Op::Poll, compile(script, "liveness=true")) == Names{"rbx:a"});
}

TEST_CASE("a value in flight within a statement is in the map") {
    CHECK(mapAtFirst(Op::Request, compile(R"("a = new Node", "a.next = new Node", "gc")")) == Names{"rbx:a"});
    const CompiledMethod code = compile(R"("a = null", "a.next.other = new Node")");
    CHECK(mapAtFirst(Op::New, code) == Names{"rbx:a", "r12:tmp"});
}

TEST_CASE("a class carries the runs of its reference fields") {
    const ClassInfo info = ClassInfo::instance("Pair", {"first", "second"});
    REQUIRE(info.referenceMap.size() == 1);
    CHECK(info.referenceMap[0].offset == 12);
    CHECK(info.referenceMap[0].count == 2);
    CHECK(info.sizeFor(0) == 24);
}

TEST_SUITE_END();

} // namespace
} // namespace stillpoint::testing
