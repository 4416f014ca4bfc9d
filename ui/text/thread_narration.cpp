#include "sim/exchange/summary.hpp"
#include "ui/text/heap_wording.hpp"
#include "ui/text/phrases.hpp"

namespace stillpoint {
namespace {

/// In these, %1 is the thread and %2 the line, if they are used.
QString stoppedSentence(Reason reason) {
    switch (reason) {
    case Reason::PollFlag: return Ui::tr("%1 finds its flag set at the poll on line %2, and stops itself.");
    case Reason::PollPage:
        return Ui::tr("%1's poll on line %2 reads the protected page. The fault handler stops it.");
    case Reason::Interrupt:
        return Ui::tr("The signal finds %1 on line %2, where there is an OopMap, so it is kept there.");
    case Reason::Trap: return Ui::tr("%1 runs into the trap on line %2, and stops.");
    case Reason::Interpreter: return Ui::tr("The interpreter stops %1 on line %2.");
    case Reason::VmCall: return Ui::tr("%1 calls into the VM on line %2, and is stopped there.");
    case Reason::Yield: return Ui::tr("%1 yields on line %2, sees that a pause is wanted, and stops itself.");
    case Reason::HeldAtHandle:
        return Ui::tr(
            "%1's native code needs an object on line %2. That takes it into the VM, where it is held.");
    default: return Ui::tr("%1 is ready to leave its safe region, but is held until the pause is over.");
    }
}

QString stateSentence(const event::StateChanged& change) {
    switch (change.reason) {
    case Reason::Sleeping: return Ui::tr("%1 sleeps. It touches no object meanwhile, so it counts as safe.");
    case Reason::Monitor:
        return Ui::tr("%1 blocks on a monitor that another thread holds. It is safe while it waits.");
    case Reason::ObjectWait:
        return Ui::tr("%1 lets go of the monitor and waits to be notified. It is safe meanwhile.");
    case Reason::Joining: return Ui::tr("%1 waits for another thread to end. It is safe meanwhile.");
    case Reason::Collection:
        return Ui::tr("%1 hands a request to the VM thread, and blocks until the collection is over.");
    case Reason::Cycle: return Ui::tr("%1 blocks until the concurrent cycle is over.");
    case Reason::Freeing:
        return Ui::tr("One free leads to another: a cascade. %1 does nothing else until it is over.");
    case Reason::Operation:
        return Ui::tr("%1 hands a request to the VM thread, and blocks until it has been served.");
    case Reason::GcLocker:
        return Ui::tr("%1 has to wait until every critical region is over, and the collection with them.");
    case Reason::Critical:
        return Ui::tr(
            "%1 enters a critical region. It is safe, but holds a raw address, so no object may move.");
    case Reason::OffHeap:
        return Ui::tr("%1 is the VM's own, and is not touching the heap. No pause concerns it.");
    case Reason::VmCode:
        return Ui::tr("%1 is in the VM's own code on line %2. That may touch the heap, so it is not safe.");
    case Reason::Suspendible:
        return Ui::tr("%1 starts to touch the heap. From now on a pause must wait until it yields.");
    case Reason::ArrayCopy: return Ui::tr("%1 copies an array on line %2. The copying code has no poll.");
    case Reason::Zeroing: return Ui::tr("%1 zeroes its new array on line %2, in the VM and with no poll.");
    case Reason::PageFault:
        return Ui::tr(
            "%1 waits for a page on line %2. The VM is not told, so to it the thread is still running.");
    case Reason::Descheduled:
        return Ui::tr(
            "%1 loses its processor on line %2. The VM is not told, so to it the thread is still running.");
    default: break;
    }
    switch (change.state) {
    case ThreadState::InJava:
        return Ui::tr("%1 goes back to its Java code. A pause would have to wait for it.");
    case ThreadState::Stopped: return stoppedSentence(change.reason);
    case ThreadState::InNative:
        return Ui::tr("%1 enters native code: a safe region. The VM will not wait for it.");
    case ThreadState::Terminated: return Ui::tr("%1 ends. Its frames are no longer roots.");
    default: return Ui::tr("%1 blocks. It touches no object meanwhile, so it counts as safe.");
    }
}

class ThreadNarrator : public Phrases {
public:
    explicit ThreadNarrator(const Phrases& phrases) : Phrases{phrases} {}

