#include "sim/runner/code_figures.hpp"

#include "core/platform/live_clock.hpp"
#include "core/vm/vm.hpp"
#include "sim/runner/stepped_clock.hpp"

namespace stillpoint {

namespace {

/// Nothing is run.
std::shared_ptr<const RunTables> compileFor(ClockKind kind, Setup setup) {
    LiveClock live{setup.settings.tick, setup.program->declaredThreads()};
    SteppedClock stepped{0};
    setup.settings.vm.detail = {};
    return Vm{kind == ClockKind::Live ? static_cast<Clock&>(live) : stepped, setup.program, setup.settings.vm}
        .tables();
}

std::shared_ptr<const RunTables> compileAsFarAsAllowed(const Setup& setup) {
    try {
        return compileFor(ClockKind::Live, setup);
    } catch (const std::runtime_error&) { // the system allows no generated code
        return compileFor(ClockKind::Stepped, setup);
    }
}

} // namespace

std::shared_ptr<const MachineListing> machineCodeOf(const Setup& setup) {
    return compileAsFarAsAllowed(setup)->machineCode;
}

CodeFigures CodeFigures::measure(Setup setup, MethodId method, Tier threadTier, Tier tier) {
    const auto alone = std::make_shared<Program>(*setup.program);
    alone->threads = {{.method = method, .tier = threadTier}};
    setup.program = alone;
    std::vector<CodeFigures> tries;
    for (int attempt = 0; attempt < 3; ++attempt) {
        const std::shared_ptr<const RunTables> tables = compileAsFarAsAllowed(setup);
        tries.emplace_back(*tables, tables->code.families().front().version(tier));
    }
    return std::ranges::min(tries, {}, &CodeFigures::compileTime);
}

CodeFigures::CodeFigures(const RunTables& tables, CodeId code) {
    const CompiledMethod& method = tables.code[code];
    instructions = std::ssize(method.instructions());
    polls = std::ranges::count(method.instructions(), Op::Poll, &Instruction::op);
    removed = std::ranges::count(method.fates(), Fate::Removed);
    keptForDebugInfo = std::ranges::count(method.fates(), Fate::KeptForDebugInfo);
    maps = method.mapSize();
    debugInfo = method.debugInfoSize();
    compileTime = method.isCompiled() ? method.compileTime() : 0;
    if (tables.machineCode && method.isCompiled()) {
        compileTime += tables.machineCode->generationTime[code];
        machineInstructions = std::ranges::count_if(
            x86::disassemble(*tables.machineCode, code),
            [](const x86::MachineInstruction& one) { return one.range.kind != CodeRange::Kind::Padding; });
    }
}

} // namespace stillpoint
