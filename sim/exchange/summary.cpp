#include "sim/exchange/summary.hpp"
#include "sim/runner/cures.hpp"
#include "sim/scenario/words.hpp"

#include <boost/algorithm/string/replace.hpp>
#include <fmt/format.h>

namespace stillpoint {
namespace {

std::string counted(std::int64_t count, std::string_view noun) {
    return fmt::format("{} {}{}", count, noun, count == 1 ? "" : "s");
}

std::string place(Site site, const RunTables& tables) {
    return site.known() ? fmt::format(" ({}, line {})", tables.methodName(site), tables.lineOf(site)) : "";
}

std::string detailOf(const event::Failed& failed, const RunTables& tables) {
    const Instruction& instruction = tables.code.at(failed.site);
    switch (failed.failure) {
    case Failure::NoSuchField: {
        const ClassInfo& info = tables.program->classes[failed.operand];
        const bool field = instruction.op == Op::GetField || instruction.op == Op::PutField;
        return fmt::format("{}{} has no {}", info.name, info.isArray() ? "[]" : "",
                           field ? "field " + tables.program->fields[instruction.index].name
                                 : "elements that are references");
    }
    case Failure::IndexOutOfBounds:
        return fmt::format("index {}, length {}", instruction.value, failed.operand);
    case Failure::ArrayStore: return "these are not two arrays of the same kind";
    case Failure::IllegalMonitorState: return "the thread does not hold that object's monitor";
    case Failure::IllegalThreadState: return tables.threadName(failed.operand) + " has not ended";
    case Failure::OutOfMemory:
        return fmt::format("no room for {} after a full collection",
                           formatBytes(failed.operand * objectAlignment));
    default: return tables.code[failed.site.code].method().listing[instruction.line - 1].text;
    }
}

std::string describeDamage(const event::HeapDamaged& damaged) {
    static constexpr std::array what{"an invalid header", "a reference to no object",
                                     "an old-to-young reference on a clean card",
                                     "that the collection changed the reachable objects"};
    return fmt::format("the verifier found {} (address {})", what[static_cast<std::size_t>(damaged.damage)],
                       addressOf(damaged.near));
}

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
    std::string text = fmt::format("reason: {}\n", nameOf(delayNames, late.delay));
    for (const Cure& cure : curesFor(late, tables, settings)) {
        text += "  try";
        for (const auto& [key, value] : cure.assignments) {
            text += fmt::format(" --set {}={}", key.text, shellWord(value.text));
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
        fmt::format("time to safepoint: median {}, worst {}", describeTime(percentile(sorted, 50), tables),
                    describeTime(sorted.back(), tables));
    const Arrival* straggler = tally.straggler();
    if (straggler == nullptr || straggler->after == 0) {
        return text + "\n";
    }
    return text +
           fmt::format(", waiting for {}{}\n", tables.threadName(straggler->thread),
                       place(straggler->during, tables)) +
           diagnose(*straggler, tables, settings);
}

std::string describeProfile(const Tally& tally) {
    constexpr std::size_t mostListed = 8;
    const ProfileState& profile = tally.profile;

    std::string text = fmt::format("profile, from {} at safepoints:\n  sampled  really\n",
                                   counted(profile.total.samples, "sample"));
    for (const Line& line : profile.busiest(mostListed)) {

        const Method& method = tally.tables->program->methods[line.first];
        text += fmt::format("  {:6.1f}% {:6.1f}%  {}, line {}: {}\n",
                            100 * profile.fraction(line, &ProfileState::Share::samples),
                            100 * profile.fraction(line, &ProfileState::Share::truth), method.name,
                            line.second, method.listing[line.second - 1].text);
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
            text += fmt::format("\"{}\" {}\n", tables.threadName(frame.target), stateInDump(*arrival));
        }
        text +=
            fmt::format("    at {}, line {} ({})\n", tables.methodName(frame.site), tables.lineOf(frame.site),
                        tables.program->threads[frame.target].internal
                            ? "the VM's own"
                            : nameOf(tierNames, tables.code[frame.site.code].tier()));
    }
    return text;
}

std::string_view exceptionName(Failure failure) {
    static constexpr std::array names{
        "NullPointerException",         "NoSuchFieldError",           "ArrayIndexOutOfBoundsException",
        "StackOverflowError",           "OutOfMemoryError",           "ArrayStoreException",
        "IllegalMonitorStateException", "IllegalThreadStateException"};
    return names[static_cast<std::size_t>(failure)];
}

std::string describeFailure(const Tally& tally) {
    const RunTables& tables = *tally.tables;
    if (const std::optional<Event>& trouble = tally.state.trouble) {
        if (const auto* failed = trouble->as<event::Failed>()) {
            return fmt::format("{} in thread {}{}: {}", exceptionName(failed->failure),
                               tables.threadName(trouble->thread), place(failed->site, tables),
                               detailOf(*failed, tables));
        }
        if (const auto* stale = trouble->as<event::AddressStale>()) {
            return fmt::format(
                "thread {}{} used the raw address {}, but a collection has {}",
                tables.threadName(trouble->thread), place(stale->site, tables), addressOf(stale->was),
                stale->now == Ref::Null ? "freed that object"
                                        : fmt::format("moved that object to {}", addressOf(stale->now)));
        }
        return describeDamage(std::get<event::HeapDamaged>(trouble->what));
    }
    std::vector<std::string> stuck;
    for (ThreadId thread = 0; thread < tally.state.threads.size(); ++thread) {
        if (const ThreadView& view = tally.state.threads[thread]; view.endedWaiting) {
            stuck.push_back(tables.threadName(thread) + place(view.site, tables));
        }
    }
    return fmt::format("nothing can wake the threads that are left: {}", fmt::join(stuck, ", "));
}

std::string summaryOf(const Tally& tally, const Settings& settings) {
    const RunTables& tables = *tally.tables;
    std::string text = fmt::format("{} after {} ({}, {})\n", nameOf(outcomeNames, tally.outcome()),
                                   describeTime(tally.duration, tables), nameOf(clockNames, tables.clock),
                                   nameOf(modeNames, tables.mode));
    if (isFailure(tally.outcome())) {
        text += describeFailure(tally) + "\n";
    }
    text += fmt::format("{}, {} young and {}; paused for {}\n",
                        counted(tally.safepoints(), "safepoint") +
                            (tally.handshakes > 0 ? " and " + counted(tally.handshakes, "handshake") : ""),
                        tally.youngCollections, counted(tally.fullCollections, "full collection"),
                        describeTime(tally.paused, tables));
    if (!tally.reaching.empty()) {
        text += describeWait(tally, settings);
    }
    if (tally.dropped + tally.deferred > 0) {
        text += fmt::format(
            "requests for a collection: {} dropped as already met, {} put off by a critical region\n",
            tally.dropped, tally.deferred);
    }
    if (tally.promotions + tally.deoptimizations > 0) {
        text += fmt::format("{}, {}, {}\n", counted(tally.promotions, "compilation"),
                            counted(tally.replacements, "on-stack replacement"),
                            counted(tally.deoptimizations, "deoptimization"));
    }
    if (tables.profiled) {
        text += describeProfile(tally);
    }
    if (tally.unreached && !tally.neverArrived.empty() && tally.outcome() == Outcome::Stopped) {
        const Arrival& late = tally.neverArrived.front();
        text += fmt::format("one more safepoint was never reached: it had waited {} for {}{}\n",
                            describeTime(late.after, tables), tables.threadName(late.thread),
                            place(late.during, tables)) +
                diagnose(late, tables, settings);
    }
    if (tally.signals > 0) {
        text += fmt::format("{} sent, of which {} missed\n", counted(tally.signals, "signal"), tally.misses);
    }
    if (tally.gaps > 0) {
        text += fmt::format("events came faster than they could be read: the record has {}\n",
                            counted(tally.gaps, "gap"));
    }
    return text;
}

} // namespace stillpoint
