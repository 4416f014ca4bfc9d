#pragma once

#include "sim/scenario/lesson.hpp"
#include "sim/trace/world_state.hpp"

namespace stillpoint {

/// Where the user wants a run to halt: at a line, at a kind of event, or at whatever happens to an object.
using Breakpoint = std::variant<Line, Anchor, ObjectId>;

/// `world` has just seen the event. Live, a thread is seen on a line only when it stops or blocks there.
[[nodiscard]] bool hits(const Breakpoint& breakpoint, const Event& event, const WorldState& world);

} // namespace stillpoint
