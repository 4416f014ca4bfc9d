#include "sim/trace/wait_log.hpp"

namespace stillpoint {

Delay delayAt(Site site, Reason reason, const RunTables& tables) {
    switch (reason) {
    case Reason::ArrayCopy: return Delay::ArrayCopy;
    case Reason::Zeroing: return Delay::Zeroing;
    case Reason::PageFault: return Delay::PageFault;
    case Reason::Descheduled: return Delay::Descheduled;
    case Reason::Freeing:
    case Reason::VmCode: return Delay::VmCode;
    case Reason::Suspendible: return Delay::NoYield;
    default: break;
    }
    const LoopVerdict* loop = tables.pollFreeLoopAt(site);
    if (loop == nullptr) {
        return site.known() && tables.code[site.code].returnLacksPoll() ? Delay::RemovedPoll
                                                                        : Delay::NextPoll;
    }
    if (loop->poll == LoopPoll::Removed) {
        return Delay::RemovedPoll;
    }
    return loop->poll == LoopPoll::DroppedCounted ? Delay::CountedLoop : Delay::ExceptionLoop;
}

void WaitLog::note(Time now, Site site, Reason reason, const RunTables& tables) {
    Spent& spent = spent_[{{tables.methodOf(site), tables.lineOf(site)}, reason}];
    spent = {spent.time + now - std::exchange(accountedUntil_, now), site};
}

void WaitLog::explain(Arrival& arrival, const Pause& pause, const RunTables& tables) const {
    const auto longest =
        std::ranges::max_element(spent_, {}, [](const auto& entry) { return entry.second.time; });
    const bool seen = longest != spent_.end();
    arrival.during = seen ? longest->second.example : arrival.stoppedAt;
    const Reason reason = seen ? longest->first.second : Reason::None;
    const bool modelledStall = reason == Reason::PageFault || reason == Reason::Descheduled;
    if (processorShare_ < 50 && !modelledStall) {
        arrival.delay = Delay::Descheduled;
    } else if (reason != Reason::None && (stalls_ < 3 || tables.pollFreeLoopAt(arrival.during) == nullptr)) {
        arrival.delay = delayAt(arrival.during, reason, tables);
    } else {
        arrival.delay = delayInCode(arrival, pause, tables);
    }
}

Delay WaitLog::delayInCode(const Arrival& arrival, const Pause& pause, const RunTables& tables) const {
    // Where it stopped says nothing of where it was before.
    const Delay inCode = spent_.empty() ? Delay::NextPoll : delayAt(arrival.during, Reason::None, tables);
    if (inCode != Delay::NextPoll) {
        return inCode;
    }
    if (missed_ && pause.trapsPlantedAt - pause.requestedAt > arrival.after / 2) {
        return Delay::Misses;
    }
    return spent_.empty() && tables.clock == ClockKind::Live ? Delay::Unknown : Delay::NextPoll;
}

} // namespace stillpoint
