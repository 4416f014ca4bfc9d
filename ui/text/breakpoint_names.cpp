#include "ui/text/breakpoint_names.hpp"

#include "ui/text/wording.hpp"

namespace stillpoint {

std::vector<std::pair<Anchor, QString>> eventKinds() {
    return {{Anchor::Requested, Ui::tr("a safepoint is requested")},
            {Anchor::Stopped, Ui::tr("a thread stops")},
            {Anchor::Held, Ui::tr("a thread is held")},
            {Anchor::Missed, Ui::tr("a signal misses")},
            {Anchor::Reached, Ui::tr("every thread is safe")},
            {Anchor::Released, Ui::tr("the threads resume")},
            {Anchor::Native, Ui::tr("a thread enters native code")},
            {Anchor::Blocked, Ui::tr("a thread blocks")},
            {Anchor::Deoptimized, Ui::tr("a frame is deoptimized")},
            {Anchor::Printed, Ui::tr("a thread prints")},
            {Anchor::Allocated, Ui::tr("an object is allocated")},
            {Anchor::Stored, Ui::tr("a reference is stored")},
            {Anchor::Phase, Ui::tr("a phase begins")},
            {Anchor::Marked, Ui::tr("an object is marked")},
            {Anchor::Moved, Ui::tr("an object moves")},
            {Anchor::Promoted, Ui::tr("an object is promoted")},
            {Anchor::Freed, Ui::tr("an object goes on the free list")},
            {Anchor::Reference, Ui::tr("a reference object is settled")},
            {Anchor::Collected, Ui::tr("a collection ends")}};
}

QString breakpointName(const Breakpoint& breakpoint, const WorldState& world) {
    if (const auto* line = std::get_if<Line>(&breakpoint)) {
        return Ui::tr("line %1 of %2()")
            .arg(QString::number(line->second), toQt(world.tables().program->methods[line->first].name));
    }
    for (const auto& [kind, name] : eventKinds()) {
        if (breakpoint == Breakpoint{kind}) {
            return name;
        }
    }
    return Ui::tr("something happens to %1").arg(objectLabel(std::get<ObjectId>(breakpoint), world.heap));
}

} // namespace stillpoint
