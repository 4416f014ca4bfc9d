// A run in words, for a terminal.
#pragma once

#include "sim/exchange/failure.hpp"
#include "sim/scenario/settings.hpp"
#include "sim/trace/tally.hpp"

namespace stillpoint {

[[nodiscard]] std::string summaryOf(const Tally& tally, const Settings& settings);
/// The stacks that a thread dump found.
[[nodiscard]] std::string describeDump(const Pause& pause, const RunTables& tables);
/// "12 ticks" or "35 µs".
[[nodiscard]] std::string describeTime(Time time, const RunTables& tables);

} // namespace stillpoint
