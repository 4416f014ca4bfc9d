#pragma once

#include "core/vm/run_tables.hpp"

#include <QString>

namespace stillpoint {

/// One instruction of `code`, or of its source, as an assembler would list it. It is not translated.
[[nodiscard]] QString instructionText(const Instruction& instruction, const CompiledMethod& code,
                                      const RunTables& tables);

/// What those bits are, in a variable of that type.
[[nodiscard]] QString numberText(std::int64_t bits, Type type);

} // namespace stillpoint
