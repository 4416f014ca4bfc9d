#pragma once

#include "sim/trace/tally.hpp"

#include <string>

namespace stillpoint {

/// Why a run that failed did so, in English. For a stale reference it is the whole chain, on several lines.
[[nodiscard]] std::string describeFailure(const Tally& tally);
[[nodiscard]] std::string_view exceptionName(Failure failure);
/// Such as " (worker, line 4)", or nothing.
[[nodiscard]] std::string describePlace(Site site, const RunTables& tables);

} // namespace stillpoint
