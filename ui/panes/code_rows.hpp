// One method as rows of text, at each level.
#pragma once

#include "core/vm/run_tables.hpp"

#include <QString>

namespace stillpoint {

struct CodeRow {
    /// In order of importance: a line shows the last that applies.
    enum class Badge : std::uint8_t { None, Map, Unsafe, NoPoll, Safepoint };

    QString number;
    QString text;
    std::uint32_t line = 0;
    std::optional<std::uint32_t> pc; ///< unless it is a whole line; of a bytecode, its number
    Badge badge = Badge::None;
    Fate fate = Fate::Needed;
    std::uint32_t indent = 0;
    bool heading = false;
    QString note;
};

[[nodiscard]] std::vector<CodeRow> sourceRows(const CompiledMethod& code, const RunTables& tables);
/// None for a method that comes from no class file.
[[nodiscard]] std::vector<CodeRow> bytecodeRows(const CompiledMethod& code);
/// With what C2 removed left in, and marked.
[[nodiscard]] std::vector<CodeRow> instructionRows(const CompiledMethod& code, const RunTables& tables);
[[nodiscard]] std::vector<CodeRow> machineRows(const CompiledMethod& code, const RunTables& tables,
                                               const MachineListing& listing);

/// "rbx list".
[[nodiscard]] QStringList describePlaces(const std::vector<Placed>& places, const CompiledMethod& code);

} // namespace stillpoint
