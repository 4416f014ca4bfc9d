// Captions made from events, so that any scenario explains itself.
#pragma once

#include "sim/trace/world_state.hpp"

#include <QString>

namespace stillpoint {

/// What has just happened at this moment, and why, as rich text.
[[nodiscard]] QString narrate(const WorldState& world, Time now);

/// The latest pause in a sentence, for a live run that goes by too fast for more.
[[nodiscard]] QString narrateLatestPause(const WorldState& world, Time now);

/// Of a JVM's log: the pause at this moment or the last before it, and at the end, the whole.
[[nodiscard]] QString narrateLog(const LoggedRun& log, const WorldState& world);

/// A user's text, made safe to put in rich text, and stressed.
[[nodiscard]] QString stressed(const QString& text);

} // namespace stillpoint
