// What things are called in the window.
#pragma once

#include "sim/trace/heap_state.hpp"
#include "sim/trace/history.hpp"
#include "ui/text/language.hpp"

namespace stillpoint {

/// "12 ticks" or "35 µs".
[[nodiscard]] QString formatTime(Time time, ClockKind clock);
/// The same without "ticks", where a heading gives the unit.
[[nodiscard]] QString formatShortTime(Time time, ClockKind clock);
/// With just enough digits to tell labels `step` apart.
[[nodiscard]] QString formatAxisTime(Time time, Time step, ClockKind clock);

[[nodiscard]] QString threadName(ThreadId thread, const RunTables& tables);
[[nodiscard]] QString tierName(Tier tier);
/// "interpreter", "C1" or "C2".
[[nodiscard]] QString shortTierName(Tier tier);
[[nodiscard]] QString operationName(Operation operation);
/// HotSpot's own name for an operation, by its index in the log.
[[nodiscard]] QString loggedName(const LoggedRun& log, std::uint32_t name);
/// Such as "a counted loop has no safepoint".
[[nodiscard]] QString delayName(Delay delay);
[[nodiscard]] QString modeName(SuspensionMode mode);
[[nodiscard]] QString modeSummary(SuspensionMode mode);

/// "rbx" or "slot 2".
[[nodiscard]] QString locationName(Location location);
/// "A" if the scenario named it, or else "#5".
[[nodiscard]] QString objectLabel(ObjectId id, const HeapState& heap);
/// "Node" or "byte[48]".
[[nodiscard]] QString typeName(const ObjectView& object, const RunTables& tables);
[[nodiscard]] QString fieldName(const ObjectView& object, std::uint32_t offset, const RunTables& tables);

} // namespace stillpoint
