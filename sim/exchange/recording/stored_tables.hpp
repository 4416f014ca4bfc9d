// The head of a recording: its recipe, and the tables that its events refer to.
//
// The compiled code is stored, and not made again from the source, since another version's compiler or class
// library would number it differently.
#pragma once

#include "sim/exchange/recording/recorded.hpp"

namespace stillpoint {

[[nodiscard]] std::string writeHead(const Recipe& recipe, const RunTables& tables);
/// Null if the bytes are something else.
[[nodiscard]] std::shared_ptr<RunTables> readHead(const std::string& bytes, Recipe& recipe);

} // namespace stillpoint
