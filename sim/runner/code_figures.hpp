#pragma once

#include "core/exec/x86/disassembler.hpp"
#include "core/vm/run_tables.hpp"
#include "sim/scenario/scenario.hpp"

namespace stillpoint {

/// What a live run of this setup would execute, or null on a system that allows no generated code.
[[nodiscard]] std::shared_ptr<const MachineListing> machineCodeOf(const Setup& setup);

/// What one tier makes of one method.
struct CodeFigures {
    /// Without machine code in the tables, those figures are 0, and the time leaves out generating it.
    CodeFigures(const RunTables& tables, CodeId code);

    /// Compiles the method afresh, as a thread of that tier would have it, and keeps the quickest of a few tries.
    static CodeFigures measure(Setup setup, MethodId method, Tier threadTier, Tier tier);

    std::int64_t instructions = 0;
    std::int64_t polls = 0;
    std::int64_t removed = 0;
    std::int64_t keptForDebugInfo = 0;
    std::int64_t machineInstructions = 0;
    TableSize maps;
    TableSize debugInfo;
    Time compileTime = 0; ///< in nanoseconds
};

} // namespace stillpoint
