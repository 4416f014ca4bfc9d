#include "sim/runner/code_figures.hpp"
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
        names.push_back(std::format("{}:{}",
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

TEST_CASE("C2 polls at a backward exception edge under jdk25 only, and C1 always") {
    constexpr std::string_view retry = R"({"retry": 9, "do": ["work 1"]})";
    CHECK(pollLines(retry, "model=jdk8") == Lines{4});
    CHECK(pollLines(retry, "model=jdk8 countedLoopPolls=every") == Lines{4});
    CHECK(pollLines(retry, "model=jdk25") == Lines{1, 4});
    CHECK(pollLines(retry, "tier=c1") == Lines{1, 4});
}

TEST_CASE("a poll can be added to any line, and removed from any") {
    CHECK(pollLines(intLoop, "addPolls=main:1") == Lines{1, 3});
    CHECK(pollLines(intLoop, "addPolls=main:2,main:3") == Lines{2, 3});
    CHECK(pollLines(longLoop, "removePolls=main:1") == Lines{3});
    CHECK(pollLines(longLoop, "removePolls=main:1,main:3").empty());
    CHECK(measure(oneThread(intLoop), "addPolls=main:1").tally.polls == 9 + 1);
    CHECK_THROWS_WITH(compile(intLoop, "addPolls=main:4"), doctest::Contains("main has no line 4"));
    CHECK_THROWS_WITH(compile(intLoop, "addPolls=mian:1"), doctest::Contains("did you mean \"main\""));
    CHECK_THROWS_WITH(compile(intLoop, "addPolls=4"), doctest::Contains("such as worker:4"));
}

TEST_CASE("pollEvery spaces the polls, in straight code and in loops of any length, and loses no work") {
    for (const std::string script : {R"("work 1200")", R"({"repeat": 1200, "do": ["work 1"]})",
                                     R"({"repeat": 12, "do": ["work 70", "work 30"]})"}) {
        for (const int spacing : {1, 2, 10, 50}) {
            CAPTURE(script);
            CAPTURE(spacing);
            const Tally tally = measure(oneThread(script), std::format("pollEvery={}", spacing)).tally;
            CHECK(tally.polls == doctest::Approx(1200.0 / spacing).epsilon(0.1));
            CHECK(tally.duration == 1201);
        }
    }
}

TEST_CASE("tables are sized plain and as deltas") {
    TableSizer sizer;
    sizer.add(3, std::nullopt, {{0, {true, 0}}, {1, {true, 1}}}, 1);
    sizer.add(300, std::nullopt, {{0, {true, 0}}}, 3);
    CHECK(sizer.size().plain == 8 + (3 * 6));
    CHECK(sizer.size().delta == (1 + 1 + 4) + (2 + 1 + 2) + (2 * 2));

    constexpr std::string_view script = R"("a = new Node", "work 1000", "use a")";
    const CompiledMethod sparse = compile(script, "pollEvery=100");
    const CompiledMethod dense = compile(script, "pollEvery=10");
    CHECK(dense.mapSize().plain > 8 * sparse.mapSize().plain);
    CHECK(dense.mapSize().delta < dense.mapSize().plain / 2);
    CHECK(dense.debugInfoSize().plain > dense.mapSize().plain);
    CHECK(compile(script, "debugInfo=false").debugInfoSize().plain == 0);
}

TEST_CASE("C2 removes dead computations, except those that a safepoint's debug information needs") {
    const auto fates = [](const std::string& list) {
        const CompiledMethod code = compile(
            R"("sum = 0", "used = 0", {"repeat": 9, "index": "long", "do": ["sum += i", "spare = i * 3", "used += i"]}, "print used")",
            list);
        return std::vector{code.fates()[3], code.fates()[4], code.fates()[5]};
    };
    CHECK(fates("") == std::vector{Fate::KeptForDebugInfo, Fate::Removed, Fate::Needed});
    CHECK(fates("debugInfo=false") == std::vector{Fate::Removed, Fate::Removed, Fate::Needed});
    CHECK(fates("longLoops=counted") == std::vector{Fate::Removed, Fate::Removed, Fate::Needed});
    CHECK(fates("tier=c1") == std::vector{Fate::Needed, Fate::Needed, Fate::Needed});
}

TEST_CASE("a loop that has been emptied still lets time pass") {
    const Setup setup = setUp(oneThread(R"({"repeat": "forever", "do": ["x = 5"]})"));
    CHECK(Measurement::of(setup, {Duration{50}}).tally.outcome() == Outcome::Stopped);
}

TEST_CASE("debug information names numbers, which the OopMap does not") {
    const CompiledMethod code = compile(R"("a = new Node", "n = 7", "gc", "print n")");
    CHECK(mapAtFirst(Op::Request, code) == Names{"rbx:a"});
    CHECK(code.debugInfoAt(3)->values.size() == 2);
    CHECK(code.debugInfoAt(3)->bci == 3);
}

TEST_CASE("the machine code of a safepoint is the mode's") {
    const auto machineCode = [](const std::string& list) {
        const Setup setup = setUp(oneThread(""), list);
        Names mnemonics;
        for (const x86::MachineInstruction& one : x86::disassemble(*machineCodeOf(setup), 0)) {
            if (one.range.isInstruction()) {
                mnemonics.push_back(one.text.substr(0, one.text.find(' ')));
            }
        }
        return mnemonics;
    };
    CHECK(machineCode("suspension=poll-flag") == Names{"cmp", "jne", "ret"});
    CHECK(machineCode("suspension=poll-page") == Names{"movabs", "ret"});
    CHECK(machineCode("suspension=poll-page model=jdk25") == Names{"mov", "test", "ret"});
    CHECK(machineCode("suspension=preempt") == Names{"nop", "ret"});
    CHECK(machineCode("suspension=preempt-anywhere") == Names{"ret"});
}

TEST_CASE("each tier has its figures") {
    const Setup setup = setUp(oneThread(R"("x = 1", {"repeat": 9, "do": ["x += i"]})"));
    const CodeFigures c1 = CodeFigures::measure(setup, 0, Tier::C1, Tier::C1);
    const CodeFigures c2 = CodeFigures::measure(setup, 0, Tier::C2, Tier::C2);
    CHECK(c1.instructions == c2.instructions + 3);
    CHECK(c1.machineInstructions > c2.machineInstructions);
    CHECK(c2.compileTime > 0);
    CHECK(CodeFigures::measure(setup, 0, Tier::Interpreter, Tier::Interpreter).machineInstructions == 0);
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
