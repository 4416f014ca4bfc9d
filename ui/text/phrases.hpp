#pragma once

#include "ui/text/narration.hpp"
#include "ui/text/wording.hpp"

namespace stillpoint {

/// One moment of a run, and the pieces of rich text that captions about it are made from.
class Phrases {
public:
    Phrases(const WorldState& world, Time now)
        : world_{world}, latest_{world.latest.value_or(Event{.what = event::Gap{}})},
          pause_{world.threads.pause.value_or(Pause{})}, now_{now} {}

    [[nodiscard]] const WorldState& world() const { return world_; }
    [[nodiscard]] const RunTables& tables() const { return world_.tables(); }
    [[nodiscard]] const Event& latest() const { return latest_; }
    [[nodiscard]] const Pause& pause() const { return pause_; }
    [[nodiscard]] Time now() const { return now_; }

    [[nodiscard]] QString name(ThreadId thread) const { return stressed(threadName(thread, tables())); }
    /// The thread that recorded the latest event.
    [[nodiscard]] QString actor() const { return name(latest_.thread); }
    [[nodiscard]] QString time(Time duration) const { return formatTime(duration, tables().clock); }
    [[nodiscard]] QString line(Site site) const {
        return QString::number(site.known() ? tables().lineOf(site) : 1);
    }
    [[nodiscard]] QString method(CodeId code) const {
        return stressed(toQt(tables().code[code].method().name) + "()");
    }
    [[nodiscard]] QString object(Ref ref) const {
        return stressed(objectLabel(world_.heap.idAt(ref), world_.heap));
    }

private:
    const WorldState& world_;
    Event latest_;
    Pause pause_;
    Time now_;
};

// Each tells of the latest event if it is of its own kind, and is otherwise empty.
[[nodiscard]] QString narrateHeap(const Phrases& phrases);
[[nodiscard]] QString narrateCollection(const Phrases& phrases);
[[nodiscard]] QString narrateRoots(const Phrases& phrases);
[[nodiscard]] QString narrateOperation(const Phrases& phrases);
[[nodiscard]] QString narrateThread(const Phrases& phrases);

} // namespace stillpoint
