#include "ui/text/narration.hpp"

#include "sim/exchange/summary.hpp"
#include "ui/paint/theme.hpp"
#include "ui/text/wording.hpp"

namespace stillpoint {
namespace {

class Narrator {
public:
    Narrator(const WorldState& world, Time now)
        : world_{world}, tables_{world.tables()}, pause_{world.threads.pause.value_or(Pause{})}, now_{now} {}

    QString narrate() {
        const std::optional<Event>& latest = world_.latest;
        // A long wait is the story, whatever small thing happened last.
        if (world_.threads.waiting() &&
            (!latest || latest->time < now_ || latest->is<event::ObjectPlaced, event::FieldStored>())) {
            return wait();
        }
        if (!latest) {
            return Ui::tr("The threads are running. No collection has been requested.");
        }
        thread_ = latest->thread;
        return std::visit([this](const auto& what) { return say(what); }, latest->what);
    }

    QString latestPause() {
        if (world_.threads.outcome || world_.threads.inPause()) {
            return narrate();
        }
        if (pause_.number == 0) {
            return Ui::tr("The threads are running. No collection has been requested.");
        }
        const Arrival* last = pause_.straggler();
        const QString waited =
            last != nullptr
                ? Ui::tr("Pause %1 waited %2 for %3.")
                      .arg(QString::number(pause_.number), time(pause_.reaching()), name(last->thread))
                : Ui::tr("Pause %1 found every thread already safe.").arg(pause_.number);
        const QString took = time(pause_.total() - pause_.reaching());
        return waited + " " +
               (pause_.kind() == CollectionKind::Young ? Ui::tr("The young collection then took %1.")
                                                       : Ui::tr("The full collection then took %1."))
                   .arg(took);
    }

private:
    [[nodiscard]] QString name(ThreadId thread) const { return stressed(threadName(thread, tables_)); }
    [[nodiscard]] QString time(Time duration) const { return formatTime(duration, tables_.clock); }
    [[nodiscard]] QString line(Site site) const {
        return QString::number(site.known() ? tables_.lineOf(site) : 1);
    }
    [[nodiscard]] QString object(Ref ref) const {
        return stressed(objectLabel(world_.heap.idAt(ref), world_.heap));
    }

    [[nodiscard]] QString root(RootSlot slot) const {
        const auto& stack = world_.roots.stacks[slot.thread];
        if (slot.kind == RootKind::Static) {
            return Ui::tr("the static %1").arg(stressed(toQt(tables_.program->statics[slot.index].name)));
        }
        if (slot.kind == RootKind::Frame && slot.depth < stack.size() && stack[slot.depth].site.known()) {
            const Site site = stack[slot.depth].site;
            const CompiledMethod& code = tables_.code[site.code];
            return Ui::tr("%1's variable %2 (in %3)")
                .arg(name(slot.thread), toQt(code.method().variables[slot.index].name).toHtmlEscaped(),
                     locationName(code.locationAt(site.pc, slot.index)));
        }
        return slot.kind == RootKind::Monitor ? Ui::tr("a monitor")
                                              : Ui::tr("%1's native handle").arg(name(slot.thread));
    }

    [[nodiscard]] QString wait() const {
        std::vector<ThreadId> late;
        for (ThreadId thread = 0; thread < world_.threads.threads.size(); ++thread) {
            if (world_.threads.isLate(thread)) {
                late.push_back(thread);
            }
        }
        const QString waited = time(pause_.reaching(now_));
        if (late.size() != 1) {
            return Ui::tr("After %1, the VM thread is still waiting for %2 of %3 threads.")
                .arg(waited)
                .arg(late.size())
                .arg(world_.threads.threads.size());
        }
        if (const LoopVerdict* loop = pollFreeLoopAt(world_.threads.threads[late[0]].site, tables_)) {
            return Ui::tr("After %1, everyone is still waiting for %2: its counted loop on line %3 has no "
                          "safepoint.")
                .arg(waited, name(late[0]), QString::number(loop->line));
        }
        return Ui::tr("After %1, everyone is still waiting for %2 to reach a safepoint.")
            .arg(waited, name(late[0]));
    }

    [[nodiscard]] QString stop(const event::StateChanged& change) const {
        const auto fill = [&](const QString& text) { return text.arg(name(thread_), line(change.site)); };
        switch (change.reason) {
        case Reason::PollFlag:
            return fill(Ui::tr("%1 finds its flag set at the poll on line %2, and stops itself."));
        case Reason::PollPage:
            return fill(Ui::tr("%1's poll on line %2 reads the protected page. The fault handler stops it."));
        case Reason::Interrupt:
            return fill(
                Ui::tr("The signal finds %1 on line %2, where there is an OopMap, so it is kept there."));
        case Reason::Trap: return fill(Ui::tr("%1 runs into the trap on line %2, and stops."));
        case Reason::Interpreter: return fill(Ui::tr("The interpreter stops %1 on line %2."));
        case Reason::VmCall: return fill(Ui::tr("%1 calls into the VM on line %2, and is stopped there."));
        default:
            return Ui::tr("%1 is ready to return to Java code, but is held until the pause is over.")
                .arg(name(thread_));
        }
    }

