// What the collectors and their parts are called in the window.

#pragma once

#include "sim/trace/world_state.hpp"

#include <QString>

namespace stillpoint {

[[nodiscard]] QString collectorName(CollectorKind kind);
[[nodiscard]] QString phaseName(Phase phase);
[[nodiscard]] QString rootKindName(RootKind kind);
/// One root, such as "worker's x" or "Statics: head".
[[nodiscard]] QString rootName(RootSlot slot, const WorldState& world);
[[nodiscard]] QString spaceName(SpaceId space, const HeapState& heap);
[[nodiscard]] QString bytesText(Address bytes);

} // namespace stillpoint
