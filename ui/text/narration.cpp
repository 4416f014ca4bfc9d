#include "ui/text/narration.hpp"

#include "ui/paint/theme.hpp"
#include "ui/text/phrases.hpp"

namespace stillpoint {
namespace {

QString beforeAnyPause() {
    return Ui::tr("The threads are running. No collection has been requested.");
}

QString narrateWait(const Phrases& phrases) {
    const ThreadsState& state = phrases.world().threads;
    std::vector<ThreadId> late;
    for (ThreadId thread = 0; thread < state.threads.size(); ++thread) {
        if (state.isLate(thread)) {
            late.push_back(thread);
        }
    }
    const QString waited = phrases.time(phrases.pause().reaching(phrases.now()));
    if (late.size() == 2) {
        return Ui::tr("After %1, the VM thread is still waiting for %2 and %3.")
            .arg(waited, phrases.name(late[0]), phrases.name(late[1]));
    }
    if (late.size() != 1) {
        return Ui::tr("After %1, the VM thread is still waiting for %2 of %3 threads.")
            .arg(waited)
            .arg(late.size())
            .arg(state.threads.size());
    }
    const ThreadView& thread = state.threads[late[0]];
    const Delay delay = delayAt(thread.site, state.reasonOf(late[0]), phrases.tables());
    const LoopVerdict* loop =
        state.reasonOf(late[0]) == Reason::None ? phrases.tables().pollFreeLoopAt(thread.site) : nullptr;
    const QString who = phrases.pause().isHandshake() ? Ui::tr("the VM thread") : Ui::tr("everyone");
    if (delay == Delay::NextPoll) {
        return Ui::tr("After %1, %2 is still waiting for %3 to reach a safepoint.")
            .arg(waited, who, phrases.name(late[0]));
    }
    return Ui::tr("After %1, %2 is still waiting for %3, on line %4: %5.")
        .arg(waited, who, phrases.name(late[0]),
             loop != nullptr ? QString::number(loop->line) : phrases.line(thread.site), delayName(delay));
}

} // namespace

QString stressed(const QString& text) {
    return QString{"<b style='color:%1'>%2</b>"}.arg(theme::late.name(), text.toHtmlEscaped());
}

QString narrate(const WorldState& world, Time now) {
    const Phrases phrases{world, now};
    const std::optional<Event>& latest = world.latest;
    // A long wait is the story, whatever small thing happened last.
    if (world.threads.waiting() &&
        (!latest || latest->time < now || latest->is<event::ObjectPlaced, event::FieldStored>())) {
        return narrateWait(phrases);
    }
    if (!latest) {
        return beforeAnyPause();
    }
    const QString told = narrateThread(phrases) + narrateOperation(phrases) + narrateHeap(phrases) +
                         narrateCollection(phrases) + narrateRoots(phrases);
    const bool past = latest->time < now && world.tables().clock == ClockKind::Stepped && !told.isEmpty();
    return past ? Ui::tr("%1 (That was at tick %2.)").arg(told, QString::number(latest->time)) : told;
}

QString narrateLatestPause(const WorldState& world, Time now) {
    if (world.threads.outcome || world.threads.inPause()) {
        return narrate(world, now);
    }
    const Phrases phrases{world, now};
    const Pause& pause = phrases.pause();
    if (!world.tables().collector.traits().traces && pause.number == 0) {
        return Ui::tr(
            "The threads are running. Each frees an object when it drops the last reference to it.");
    }
    if (pause.number == 0) {
        return beforeAnyPause();
    }
    const Arrival* last = pause.straggler();
    const QString waited = last != nullptr
                               ? Ui::tr("Pause %1 waited %2 for %3.")
                                     .arg(QString::number(pause.number), phrases.time(pause.reaching()),
                                          phrases.name(last->thread))
                               : Ui::tr("Pause %1 found every thread already safe.").arg(pause.number);
    return waited + " " +
           (pause.deferred
                ? Ui::tr("Its collection was put off.")
                : Ui::tr("The %1 then took %2.")
                      .arg(operationName(pause.operation()), phrases.time(pause.total() - pause.reaching())));
}

} // namespace stillpoint