    [[nodiscard]] QString say(const event::StateChanged& change) const {
        switch (change.state) {
        case ThreadState::Stopped: return stop(change);
        case ThreadState::InNative:
            return Ui::tr("%1 enters native code: a safe region. The VM will not wait for it.")
                .arg(name(thread_));
        case ThreadState::Terminated:
            return Ui::tr("%1 ends. Its frames are no longer roots.").arg(name(thread_));
        default: break;
        }
        return (change.reason == Reason::Collection
                    ? Ui::tr("%1 hands a request to the VM thread, and blocks until the collection is over.")
                    : Ui::tr("%1 blocks. It touches no object meanwhile, so it counts as safe."))
            .arg(name(thread_));
    }

    [[nodiscard]] QString say(const event::SafepointRequested& request) const {
        QString why = Ui::tr("You asked for a collection.");
        if (request.cause != Cause::User) {
            why = (request.cause == Cause::Explicit ? Ui::tr("%1 asked for a collection.")
                                                    : Ui::tr("%1 found no room for a new object."))
                      .arg(name(request.requester));
        }
        switch (tables_.mode) {
        case SuspensionMode::PollFlag:
            return why + " " + Ui::tr("The VM thread sets every thread's flag, and waits.");
        case SuspensionMode::PollPage:
            return why + " " + Ui::tr("The VM thread arms the polling page, and waits.");
        default:
            return why + " " +
                   Ui::tr("The VM thread will interrupt each thread that is running compiled code.");
        }
    }

    [[nodiscard]] QString say(const event::InterruptSent& sent) const {
        return Ui::tr("The VM thread sends %1 a signal.").arg(name(sent.target));
    }

    [[nodiscard]] QString say(const event::InterruptMissed& missed) const {
        if (missed.why == Miss::OutsideCompiledCode) {
            return Ui::tr("A miss: the signal finds %1 in the VM's own code, so it is let go.")
                .arg(name(missed.target));
        }
        return (missed.why == Miss::NoSafepoint
                    ? Ui::tr("A miss: the signal finds %1 on line %2, between safepoints, so it is let go.")
                    : Ui::tr("A miss: the signal finds %1 halfway through an unsafe sequence on line %2, so "
                             "it is let go."))
            .arg(name(missed.target), line(missed.site));
    }

    [[nodiscard]] QString say(const event::TrapsPlanted& /*traps*/) const {
        return Ui::tr(
                   "Misses so far: %1. The VM thread gives up on luck, and plants a trap on every safepoint.")
            .arg(pause_.misses);
    }

    [[nodiscard]] QString say(const event::SafepointReached& /*reached*/) const {
        const Arrival* last = pause_.straggler();
        return last == nullptr
                   ? Ui::tr("Every thread was safe already. The collection can begin.")
                   : Ui::tr("Every thread is safe after %1; %2 was the last. The collection can begin.")
                         .arg(time(pause_.reaching()), name(last->thread));
    }

    [[nodiscard]] static QString say(const event::PhaseBegan& began) {
        switch (began.phase) {
        case Phase::Roots:
            return Ui::tr("Root enumeration: the collector reads the statics, each frame's OopMap, and the "
                          "native handles.");
        case Phase::Cards:
            return Ui::tr(
                "Next, the dirty cards: the only places where an old object can point at a young one.");
        case Phase::Copy:
            return Ui::tr("The collector scans the copies, and copies whatever they point at in turn.");
        case Phase::Mark:
            return Ui::tr(
                "Marking: the collector follows references from the roots to everything that they reach.");
        case Phase::Forward: return Ui::tr("Each marked object is given its new address. Nothing moves yet.");
        case Phase::Adjust: return Ui::tr("Every root and field is rewritten to the new addresses.");
        case Phase::Compact: break;
        }
        return Ui::tr("The objects slide together, leaving the free memory in one piece.");
    }

    [[nodiscard]] QString say(const event::RootFound& found) const {
        return Ui::tr("Found a root: %1 refers to %2.").arg(root(found.slot), object(found.value));
    }

    [[nodiscard]] QString say(const event::RootRewritten& rewritten) const {
        return Ui::tr("The collector rewrites %1 to the object's new address, %2.")
            .arg(root(rewritten.slot), QString::number(addressOf(rewritten.value)));
    }