    [[nodiscard]] QString say(const event::StateChanged& change) const {
        const QString sentence = stateSentence(change);
        return sentence.contains("%2") ? sentence.arg(actor(), line(change.site)) : sentence.arg(actor());
    }

    [[nodiscard]] QString say(const event::MethodPromoted& promoted) const {
        return Ui::tr("%1 is hot. From now on a call enters the code %2.")
            .arg(method(promoted.code), tierName(tables().code[promoted.code].tier()));
    }

    [[nodiscard]] QString say(const event::FrameReplaced& replaced) const {
        const QString code = method(replaced.site.code);
        if (replaced.why == Replacement::Revision) {
            return Ui::tr("%1 goes on in the new code of %2, with the polls as you have set them.")
                .arg(actor(), code);
        }
        if (replaced.why == Replacement::Deoptimization) {
            return Ui::tr("Deoptimization: %1 rebuilds its frame of %2 from the debug information, and "
                          "interprets on from line %3.")
                .arg(actor(), code, line(replaced.site));
        }
        return (replaced.why == Replacement::OnStack
                    ? Ui::tr("On-stack replacement: %1 is in a hot loop of %2, so its frame goes on in the "
                             "code %3.")
                    : Ui::tr("%1 calls %2, which is hot, and so runs the code %3."))
            .arg(actor(), code, tierName(tables().code[replaced.site.code].tier()));
    }

    [[nodiscard]] QString say(const event::Steered& steered) const {
        switch (steered.how) {
        case Steering::MoveOnly:
            return Ui::tr("You let only %1 move in this tick.").arg(name(steered.target));
        case Steering::Freeze:
            return Ui::tr("You freeze %1. To the VM, it is as if that thread had lost its processor.")
                .arg(name(steered.target));
        case Steering::Thaw: return Ui::tr("You let %1 go on.").arg(name(steered.target));
        case Steering::Store:
            return steered.object == Ref::Null
                       ? Ui::tr("You cut a reference, just as a thread that stored null would.")
                       : Ui::tr("You store a reference to %1, just as a thread would.")
                             .arg(object(steered.object));
        default: return Ui::tr("You change how the run goes on from here. What has happened so far stands.");
        }
    }

    [[nodiscard]] QString say(const event::BiasChanged& changed) const {
        const QString locked = tables().detail.instructions ? object(changed.object) : Ui::tr("an object");
        return changed.change == BiasChange::Taken
                   ? Ui::tr("%1 writes its own number into the header of %2. It can now lock that object for "
                            "free.")
                         .arg(actor(), locked)
                   : Ui::tr("The bias of %1 is revoked. From now on it is locked like any other object.")
                         .arg(locked);
    }

    [[nodiscard]] QString say(const event::Printed& /*printed*/) const { return output(); }
    [[nodiscard]] QString say(const event::PrintedNumber& /*printed*/) const { return output(); }

    [[nodiscard]] QString say(const event::PrintedObject& /*printed*/) const { return output(); }

    [[nodiscard]] QString say(const event::StaleUse& use) const {
        const ThreadsState& state = world().threads;
        const Time at = state.trouble.value_or(latest()).time;
        const QString lost = state.lost.name != noName
                                 ? stressed(toQt(tables().program->texts[state.lost.name]))
                                 : Ui::tr("an object");
        QStringList chain;
        if (state.hidden.site.known()) {
            chain << Ui::tr("At tick %1, %2 put %3 where the collector did not look: %4.")
                         .arg(QString::number(at - state.hidden.ticksAgo), name(state.hidden.by), lost,
                              statement(state.hidden.site));
        }
        if (state.lost.collection == 0) {
            chain << Ui::tr("The collector rewrote the reference, and has yet to move %1.").arg(lost);
        } else {
            chain << (use.now == Ref::Null ? Ui::tr("At tick %1, the %2 phase freed %3.")
                                           : Ui::tr("At tick %1, the %2 phase moved %3."))
                         .arg(QString::number(at - state.lost.ticksAgo), phaseName(state.lost.phase), lost);
        }
        return chain.join(' ') + " " +
               Ui::tr("Now %1 trips over the stale reference: %2.").arg(culprit(), statement(use.site));
    }

