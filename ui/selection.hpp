#pragma once

#include "sim/trace/world_state.hpp"

namespace stillpoint {

/// What the user has picked. Each pane marks whatever it has to do with that.
struct Selection {
    ObjectId object = 0;
    std::optional<ThreadId> thread;
    Site line; ///< any instruction of it

    /// An object brings with it the thread and the line that made it.
    static Selection of(ObjectId id, const HeapState& heap) {
        const ObjectView* object = heap.recall(id);
        return object == nullptr || object->maker == vmThreadId
                   ? Selection{id}
                   : Selection{id, object->maker, object->madeAt};
    }

    /// The picked object, or else those that the picked line has made.
    [[nodiscard]] bool covers(ObjectId id, const ObjectView& view, const RunTables& tables) const {
        return object != 0 ? id == object
                           : line.known() && view.madeAt.known() &&
                                 lineAt(view.madeAt, tables) == lineAt(line, tables);
    }

    static Line lineAt(Site site, const RunTables& tables) {
        return {tables.methodOf(site), tables.lineOf(site)};
    }
};

} // namespace stillpoint