    [[nodiscard]] static QString say(const event::CardScanned& /*scanned*/) {
        return Ui::tr(
            "This card is dirty, so the old objects on it are searched for references to young ones.");
    }
    [[nodiscard]] QString say(const event::ObjectMarked& marked) const {
        return Ui::tr("%1 is reachable, and is marked.").arg(object(marked.object));
    }

    [[nodiscard]] QString say(const event::ObjectForwarded& forwarded) const {
        return Ui::tr("%1 will go to address %2. Its header now says so.")
            .arg(object(forwarded.object), QString::number(addressOf(forwarded.to)));
    }

    [[nodiscard]] QString say(const event::ObjectMoved& moved) const {
        if (world_.heap.collecting == CollectionKind::Full) {
            return Ui::tr("%1 slides to address %2.")
                .arg(object(moved.to), QString::number(addressOf(moved.to)));
        }
        return tables_.layout.spaceOf(moved.to) == SpaceId::Old
                   ? Ui::tr("%1 is promoted to the old generation: it is old enough, or to-space is full.")
                         .arg(object(moved.to))
                   : Ui::tr("%1 survives: it is copied to to-space, and its age is now %2.")
                         .arg(object(moved.to), QString::number(moved.age));
    }

    [[nodiscard]] QString say(const event::UnmarkedFreed& /*freed*/) const {
        return Ui::tr("Whatever was not marked is garbage. Objects freed: %1.").arg(world_.heap.freed);
    }

    [[nodiscard]] static QString say(const event::SpaceEmptied& emptied) {
        return emptied.space == SpaceId::Eden
                   ? Ui::tr("Only garbage is left in eden, so it is emptied without a look.")
                   : Ui::tr("From-space is emptied too, and the two survivor spaces swap roles.");
    }

    [[nodiscard]] QString say(const event::SafepointReleased& /*released*/) const {
        return Ui::tr("The threads resume. The pause took %1, of which %2 went on reaching the safepoint.")
            .arg(time(pause_.total()), time(pause_.reaching()));
    }

    [[nodiscard]] QString say(const event::ObjectPlaced& placed) const {
        return (tables_.layout.spaceOf(placed.object) == SpaceId::Old
                    ? Ui::tr("%1 allocates %2 in the old generation, since eden has no room for it.")
                    : Ui::tr("%1 allocates %2 in eden."))
            .arg(name(thread_), object(placed.object));
    }

    [[nodiscard]] QString say(const event::FieldStored& stored) const {
        const QString value = stored.value == Ref::Null ? "null" : object(stored.value);
        return (tables_.layout.spaceOf(stored.holder) == SpaceId::Old
                    ? Ui::tr("%1 stores %2 into %3, which is old. The write barrier dirties its card.")
                    : Ui::tr("%1 stores %2 into %3."))
            .arg(name(thread_), value, object(stored.holder));
    }

    [[nodiscard]] QString say(const event::Printed& printed) const {
        return Ui::tr("%1 prints: %2")
            .arg(name(thread_), toQt(tables_.program->texts[printed.text]).toHtmlEscaped());
    }

    [[nodiscard]] QString say(const event::Failed& failed) const {
        return Ui::tr("%1 throws %2 on line %3 of %4, which ends the run.")
            .arg(name(world_.threads.trouble.value_or(Event{}).thread), toQt(exceptionName(failed.failure)),
                 line(failed.site), toQt(tables_.methodName(failed.site)).toHtmlEscaped());
    }

    [[nodiscard]] static QString say(const event::HeapDamaged& /*damaged*/) {
        return Ui::tr("The verifier has found the heap damaged, which ends the run.");
    }

    [[nodiscard]] QString say(const event::RunEnded& ended) const {
        if (const std::optional<Event>& trouble = world_.threads.trouble) {
            const auto* failed = trouble->as<event::Failed>();
            return failed != nullptr ? say(*failed) : say(event::HeapDamaged{});
        }
        if (ended.outcome == Outcome::Deadlock) {
            return Ui::tr("Deadlock: nothing can wake the threads that are left.");
        }
        return Ui::tr("The run is over after %1. Pauses: %2.").arg(time(now_)).arg(pause_.number);
    }

    template <class NotNotable> [[nodiscard]] static QString say(const NotNotable& /*other*/) { return {}; }

    const WorldState& world_;
    const RunTables& tables_;
    Pause pause_;
    Time now_;
    ThreadId thread_ = vmThreadId;
};

} // namespace

QString stressed(const QString& text) {
    return QString{"<b style='color:%1'>%2</b>"}.arg(theme::late.name(), text.toHtmlEscaped());
}

QString narrate(const WorldState& world, Time now) {
    return Narrator{world, now}.narrate();
}

QString narrateLatestPause(const WorldState& world, Time now) {
    return Narrator{world, now}.latestPause();
}

} // namespace stillpoint
