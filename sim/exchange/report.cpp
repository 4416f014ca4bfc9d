#include "sim/exchange/report.hpp"

#include "sim/exchange/summary.hpp"

#include <nlohmann/json.hpp>

namespace stillpoint {
namespace {

using Value = nlohmann::ordered_json;

constexpr std::array<Choice<Cause>, 3> causeNames{
    {{"explicit", Cause::Explicit}, {"allocation-failure", Cause::AllocationFailure}, {"user", Cause::User}}};

constexpr std::array<Choice<ThreadState>, 5> safeStateNames{{{"new", ThreadState::New},
                                                             {"native", ThreadState::InNative},
                                                             {"blocked", ThreadState::Blocked},
                                                             {"stopped", ThreadState::Stopped},
                                                             {"ended", ThreadState::Terminated}}};

constexpr std::array<Choice<Reason>, 7> stopNames{{{"poll-flag", Reason::PollFlag},
                                                   {"poll-page", Reason::PollPage},
                                                   {"interrupt", Reason::Interrupt},
                                                   {"trap", Reason::Trap},
                                                   {"interpreter", Reason::Interpreter},
                                                   {"vm-call", Reason::VmCall},
                                                   {"held-on-return", Reason::HeldOnReturn}}};

std::string operationOf(const Pause& pause) {
    return pause.kind() == CollectionKind::Full ? "FullCollection" : "YoungCollection";
}

void addPlace(Value& value, Site site, const RunTables& tables) {
    if (site.known()) {
        value["method"] = tables.methodName(site);
        value["line"] = tables.lineOf(site);
    }
}

Value toValue(const Arrival& arrival, const RunTables& tables) {
    Value value{{"thread", tables.threadName(arrival.thread)},
                {"after", arrival.after},
                {"held", arrival.held},
                {"state", nameOf(safeStateNames, arrival.state)}};
    if (arrival.state == ThreadState::Stopped && arrival.how >= Reason::PollFlag) {
        value["by"] = nameOf(stopNames, arrival.how);
        addPlace(value, arrival.stoppedAt, tables);
    }
    return value;
}

Value toValue(const Pause& pause, const RunTables& tables) {
    Value straggler;
    if (const Arrival* last = pause.straggler()) {
        straggler["thread"] = tables.threadName(last->thread);
        addPlace(straggler, last->during, tables);
    }
    std::vector<Arrival> inOrder = pause.arrivals;
    std::ranges::sort(inOrder, {}, &Arrival::thread);
    Value arrivals = Value::array();
    for (const Arrival& arrival : inOrder) {
        arrivals.push_back(toValue(arrival, tables));
    }
    return {{"operation", operationOf(pause)},
            {"cause", nameOf(causeNames, pause.request.cause)},
            {"at", pause.requestedAt},
            {"reaching", pause.reaching()},
            {"total", pause.total()},
            {"signals", pause.signals},
            {"retries", pause.misses},
            {"trapsPlanted", pause.trapsPlanted},
            {"straggler", std::move(straggler)},
            {"arrivals", std::move(arrivals)}};
}

Value unreachedIn(const Tally& tally, const Pause& pause) {
    Value threads = Value::array();
    for (const ThreadId thread : tally.neverArrived) {
        threads.push_back(tally.tables->threadName(thread));
    }
    return {{"operation", operationOf(pause)},
            {"waited", pause.reaching()},
            {"retries", pause.misses},
            {"waitingFor", std::move(threads)}};
}

Value toValue(const Tally& tally) {
    const RunTables& tables = *tally.tables;
    const bool stepped = tables.clock == ClockKind::Stepped;
    Value safepoints = Value::array();
    Value collections = Value::array();
    for (const Pause& pause : tally.pauses) {
        safepoints.push_back(toValue(pause, tables));
        for (const Collection& collection : pause.collections) {
            collections.push_back(
                {{"kind", nameOf(collectionNames, collection.kind)},
                 {"pause", std::min(collection.ended, pause.releasedAt) - collection.began}});
        }
    }
    Value value{{"version", reportVersion},           {"outcome", nameOf(outcomeNames, tally.outcome())},
                {"unit", stepped ? "ticks" : "ns"},   {"suspension", nameOf(modeNames, tables.mode)},
                {"duration", tally.duration},         {"signals", tally.signals},
                {"mapBytes", tables.code.mapBytes()}, {"gaps", tally.gaps}};
    if (stepped) {
        value["polls"] = tally.polls;
        value["eventHash"] = fmt::format("{:016x}", tally.eventHash);
    }
    if (isFailure(tally.outcome())) {
        value["error"] = describeFailure(tally);
    }
    if (tally.unreached) {
        value["unreachedSafepoint"] = unreachedIn(tally, *tally.unreached);
    }
    value["survivors"] = tally.survivors;
    value["safepoints"] = std::move(safepoints);
    value["collections"] = std::move(collections);
    return value;
}

Value toValue(const Sweep& sweep) {
    if (sweep.waits.empty()) {
        return nullptr;
    }
    return {{"requests", sweep.waits.size()},
            {"median", percentile(sweep.waits, 50)},
            {"p99", percentile(sweep.waits, 99)},
            {"max", sweep.waits.back()},
            {"signalsPerRequest", sweep.perRequest(sweep.signals)},
            {"retriesPerRequest", sweep.perRequest(sweep.misses)},
            {"unreached", sweep.unreached},
            {"period", sweep.period},
            {"everyPhase", sweep.everyPhase},
            {"samples", sweep.waits}};
}

std::string toText(const Value& value) {
    return value.dump(2, ' ', false, Value::error_handler_t::replace) + "\n";
}

} // namespace

std::string reportOf(const Tally& tally) {
    return toText(toValue(tally));
}

std::string reportOf(const std::vector<Comparison>& comparisons) {
    Value runs = Value::array();
    for (const Comparison& comparison : comparisons) {
        for (const Contender& contender : comparison.contenders) {
            Value& run = runs.emplace_back(toValue(contender.run.tally));
            run["variant"] = contender.variant.name;
            if (comparison.round) {
                run["round"] = comparison.round->name;
            }
            run["pollsPerThousandTicks"] = contender.pollRate;
            run["wait"] = toValue(contender.sweep);
        }
    }
    return toText({{"version", reportVersion}, {"runs", std::move(runs)}});
}

} // namespace stillpoint
