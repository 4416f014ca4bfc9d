// A scenario's Java program, on the user's own `java`.
//
// That is no simulation: the program can do whatever the user can. So call this only when the user asks for it.
#pragma once

#include "sim/exchange/recording/recorded.hpp"

namespace stillpoint {

/// What asks HotSpot for Serial with the same heap, and for each other setting that is not at its default.
[[nodiscard]] std::vector<std::string> javaFlagsFor(const Settings& settings);

/// Its log, up to the program's end, or to `limit`, or to when it was cancelled. Throws BadInput.
[[nodiscard]] Recorded runOnHotSpot(const Scenario& scenario, const Assignments& overrides, Time limit,
                                    const std::atomic<bool>& cancelled);

} // namespace stillpoint
