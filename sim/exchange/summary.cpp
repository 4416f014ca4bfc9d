#include "sim/exchange/summary.hpp"
#include "sim/exchange/plain_text.hpp"
#include "sim/runner/cures.hpp"
#include "sim/runner/heap_figures.hpp"
#include "sim/scenario/words.hpp"

#include <boost/algorithm/string/replace.hpp>

#include <format>

namespace stillpoint {
namespace {

/// In quotes, unless a shell would leave it alone.
std::string shellWord(const std::string& text) {
    const bool plain = std::ranges::all_of(text, [](char byte) {
        return byte != '$' && (isNameCharacter(byte) || byte == '-' || byte == ':' || byte == ',');
    });
    return plain ? text : "'" + boost::replace_all_copy(text, "'", "'\\''") + "'";
}

std::string diagnose(const Arrival& late, const RunTables& tables, const Settings& settings) {
    if (!isLong(late, tables.clock)) {
        return {};
    }
    std::string text = std::format("reason: {}\n", nameOf(delayNames, late.delay));
    for (const Cure& cure : curesFor(late, tables, settings)) {
        text += "  try";
        for (const auto& [key, value] : cure.assignments) {
            text += std::format(" --set {}={}", key.text, shellWord(value.text));
        }
        text += "\n";
    }
    return text;
}

std::string_view stateInDump(const Arrival& arrival) {
    switch (arrival.how) {
    case Reason::Sleeping: return "sleeping";
    case Reason::Monitor: return "waiting for a monitor";
    case Reason::ObjectWait: return "waiting to be notified";
    case Reason::Joining: return "joining a thread";
    case Reason::Critical: return "in a critical region";
    default: break;
    }
    if (arrival.state == ThreadState::Blocked) {
        return "blocked";
    }
    return arrival.state == ThreadState::InNative ? "in native code" : "running";
}

std::string describeWait(const Tally& tally, const Settings& settings) {
    const RunTables& tables = *tally.tables;
    std::vector<Time> sorted = tally.reaching;
    std::ranges::sort(sorted);
    const std::string text =
        std::format("time to safepoint: median {}, worst {}", describeTime(percentile(sorted, 50), tables),
                    describeTime(sorted.back(), tables));
    const Arrival* straggler = tally.straggler();
    if (straggler == nullptr || straggler->after == 0) {
        return text + "\n";
    }
    return text +
           std::format(", waiting for {}{}\n", tables.threadName(straggler->thread),
                       describePlace(straggler->during, tables)) +
           diagnose(*straggler, tables, settings);
}

/// A line for each of the collector's troubles that the run has met.
std::string describeHeap(const Tally& tally) {
    const Counters& totals = tally.heap.totals;
    const HeapFigures figures{tally};
    std::string text;
    const auto add = [&](Counter counter, const std::string& line) {
        text += totals[counter] > 0 ? line + "\n" : "";
    };
    add(Counter::Searches, std::format("free list: a search looked at {:.1f} chunks on average, and {} at "
                                       "most; fragmentation reached {:.0f}%",
                                       figures.searchLength.value_or(0), totals[Counter::LongestSearch],
                                       100 * figures.fragmentation));
    add(Counter::FragmentationFailures, counted(totals[Counter::FragmentationFailures], "allocation") +
                                            " found no chunk although enough was free in all");
    add(Counter::PromotionFailures, counted(totals[Counter::PromotionFailures], "promotion failure"));
    add(Counter::FalseRoots,
        std::format("{} among {} of frames", counted(totals[Counter::FalseRoots], "false root"),
                    counted(totals[Counter::StackWords], "word")));
    add(Counter::ClearedReferences, counted(totals[Counter::ClearedReferences], "reference") + " cleared");
    add(Counter::Finalizable, counted(totals[Counter::Finalizable], "object") + " queued for finalization");
    add(Counter::UnloadedClasses, std::format("classes unloaded: {}", totals[Counter::UnloadedClasses]));
    add(Counter::CountUpdates,
        counted(totals[Counter::CountUpdates], "atomic count update") +
            (tally.tables->clock == ClockKind::Stepped
                 ? std::format(", {} of them contended", totals[Counter::ContendedUpdates])
                 : ""));
    if (const event::CascadeEnded& cascade = tally.heap.longestCascade; cascade.objects > 0) {
        text += std::format("the longest cascade freed {} objects in {}\n", cascade.objects,
                            describeTime(cascade.took, *tally.tables));
    }
    add(Counter::Leaked, counted(totals[Counter::Leaked], "object") + " leaked: only cycles keep them");
    return text;
}

std::string describeProfile(const Tally& tally) {
    constexpr std::size_t mostListed = 8;
    const ProfileState& profile = tally.profile;

    std::string text = std::format("profile, from {} at safepoints:\n  sampled  really\n",
                                   counted(profile.total.samples, "sample"));
    for (const Line& line : profile.busiest(mostListed)) {

        const Method& method = tally.tables->program->methods[line.first];
        text += std::format("  {:6.1f}% {:6.1f}%  {}, line {}: {}\n",
                            100 * profile.fraction(line, &ProfileState::Share::samples),
                            100 * profile.fraction(line, &ProfileState::Share::truth), method.name,
                            line.second, method.textOf(line.second));
    }
    return text;
}

} // namespace

std::string describeTime(Time time, const RunTables& tables) {
    return tables.clock == ClockKind::Stepped ? counted(time, "tick")
                                              : formatNanoseconds(static_cast<double>(time));
}

std::string describeDump(const Pause& pause, const RunTables& tables) {
    std::string text;
    for (const event::FrameDumped& frame : pause.dump) {
        if (const Arrival* arrival = pause.arrivalOf(frame.target); frame.depth == 0 && arrival != nullptr) {
            text += std::format("\"{}\" {}\n", tables.threadName(frame.target), stateInDump(*arrival));
        }
        text +=
            std::format("    at {}, line {} ({})\n", tables.methodName(frame.site), tables.lineOf(frame.site),
                        tables.program->threads[frame.target].internal
                            ? "the VM's own"
                            : nameOf(tierNames, tables.code[frame.site.code].tier()));
    }
    return text;
}

std::string summaryOf(const Tally& tally, const Settings& settings) {
    const RunTables& tables = *tally.tables;
    std::string text = std::format("{} after {} ({}, {})\n", nameOf(outcomeNames, tally.outcome()),
                                   describeTime(tally.duration, tables), nameOf(clockNames, tables.clock),
                                   nameOf(modeNames, tables.mode));
    if (isFailure(tally.outcome())) {
        text += describeFailure(tally) + "\n";
    }
    text += std::format("{}, {} young and {}; paused for {}\n",
                        counted(tally.safepoints(), "safepoint") +
                            (tally.handshakes > 0 ? " and " + counted(tally.handshakes, "handshake") : ""),
                        tally.heap.young, counted(tally.heap.full, "full collection"),
                        describeTime(tally.paused, tables));
    if (!tally.reaching.empty()) {
        text += describeWait(tally, settings);
    }
    text += describeHeap(tally);
    if (tally.dropped + tally.deferred > 0) {
        text += std::format(
            "requests for a collection: {} dropped as already met, {} put off by a critical region\n",
            tally.dropped, tally.deferred);
    }
    if (tally.promotions + tally.deoptimizations > 0) {
        text += std::format("{}, {}, {}\n", counted(tally.promotions, "compilation"),
                            counted(tally.replacements, "on-stack replacement"),
                            counted(tally.deoptimizations, "deoptimization"));
    }
    if (tables.profiled) {
        text += describeProfile(tally);
    }
    if (tally.unreached && !tally.neverArrived.empty() && tally.outcome() == Outcome::Stopped) {
        const Arrival& late = tally.neverArrived.front();
        text += std::format("one more safepoint was never reached: it had waited {} for {}{}\n",
                            describeTime(late.after, tables), tables.threadName(late.thread),
                            describePlace(late.during, tables)) +
                diagnose(late, tables, settings);
    }
    if (tally.signals > 0) {
        text += std::format("{} sent, of which {} missed\n", counted(tally.signals, "signal"), tally.misses);
    }
    if (tally.gaps > 0) {
        text += std::format("events came faster than they could be read: the record has {}\n",
                            counted(tally.gaps, "gap"));
    }
    return text;
}

} // namespace stillpoint
