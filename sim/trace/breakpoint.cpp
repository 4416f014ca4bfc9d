#include "sim/trace/breakpoint.hpp"

#include "sim/trace/stop_finder.hpp"

namespace stillpoint {

namespace {

bool comesTo(const Line& line, const Event& event, const RunTables& tables) {
    Site site;
    if (const auto* executed = event.as<event::Executed>()) {
        const Site at = executed->site;
        site = at.pc == 0 || tables.lineOf({at.code, at.pc - 1}) != tables.lineOf(at) ? at : Site{};
    } else if (const auto* change = event.as<event::StateChanged>();
               change != nullptr && !tables.detail.instructions && !isUnsafe(change->state)) {
        site = change->site;
    }
    return site.known() && Line{tables.methodOf(site), tables.lineOf(site)} == line;
}

bool happensTo(ObjectId id, const Event& event, const WorldState& world) {
    if (event.is<event::SpaceEmptied, event::UnmarkedFreed>()) {
        return std::ranges::binary_search(world.heap.work.freedTogether, id);
    }
    return isAboutObject(event) && world.subjectOf(event) == id;
}

} // namespace

bool hits(const Breakpoint& breakpoint, const Event& event, const WorldState& world) {
    if (const auto* line = std::get_if<Line>(&breakpoint)) {
        return comesTo(*line, event, world.tables());
    }
    const auto* kind = std::get_if<Anchor>(&breakpoint);
    return kind != nullptr ? isOfKind(event, *kind) : happensTo(std::get<ObjectId>(breakpoint), event, world);
}

} // namespace stillpoint
