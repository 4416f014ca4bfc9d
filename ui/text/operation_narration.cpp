#include "ui/text/phrases.hpp"

namespace stillpoint {
namespace {

class OperationNarrator : public Phrases {
public:
    explicit OperationNarrator(const Phrases& phrases) : Phrases{phrases} {}

    [[nodiscard]] QString say(const event::OperationQueued& queued) const {
        return Ui::tr("%1 puts a request in the VM thread's queue: %2.")
            .arg(actor(), operationName(queued.operation));
    }

    [[nodiscard]] QString say(const event::CycleRequested& request) const {
        if (request.cause == Cause::Occupancy) {
            return Ui::tr("The heap is %1% full, so the marker is woken for a concurrent cycle.")
                .arg(world().heap.collector->triggerPercent);
        }
        return request.cause == Cause::User
                   ? Ui::tr("You asked for a collection, so the marker is woken for a concurrent cycle.")
                   : Ui::tr("%1 asks for a collection, so the marker is woken for a concurrent cycle.")
                         .arg(actor());
    }

    [[nodiscard]] static QString say(const event::CollectionIgnored& /*ignored*/) {
        return Ui::tr("A collection is asked for, and nothing happens: reference counting has none.");
    }

    [[nodiscard]] QString say(const event::OperationDropped& dropped) const {
        return dropped.requester == vmThreadId
                   ? Ui::tr("Your request is dropped: there has been a collection since you made it.")
                   : Ui::tr("%1's request is dropped: there has been a collection since it was made.")
                         .arg(name(dropped.requester));
    }

    [[nodiscard]] QString say(const event::CollectionDeferred& /*deferred*/) const {
        return world().threads.inPause() ? Ui::tr("Every thread is safe, but one is in a critical region. "
                                                  "The collection is put off, and this pause is wasted.")
                                         : Ui::tr("A thread is in a critical region, so the collection waits "
                                                  "for it. Nobody is stopped meanwhile.");
    }

    [[nodiscard]] QString say(const event::SafepointRequested& request) const {
        return why(request) + " " + how(request);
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
            .arg(pause().misses);
    }

    [[nodiscard]] QString say(const event::SafepointReached& /*reached*/) const {
        if (pause().isHandshake()) {
            return Ui::tr("%1 is safe after %2. The other threads never stopped.")
                .arg(name(pause().request.target), time(pause().reaching()));
        }
        const Arrival* last = pause().straggler();
        return (last == nullptr ? Ui::tr("Every thread was safe already.")
                                : Ui::tr("Every thread is safe after %1; %2 was the last.")
                                      .arg(time(pause().reaching()), name(last->thread))) +
               " " + Ui::tr("The VM thread can begin: %1.").arg(operationName(pause().request.operation));
    }

    [[nodiscard]] QString say(const event::FrameDumped& frame) const {
        return (pause().request.operation == Operation::ProfileSample
                    ? Ui::tr("The profiler finds %1 in %2, on line %3.")
                    : Ui::tr("The dump lists a frame of %1: %2, on line %3."))
            .arg(name(frame.target), method(frame.site.code), line(frame.site));
    }

    [[nodiscard]] static QString say(const event::FramesInvalidated& invalidated) {
        return Ui::tr("Compiled frames marked: %1. Each is rebuilt when its thread comes back to it.")
            .arg(invalidated.count);
    }

    [[nodiscard]] static QString say(const event::MonitorsDeflated& deflated) {
        return Ui::tr("With every thread stopped, none can be about to use an idle monitor. Deflated: %1.")
            .arg(deflated.count);
    }

    [[nodiscard]] QString say(const event::SafepointReleased& /*released*/) const {
        if (pause().isHandshake()) {
            return Ui::tr("The handshake is over after %1, and %2 may go on.")
                .arg(time(pause().total()), name(pause().request.target));
        }
        return (pause().request.operation == Operation::Exit
                    ? Ui::tr("The VM exits. That took %1, of which %2 went on reaching the safepoint.")
                    : Ui::tr("The threads resume. The pause took %1, of which %2 went on reaching the "
                             "safepoint."))
            .arg(time(pause().total()), time(pause().reaching()));
    }

    template <class Other> [[nodiscard]] static QString say(const Other& /*other*/) { return {}; }

private:
    [[nodiscard]] QString why(const event::SafepointRequested& request) const {
        if (request.operation == Operation::InitialMark || request.operation == Operation::Remark) {
            return request.operation == Operation::Remark
                       ? Ui::tr("The marker has no grey object left, and needs a pause to finish.")
                       : Ui::tr("The marker needs a short pause, to find the roots.");
        }
        switch (request.cause) {
        case Cause::User: return Ui::tr("You asked for a collection.");
        case Cause::Timer: return Ui::tr("A timer has run out: %1.").arg(operationName(request.operation));
        case Cause::AllocationFailure:
            return Ui::tr("%1 found no room for a new object.").arg(name(request.requester));
        case Cause::GcLocker:
            return Ui::
                tr("%1 was the last out of a critical region, and asks for the collection that was put off.")
                    .arg(name(request.requester));
        case Cause::Locking:
            return Ui::tr("%1 wants a lock that is biased to another thread.").arg(name(request.requester));
        case Cause::Occupancy:
        case Cause::Explicit: break;
        }
        return isCollection(request.operation)
                   ? Ui::tr("%1 asked for a collection.").arg(name(request.requester))
                   : Ui::tr("%1 asked for this: %2.")
                         .arg(name(request.requester), operationName(request.operation));
    }

    [[nodiscard]] QString how(const event::SafepointRequested& request) const {
        if (request.target != everyThread) {
            return Ui::tr("A handshake: only %1 has to stop.").arg(name(request.target));
        }
        switch (tables().mode) {
        case SuspensionMode::PollFlag: return Ui::tr("The VM thread sets every thread's flag, and waits.");
        case SuspensionMode::PollPage: return Ui::tr("The VM thread arms the polling page, and waits.");
        default: return Ui::tr("The VM thread will interrupt each thread that is running compiled code.");
        }
    }
};

} // namespace

QString narrateOperation(const Phrases& phrases) {
    return std::visit([&](const auto& what) { return OperationNarrator{phrases}.say(what); },
                      phrases.latest().what);
}

} // namespace stillpoint
