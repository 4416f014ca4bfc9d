#include "sim/exchange/summary.hpp"

#include <fmt/format.h>

namespace stillpoint {
namespace {

std::string counted(std::int64_t count, std::string_view noun) {
    return fmt::format("{} {}{}", count, noun, count == 1 ? "" : "s");
}

std::string formatTime(Time time, const RunTables& tables) {
    return tables.clock == ClockKind::Stepped ? counted(time, "tick")
                                              : formatNanoseconds(static_cast<double>(time));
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

std::string waitCell(const Contender& contender, std::size_t percent) {
    const Sweep& sweep = contender.sweep;
    if (sweep.waits.empty()) {
        return "-";
    }
    return (sweep.cutShortAt(percent) ? ">" : "") +
           formatTime(percentile(sweep.waits, percent), *contender.run.tally.tables);
}

} // namespace

std::string_view exceptionName(Failure failure) {
    static constexpr std::array names{"NullPointerException", "NoSuchFieldError",
                                      "ArrayIndexOutOfBoundsException", "StackOverflowError",
                                      "OutOfMemoryError"};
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

std::string summaryOf(const Tally& tally) {
    const RunTables& tables = *tally.tables;
    std::string text = fmt::format("{} after {} ({}, {})\n", nameOf(outcomeNames, tally.outcome()),
                                   formatTime(tally.duration, tables), nameOf(clockNames, tables.clock),
                                   nameOf(modeNames, tables.mode));
    if (isFailure(tally.outcome())) {
        text += describeFailure(tally) + "\n";
    }
    text += fmt::format("{}, {} young and {}; paused for {}\n",
                        counted(std::ssize(tally.reaching), "safepoint"), tally.youngCollections,
                        counted(tally.fullCollections, "full collection"), formatTime(tally.paused, tables));
    if (const std::optional<Pause>& slowest = tally.slowest) {
        std::vector<Time> sorted = tally.reaching;
        std::ranges::sort(sorted);
        text += fmt::format("time to safepoint: median {}, worst {}",
                            formatTime(percentile(sorted, 50), tables), formatTime(sorted.back(), tables));
        if (const Arrival* straggler = slowest->straggler()) {
            text += fmt::format(", waiting for {}{}", tables.threadName(straggler->thread),
                                place(straggler->during, tables));
        }
        text += "\n";
    }
    if (tally.unreached && !tally.neverArrived.empty() && tally.outcome() == Outcome::Stopped) {
        text += fmt::format("one more safepoint was never reached: it had waited {} for {}\n",
                            formatTime(tally.unreached->reaching(), tables),
                            tables.threadName(tally.neverArrived.front()));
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

std::string summaryOf(const Comparison& comparison) {
    std::size_t width = 8;
    for (const Contender& contender : comparison.contenders) {
        width = std::max(width, contender.variant.name.size());
    }
    const auto row = [width](const auto&... cells) {
        return fmt::format("{1:<{0}}  {2:>12}  {3:>12}  {4:>8}  {5:>16}  {6:>15}  {7:>9}\n", width, cells...);
    };
    std::string text = comparison.round ? comparison.round->title.english + "\n" : "";
    text += row("variant", "wait, median", "wait, worst", "requests", "polls/1000 ticks", "signals/request",
                "map bytes");
    std::string notes;
    for (const Contender& contender : comparison.contenders) {
        const Sweep& sweep = contender.sweep;
        text += row(contender.variant.name, waitCell(contender, 50), waitCell(contender, 100),
                    sweep.waits.size(), fmt::format("{:.1f}", contender.pollRate),
                    fmt::format("{:.1f}", sweep.perRequest(sweep.signals)), contender.mapBytes());
        if (isFailure(contender.run.tally.outcome())) {
            notes += fmt::format("{}: {}\n", contender.variant.name, describeFailure(contender.run.tally));
        } else if (const Tally& tally = contender.run.tally;
                   tally.outcome() == Outcome::Stopped && tally.reaching.empty()) {
            notes += fmt::format("{}: no safepoint was {} in {}; --for sets how long to run\n",
                                 contender.variant.name, tally.unreached ? "reached" : "requested",
                                 formatTime(tally.duration, *tally.tables));
        }
    }
    return text + notes;
}

} // namespace stillpoint
