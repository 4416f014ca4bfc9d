// What can be said about a script's timing without running it.
#pragma once

#include "core/code/compile_options.hpp"
#include "core/code/program.hpp"
#include "core/platform/clock.hpp"

namespace stillpoint {

/// Whether the run would never end by itself.
[[nodiscard]] bool isEndless(const Program& program);

/// After how many ticks the threads' loops are all back at the same point: the number of different
/// phases at which a request can find them. A strip-mined loop is back there after a whole strip.
/// Loops that only wait or ask for collections do not count.
[[nodiscard]] Ticks loopPeriod(const Program& program, const CompileOptions& options);

} // namespace stillpoint
