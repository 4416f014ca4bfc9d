#pragma once

#include "sim/trace/breakpoint.hpp"
#include "ui/text/language.hpp"

namespace stillpoint {

/// The kinds of event that the window offers to break at, each with its name. The first few are about stopping.
[[nodiscard]] std::vector<std::pair<Anchor, QString>> eventKinds();
/// Such as "line 4 of worker()", as plain text.
[[nodiscard]] QString breakpointName(const Breakpoint& breakpoint, const WorldState& world);

} // namespace stillpoint
