#include "ui/text/wording.hpp"

namespace stillpoint {
namespace {

QStringList blockedLabels(Reason reason) {
    switch (reason) {
    case Reason::Sleeping: return {Ui::tr("asleep: safe"), Ui::tr("asleep")};
    case Reason::Monitor: return {Ui::tr("waiting for a monitor: safe"), Ui::tr("blocked")};
    case Reason::Collection: return {Ui::tr("waiting for the collection"), Ui::tr("blocked")};
    default: return {Ui::tr("blocked: safe"), Ui::tr("blocked")};
    }
}

QString stoppedLabel(Reason reason) {
    switch (reason) {
    case Reason::PollFlag: return Ui::tr("stopped: saw the flag");
    case Reason::PollPage: return Ui::tr("stopped: poll page trapped");
    case Reason::Interrupt: return Ui::tr("stopped by a signal");
    case Reason::Trap: return Ui::tr("stopped by a trap");
    case Reason::VmCall: return Ui::tr("stopped in a VM call");
    case Reason::HeldOnReturn: return Ui::tr("held on return");
    default: return Ui::tr("stopped at safepoint");
    }
}

} // namespace

QString formatTime(Time time, ClockKind clock) {
    if (clock == ClockKind::Live) {
        return formatShortTime(time, clock);
    }
    return time == 1 ? Ui::tr("1 tick") : Ui::tr("%1 ticks").arg(time);
}

QString formatShortTime(Time time, ClockKind clock) {
    return clock == ClockKind::Live ? toQt(formatNanoseconds(static_cast<double>(time)))
                                    : QString::number(time);
}

QString formatAxisTime(Time time, Time step, ClockKind clock) {
    if (clock == ClockKind::Stepped || time == 0) {
        return QString::number(time);
    }
    static constexpr std::array<Choice<Time>, 4> units{
        {{"s", second}, {"ms", millisecond}, {"µs", microsecond}, {"ns", 1}}};
    const auto* unit = std::ranges::find_if(
        units, [&](const auto& one) { return one.value <= std::max(step * 10, std::abs(time)); });
    const int decimals =
        std::max(0, static_cast<int>(std::ceil(
                        std::log10(static_cast<double>(unit->value) / static_cast<double>(step)) - 0.01)));
    return QString::number(static_cast<double>(time) / static_cast<double>(unit->value), 'f', decimals) +
           " " + toQt(unit->name);
}

QString threadName(ThreadId thread, const RunTables& tables) {
    return thread == vmThreadId ? Ui::tr("VM thread") : toQt(tables.threadName(thread));
}

QString tierName(Tier tier) {
    if (tier == Tier::Interpreter) {
        return Ui::tr("interpreted");
    }
    return Ui::tr("compiled by %1").arg(tier == Tier::C1 ? "C1" : "C2");
}

QString modeName(SuspensionMode mode) {
    switch (mode) {
    case SuspensionMode::PollFlag: return Ui::tr("Voluntary: flag");
    case SuspensionMode::PollPage: return Ui::tr("Voluntary: page");
    case SuspensionMode::Preempt: return Ui::tr("Preemptive: retry");
    case SuspensionMode::PreemptAnywhere: break;
    }
    return Ui::tr("Preemptive: anywhere");
}

QString modeSummary(SuspensionMode mode) {
    switch (mode) {
    case SuspensionMode::PollFlag: return Ui::tr("each poll tests a flag");
    case SuspensionMode::PollPage: return Ui::tr("each poll reads a page");
    case SuspensionMode::Preempt: return Ui::tr("interrupt, look, try again");
    case SuspensionMode::PreemptAnywhere: break;
    }
    return Ui::tr("a map for every instruction");
}

QString spaceName(SpaceId space, const HeapState& heap) {
    if (space == SpaceId::Eden || space == SpaceId::Old) {
        return space == SpaceId::Eden ? Ui::tr("Eden") : Ui::tr("Old");
    }
    return space == heap.fromSpace ? Ui::tr("From") : Ui::tr("To");
}

QString locationName(Location location) {
    return location.inRegister ? toQt(variableRegisters[location.index].name)
                               : Ui::tr("slot %1").arg(location.index);
}

QString objectLabel(ObjectId id, const HeapState& heap) {
    const ObjectView* object = heap.find(id);
    if (object == nullptr) {
        return id == 0 ? Ui::tr("an object") : QString{"#%1"}.arg(id);
    }
    return object->name != noName ? toQt(heap.tables->program->texts[object->name]) : QString{"#%1"}.arg(id);
}

QString typeName(const ObjectView& object, const RunTables& tables) {
    const ClassInfo& info = tables.program->classes[object.classId];
    return toQt(info.name) + (info.isArray() ? QString{"[%1]"}.arg(object.length) : QString{});
}

QString fieldName(const ObjectView& object, std::uint32_t offset, const RunTables& tables) {
    const std::vector<Field>& fields = tables.program->classes[object.classId].fields;
    const auto field = std::ranges::find(fields, offset, &Field::offset);
    return field != fields.end() ? toQt(field->name)
                                 : QString{"[%1]"}.arg((offset - firstElementOffset) / sizeof(Ref));
}

const LoopVerdict* pollFreeLoopAt(Site site, const RunTables& tables) {
    if (!site.known()) {
        return nullptr;
    }
    const std::uint32_t line = tables.lineOf(site);
    const std::vector<LoopVerdict>& loops = tables.code[site.code].loops();
    const auto loop = std::ranges::find_if(
        loops, [line](const LoopVerdict& one) { return one.line <= line && line <= one.lastLine; });
    return loop != loops.end() && loop->poll == LoopPoll::DroppedCounted ? &*loop : nullptr;
}

QStringList spanLabels(const Span& span, Tier tier, Site site, const RunTables& tables) {
    switch (span.kind) {
    case Span::Kind::Running:
        return {tierName(tier), tier == Tier::Interpreter ? tierName(tier) : Ui::tr("compiled")};
    case Span::Kind::Late:
        return {pollFreeLoopAt(site, tables) != nullptr ? Ui::tr("still running: counted loop, no safepoint")
                                                        : Ui::tr("still running"),
                Ui::tr("still running")};
    case Span::Kind::Native:
        return {Ui::tr("in native code: safe, keeps running"), Ui::tr("native: safe"), Ui::tr("native")};
    case Span::Kind::Blocked: return blockedLabels(span.reason);
    case Span::Kind::Stopped:
        return {stoppedLabel(span.reason),
                span.reason == Reason::HeldOnReturn ? Ui::tr("held") : Ui::tr("stopped")};
    case Span::Kind::Ended: return {Ui::tr("ended")};
    case Span::Kind::Gap: return {Ui::tr("gap: events were lost"), Ui::tr("gap")};
    case Span::Kind::Idle: return {Ui::tr("idle")};
    case Span::Kind::Waiting: return {Ui::tr("waiting for the threads"), Ui::tr("waiting")};
    case Span::Kind::Collecting: return {Ui::tr("collecting"), Ui::tr("GC")};
    case Span::Kind::Unborn: break;
    }
    return {};
}

} // namespace stillpoint
