// What there is to say about one object, as short lines of plain text.

#pragma once

#include "sim/trace/world_state.hpp"

#include <QString>

namespace stillpoint {

struct StoryLine {
    QString margin; ///< a time, an offset or a slot's number
    QString text;
    bool heading = false;
};
using Story = std::vector<StoryLine>;

/// The path from a root, and what the object alone keeps alive.
[[nodiscard]] Story whyAlive(ObjectId id, const WorldState& world);
[[nodiscard]] Story historyOf(const ObjectView& object, const WorldState& world);
[[nodiscard]] Story fieldsOf(const ObjectView& object, const WorldState& world);
/// Its class's reference map and method table.
[[nodiscard]] Story classOf(const ObjectView& object, const RunTables& tables);

} // namespace stillpoint
