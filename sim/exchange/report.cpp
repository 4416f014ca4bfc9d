#include "sim/exchange/report.hpp"

#include "sim/exchange/log/logged_run.hpp"
#include "sim/exchange/scoreboard.hpp"
#include "sim/exchange/summary.hpp"
#include "sim/runner/code_figures.hpp"
#include "sim/runner/heap_figures.hpp"

#include <nlohmann/json.hpp>

namespace stillpoint {
namespace {

using Value = nlohmann::ordered_json;

constexpr std::array<Choice<Cause>, 7> causeNames{{{"explicit", Cause::Explicit},
                                                   {"allocation-failure", Cause::AllocationFailure},
                                                   {"user", Cause::User},
                                                   {"gc-locker", Cause::GcLocker},
                                                   {"locking", Cause::Locking},
                                                   {"timer", Cause::Timer},
                                                   {"occupancy", Cause::Occupancy}}};

constexpr std::array<Choice<ThreadState>, 5> safeStateNames{{{"new", ThreadState::New},
                                                             {"native", ThreadState::InNative},
                                                             {"blocked", ThreadState::Blocked},
                                                             {"stopped", ThreadState::Stopped},
                                                             {"ended", ThreadState::Terminated}}};

constexpr std::array<Choice<Reason>, 9> stopNames{{{"poll-flag", Reason::PollFlag},
                                                   {"poll-page", Reason::PollPage},
                                                   {"interrupt", Reason::Interrupt},
                                                   {"trap", Reason::Trap},
                                                   {"interpreter", Reason::Interpreter},
                                                   {"vm-call", Reason::VmCall},
                                                   {"yield", Reason::Yield},
                                                   {"held-at-handle", Reason::HeldAtHandle},
                                                   {"held-on-return", Reason::HeldOnReturn}}};

Value toValue(const TableSize& size) {
    return {{"plain", size.plain}, {"delta", size.delta}};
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

Value stragglerOf(const Arrival* last, const RunTables& tables) {
    Value straggler;
    if (last != nullptr) {
        straggler["thread"] = tables.threadName(last->thread);
        addPlace(straggler, last->during, tables);
        straggler["reason"] = nameOf(delayNames, last->delay);
    }
    return straggler;
}

Value toValue(const Pause& pause, const RunTables& tables) {
    std::vector<Arrival> inOrder = pause.arrivals;
    std::ranges::sort(inOrder, {}, &Arrival::thread);
    Value arrivals = Value::array();
    for (const Arrival& arrival : inOrder) {
        arrivals.push_back(toValue(arrival, tables));
    }
    Value value{{"operation", nameOf(operationNames, pause.operation())},
                {"cause", nameOf(causeNames, pause.request.cause)},
                {"at", pause.requestedAt},
                {"reaching", pause.reaching()},
                {"total", pause.total()},
                {"signals", pause.signals},
                {"retries", pause.misses},
                {"trapsPlanted", pause.trapsPlanted()},
                {"straggler", stragglerOf(pause.straggler(), tables)},
                {"arrivals", std::move(arrivals)}};
    if (pause.isHandshake()) {
        value["target"] = tables.threadName(pause.request.target);
    }
    if (pause.deferred) {
        value["deferred"] = true;
    }
    for (const event::FrameDumped& frame : pause.dump) {
        addPlace(value["frames"].emplace_back(Value{{"thread", tables.threadName(frame.target)}}), frame.site,
                 tables);
    }
    return value;
}

Value codeOf(const RunTables& tables) {
    Value methods = Value::array();
    for (const CompiledMethod& method : tables.code.methods()) {
        const CodeFigures figures{tables, method.id()};
        Value& value = methods.emplace_back(Value{{"method", method.method().name},
                                                  {"tier", nameOf(tierNames, method.tier())},
                                                  {"instructions", figures.instructions},
                                                  {"polls", figures.polls},
                                                  {"removed", figures.removed},
                                                  {"keptForDebugInfo", figures.keptForDebugInfo},
                                                  {"mapBytes", toValue(figures.maps)},
                                                  {"debugInfoBytes", toValue(figures.debugInfo)}});
        // Only live, so that equal stepped runs have equal reports.
        if (tables.machineCode) {
            value["machineInstructions"] = figures.machineInstructions;
            value["compileTime"] = figures.compileTime;
        }
    }
    return methods;
}

Value profileOf(const Tally& tally) {
    Value lines = Value::array();
    for (const auto& [line, share] : tally.profile.lines) {
        lines.push_back({{"method", tally.tables->program->methods[line.first].name},
                         {"line", line.second},
                         {"samples", share.samples},
                         {"truth", share.truth}});
    }
    return lines;
}

Value unreachedIn(const Tally& tally, const Pause& pause) {
    Value threads = Value::array();
    for (const Arrival& late : tally.neverArrived) {
        threads.push_back(tally.tables->threadName(late.thread));
    }
    return {{"operation", nameOf(operationNames, pause.operation())},
            {"waited", pause.reaching()},
            {"retries", pause.misses},
            {"straggler",
             stragglerOf(tally.neverArrived.empty() ? nullptr : tally.neverArrived.data(), *tally.tables)},
            {"waitingFor", std::move(threads)}};
}

Value toValue(const Collection& collection) {
    Value value{{"kind", nameOf(collectionNames, collection.plan.kind)},
                {"pause", collection.pause},
                {"at", collection.began},
                {"technique", nameOf(techniqueNames, collection.plan.technique)},
                {"usedBefore", collection.usedBefore}};
    if (collection.ended != never) {
        value["usedAfter"] = collection.usedAfter;
        value["duration"] = collection.ended - collection.began;
    }
    if (collection.promotionFailed) {
        value["promotionFailed"] = true;
    }
    if (collection.plan.clearsSoft != 0) {
        value["clearsSoftReferences"] = true;
    }
    return value;
}

Value heapOf(const Tally& tally) {
    const HeapFigures figures{tally};
    Value value{{"pauses", figures.pauses.size()},
                {"paused", figures.paused},
                {"longestPause", figures.pauses.empty() ? 0 : figures.pauses.back()},
                {"throughput", figures.throughput},
                {"peak", figures.peak},
                {"kept", figures.kept},
                {"reserve", figures.reserve},
                {"fragmentation", figures.fragmentation}};
    for (const auto& [name, counter] : counterNames) {
        value[std::string{name}] = tally.heap.totals[counter];
    }
    if (const Survival& survival = tally.heap.survival; tally.tables->layout.hasGenerations()) {
        value["threshold"] = tally.heap.threshold;
        value["weakHypothesis"] = nameOf(hypothesisNames, survival.weak());
        value["strongHypothesis"] = nameOf(hypothesisNames, survival.strong());
        value["survival"] = Value::array();
        for (std::size_t age = 0; age < survival.byAge.size(); ++age) {
            if (const auto& [found, survived] = survival.byAge[age]; found > 0) {
                value["survival"].push_back({{"age", age}, {"found", found}, {"survived", survived}});
            }
        }
    }
    return value;
}

Value corruptionOf(const ThreadsState& state, const Event& trouble, const event::StaleUse& use) {
    const RunTables& tables = *state.tables;
    Value value{
        {"object", state.lost.name != noName ? Value(tables.program->texts[state.lost.name]) : Value{}}};
    if (state.hidden.site.known()) {
        value["hidden"] = {{"at", trouble.time - state.hidden.ticksAgo},
                           {"thread", tables.threadName(state.hidden.by)}};
        addPlace(value["hidden"], state.hidden.site, tables);
    }
    if (state.lost.collection > 0) {
        value[use.now == Ref::Null ? "freed" : "moved"] = {{"at", trouble.time - state.lost.ticksAgo},
                                                           {"collection", state.lost.collection},
                                                           {"phase", nameOf(phaseNames, state.lost.phase)}};
    }
    value["used"] = {{"at", trouble.time}, {"thread", tables.threadName(trouble.thread)}};
    addPlace(value["used"], use.site, tables);
    return value;
}

Value toValue(const Tally& tally) {
    const RunTables& tables = *tally.tables;
    const bool stepped = tables.clock == ClockKind::Stepped;
    Value safepoints = Value::array();
    Value handshakes = Value::array();
    Value collections = Value::array();
    for (const Pause& pause : tally.pauses) {
        (pause.isHandshake() ? handshakes : safepoints).push_back(toValue(pause, tables));
    }
    for (const Collection& collection : tally.collections) {
        collections.push_back(toValue(collection));
    }
    Value value{{"version", reportVersion},
                {"outcome", nameOf(outcomeNames, tally.outcome())},
                {"unit", stepped ? "ticks" : "ns"},
                {"suspension", nameOf(modeNames, tables.mode)},
                {"collector", nameOf(collectorNames, tables.collector.kind)},
                {"duration", tally.duration},
                {"signals", tally.signals},
                {"mapBytes", tables.code.mapSize().plain},
                {"held", tally.held},
                {"dropped", tally.dropped},
                {"deferred", tally.deferred},
                {"replacements", tally.replacements},
                {"deoptimizations", tally.deoptimizations},
                {"gaps", tally.gaps}};
    if (stepped) {
        value["polls"] = tally.polls;
        value["eventHash"] = std::format("{:016x}", tally.eventHash);
    }
    if (isFailure(tally.outcome())) {
        value["error"] = describeFailure(tally);
    }
    if (const std::optional<Event>& trouble = tally.state.trouble;
        trouble && trouble->is<event::StaleUse>()) {
        value["corruption"] = corruptionOf(tally.state, *trouble, std::get<event::StaleUse>(trouble->what));
    }
    if (tally.unreached) {
        value["unreachedSafepoint"] = unreachedIn(tally, *tally.unreached);
    }
    value["survivors"] = tally.survivors;
    value["safepoints"] = std::move(safepoints);
    value["handshakes"] = std::move(handshakes);
    value["collections"] = std::move(collections);
    value["heap"] = heapOf(tally);
    value["code"] = codeOf(tables);
    if (tables.profiled) {
        value["profile"] = profileOf(tally);
    }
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

Value toValue(const Spread& spread) {
    return spread.known() ? Value{{"median", spread.median()},
                                  {"least", spread.least()},
                                  {"most", spread.most()},
                                  {"repeats", spread.sorted.size()}}
                          : Value{};
}

Value ifKnown(std::int64_t figure) {
    return figure == PauseLog::unknown ? Value{} : Value(figure);
}

Value toValue(const PauseLog::Entry& pause, const PauseLog& log) {
    return {{"operation", pause.name == PauseLog::unnamed ? Value{} : Value(log.names[pause.name])},
            {"logLine", pause.line},
            {"at", log.timed ? Value(pause.at) : Value{}}};
}

Value toValue(const PauseLog& log) {
    static constexpr std::array kinds{"long-time-to-safepoint", "revocation-storm",
                                      "back-to-back-full-collections"};
    Value safepoints = Value::array();
    Value collections = Value::array();
    Value findings = Value::array();
    for (const PauseLog::Safepoint& safepoint : log.safepoints) {
        Value& value = safepoints.emplace_back(toValue(safepoint, log));
        value["reaching"] = ifKnown(safepoint.reaching);
        value["total"] = safepoint.total;
        if (const auto named = log.stragglers.find(safepoint.line); named != log.stragglers.end()) {
            value["straggler"]["thread"] = named->second;
        }
    }
    for (const PauseLog::Collection& collection : log.collections) {
        Value& value = collections.emplace_back(toValue(collection, log));
        value["kind"] = collection.kind ? Value(nameOf(collectionNames, *collection.kind)) : Value{};
        value["pause"] = collection.total;
        value["usedBefore"] = ifKnown(collection.usedBefore);
        value["usedAfter"] = ifKnown(collection.usedAfter);
    }
    for (const LogFinding& finding : findingsIn(log)) {
        findings.push_back({{"kind", kinds[std::to_underlying(finding.kind)]},
                            {"logLine", finding.line},
                            {"lesson", finding.lesson}});
    }
    return {{"version", reportVersion},
            {"unit", "ns"},
            {"unreadable", log.unreadable},
            {"findings", std::move(findings)},
            {"safepoints", std::move(safepoints)},
            {"collections", std::move(collections)}};
}

std::string toText(const Value& value) {
    return value.dump(2, ' ', false, Value::error_handler_t::replace) + "\n";
}

} // namespace

std::string reportOf(const Tally& tally) {
    return toText(toValue(tally));
}

std::string reportOf(const PauseLog& log) {
    return toText(toValue(log));
}

std::string reportOf(const std::vector<Comparison>& comparisons) {
    Value runs = Value::array();
    Value notes = Value::array();
    for (const Comparison& comparison : comparisons) {
        const Variant* round = comparison.round ? &*comparison.round : nullptr;
        for (const std::string& note : notesOn(comparison)) {
            notes.push_back(round != nullptr ? round->name + ": " + note : note);
        }
        for (const Contender& contender : comparison.contenders) {
            const Tally& tally = contender.run.tally;
            Value& run = runs.emplace_back(tally.tables->log ? toValue(*tally.tables->log) : toValue(tally));
            run["variant"] = contender.variant.name;
            if (comparison.ofWholeRuns) {
                continue;
            }
            if (round != nullptr) {
                run["round"] = round->name;
            }
            run["pollsPerThousandTicks"] = contender.pollRate;
            run["wait"] = toValue(contender.sweep);
            run["medianWait"] = toValue(contender.medianWait);
            run["slowdown"] = toValue(contender.slowdown);
            run["tables"] = {{"maps", toValue(contender.code().mapSize())},
                             {"debugInfo", toValue(contender.code().debugInfoSize())}};
        }
    }
    return toText({{"version", reportVersion}, {"runs", std::move(runs)}, {"notes", std::move(notes)}});
}

} // namespace stillpoint
