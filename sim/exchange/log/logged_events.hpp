#pragma once

#include "sim/runner/playback.hpp"

namespace stillpoint {

/// Puts the lines of the log that the settings ask for among a run's events, as output of the VM thread.
/// They go there wherever the flags would have them written.
[[nodiscard]] Playback::Annotate logAmongEvents(const RunTables& tables, const Settings& settings);

} // namespace stillpoint