    [[nodiscard]] QString say(const event::Failed& failed) const {
        if (failed.failure == Failure::ExitStatus) {
            return Ui::tr("%1 calls System.exit(%2).")
                .arg(culprit())
                .arg(static_cast<std::int32_t>(failed.operand));
        }
        if (failed.failure == Failure::Uncaught) {
            return Ui::tr("Nothing catches the %1, so %2 ends. Its stack trace is under Output.")
                .arg(toQt(tables().program->classes[failed.operand].name).toHtmlEscaped(), culprit());
        }
        if (failed.failure == Failure::OutOfMemory) {
            const CollectionsState& heap = world().collections;
            const QString thrown =
                Ui::tr("OutOfMemoryError: %1 needs %2 on line %3.")
                    .arg(culprit(), bytesText(failed.operand * objectAlignment), line(failed.site));
            if (heap.fragmented && heap.failsToFragmentation(failed)) {
                return thrown + " " +
                       Ui::tr("%1 are free, but the largest chunk is %2.")
                           .arg(bytesText(heap.fragmented->free * objectAlignment),
                                bytesText(heap.fragmented->largest * objectAlignment));
            }
            return thrown + " " + Ui::tr("Nothing more can be freed. Click an object to see what keeps it.");
        }
        return Ui::tr("%1 throws %2 on line %3 of %4, which ends the run.")
            .arg(culprit(), toQt(exceptionName(failed.failure)), line(failed.site),
                 toQt(tables().methodName(failed.site)).toHtmlEscaped());
    }

    [[nodiscard]] QString say(const event::AddressStale& stale) const {
        const QString use = Ui::tr("%1 uses the raw address %2 on line %3.")
                                .arg(culprit(), QString::number(addressOf(stale.was)), line(stale.site));
        return use + " " +
               (stale.now == Ref::Null
                    ? Ui::tr("It is stale: no map knew of it, and the object has been freed.")
                    : Ui::tr("It is stale: no map knew of it, and the object has moved to %1.")
                          .arg(addressOf(stale.now)));
    }

    [[nodiscard]] QString say(const event::Wrote& wrote) const {
        const auto line =
            std::ranges::find_last(world().output.lines, wrote.stream, &OutputState::Line::stream);
        return Ui::tr("%1 prints: %2")
            .arg(actor(), line.empty() ? "" : toQt(line.front().text).left(200).toHtmlEscaped());
    }

    [[nodiscard]] QString say(const event::SkipEnded& /*ended*/) const {
        return Ui::tr("Events were off for %1. From here on, you can follow every step.").arg(time(now()));
    }

    [[nodiscard]] static QString say(const event::HeapDamaged& /*damaged*/) {
        return Ui::tr("The verifier has found the heap damaged, which ends the run.");
    }

    [[nodiscard]] QString say(const event::RunEnded& ended) const {
        if (const std::optional<Event>& trouble = world().threads.trouble) {
            return std::visit([this](const auto& what) { return this->say(what); }, trouble->what);
        }
        if (ended.outcome == Outcome::Deadlock) {
            return Ui::tr("Deadlock: nothing can wake the threads that are left.");
        }
        return Ui::tr("The run is over after %1. Pauses: %2.").arg(time(now())).arg(pause().number);
    }

    template <class Other> [[nodiscard]] static QString say(const Other& /*other*/) { return {}; }

private:
    [[nodiscard]] QString culprit() const { return name(world().threads.trouble.value_or(latest()).thread); }
    [[nodiscard]] QString statement(Site site) const {
        return "<i>" + toQt(tables().code[site.code].method().textOf(tables().lineOf(site))).toHtmlEscaped() +
               "</i>";
    }
    [[nodiscard]] QString output() const {
        return Ui::tr("%1 prints: %2")
            .arg(actor(), toQt(outputOf(latest(), *tables().program).value_or("")).toHtmlEscaped());
    }
};

} // namespace

QString narrateThread(const Phrases& phrases) {
    return std::visit([&](const auto& what) { return ThreadNarrator{phrases}.say(what); },
                      phrases.latest().what);
}

} // namespace stillpoint
