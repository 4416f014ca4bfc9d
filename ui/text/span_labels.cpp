#include "ui/text/span_labels.hpp"

#include "sim/exchange/log/logged_run.hpp"

namespace stillpoint {
namespace {

QStringList lateLabels(const Span& span, Site site, const RunTables& tables) {
    if (span.reason != Reason::None) {
        return QStringList{Ui::tr("still unsafe: %1").arg(reasonLabels(span.reason).front())} +
               reasonLabels(span.reason);
    }
    if (tables.log) {
        return {Ui::tr("not all stopped yet")};
    }
    const QString running = Ui::tr("still running");
    switch (delayAt(site, span.reason, tables)) {
    case Delay::CountedLoop: return {Ui::tr("still running: counted loop, no safepoint"), running};
    case Delay::NextPoll: return {running};
    default: return {Ui::tr("still running: a loop with no safepoint"), running};
    }
}

} // namespace

QStringList reasonLabels(Reason reason) {
    const QString stopped = Ui::tr("stopped");
    switch (reason) {
    case Reason::Sleeping: return {Ui::tr("asleep: safe"), Ui::tr("asleep")};
    case Reason::Monitor: return {Ui::tr("waiting for a monitor: safe"), Ui::tr("monitor")};
    case Reason::ObjectWait: return {Ui::tr("waiting to be notified: safe"), "wait"};
    case Reason::Joining: return {Ui::tr("joining a thread: safe"), "join"};
    case Reason::Collection: return {Ui::tr("waiting for the collection"), Ui::tr("blocked")};
    case Reason::Cycle: return {Ui::tr("waiting for the concurrent cycle"), Ui::tr("blocked")};
    case Reason::Freeing: return {Ui::tr("freeing a cascade of objects"), Ui::tr("freeing")};
    case Reason::Operation: return {Ui::tr("waiting for the VM thread"), Ui::tr("blocked")};
    case Reason::GcLocker: return {Ui::tr("waiting for a critical region"), Ui::tr("blocked")};
    case Reason::Awaiting:
    case Reason::Output: return {Ui::tr("blocked: safe"), Ui::tr("blocked")};
    case Reason::Critical:
        return {Ui::tr("critical region: safe, but nothing may move"), Ui::tr("critical region"),
                Ui::tr("critical")};
    case Reason::OffHeap: return {Ui::tr("off the heap: never stopped"), Ui::tr("off the heap")};
    case Reason::VmCode: return {Ui::tr("in the VM"), "VM"};
    case Reason::Suspendible: return {Ui::tr("on the heap, until it yields"), Ui::tr("on the heap")};
    case Reason::ArrayCopy: return {Ui::tr("copying an array"), Ui::tr("copying")};
    case Reason::Zeroing: return {Ui::tr("zeroing an array"), Ui::tr("zeroing")};
    case Reason::PageFault: return {Ui::tr("page fault")};
    case Reason::Descheduled: return {Ui::tr("descheduled")};
    case Reason::PollFlag: return {Ui::tr("stopped: saw the flag"), stopped};
    case Reason::PollPage: return {Ui::tr("stopped: poll page trapped"), stopped};
    case Reason::Interrupt: return {Ui::tr("stopped by a signal"), stopped};
    case Reason::Trap: return {Ui::tr("stopped by a trap"), stopped};
    case Reason::Interpreter: return {Ui::tr("stopped at safepoint"), stopped};
    case Reason::VmCall: return {Ui::tr("stopped in a VM call"), stopped};
    case Reason::Yield: return {Ui::tr("stopped: yielded"), stopped};
    case Reason::HeldAtHandle: return {Ui::tr("held at a handle"), Ui::tr("held")};
    case Reason::HeldOnReturn: return {Ui::tr("held on return"), Ui::tr("held")};
    case Reason::None: break;
    }
    return {};
}

QStringList spanLabels(const Span& span, Site site, const RunTables& tables) {
    if (span.kind == Span::Kind::Frozen) {
        return {Ui::tr("frozen by you"), Ui::tr("frozen")};
    }
    if (span.reason != Reason::None && span.kind != Span::Kind::Late && span.kind != Span::Kind::Gap) {
        return reasonLabels(span.reason);
    }
    switch (span.kind) {
    case Span::Kind::Running:
        return knowsTiers(tables) ? QStringList{tierName(span.tier), shortTierName(span.tier)}
                                  : QStringList{Ui::tr("running")};
    case Span::Kind::Late: return lateLabels(span, site, tables);
    case Span::Kind::InVm: return reasonLabels(Reason::VmCode);
    case Span::Kind::Native:
        return {Ui::tr("in native code: safe, keeps running"), Ui::tr("native: safe"), Ui::tr("native")};
    case Span::Kind::Ended: return {Ui::tr("ended")};
    case Span::Kind::Gap: return {Ui::tr("gap: events were lost"), Ui::tr("gap")};
    case Span::Kind::Idle: return {Ui::tr("idle")};
    case Span::Kind::Waiting:
        return span.handshake ? QStringList{Ui::tr("handshake: waiting for one thread"), Ui::tr("handshake")}
                              : QStringList{Ui::tr("waiting for the threads"), Ui::tr("waiting")};
    case Span::Kind::Stopped: return {Ui::tr("stopped")};
    case Span::Kind::Operating:
        if (tables.log) {
            return {loggedName(*tables.log, tables.log->pause(span.pause - 1).name)};
        }
        return isCollection(span.operation) ? QStringList{Ui::tr("collecting"), Ui::tr("GC")}
                                            : QStringList{operationName(span.operation)};
    default: return {};
    }
}

} // namespace stillpoint
