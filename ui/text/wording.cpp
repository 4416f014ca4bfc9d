#include "ui/text/wording.hpp"

#include "sim/exchange/log/logged_run.hpp"

namespace stillpoint {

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
    if (thread == vmThreadId) {
        return Ui::tr("VM thread");
    }
    return tables.log ? Ui::tr("Java threads") : toQt(tables.threadName(thread));
}

QString tierName(Tier tier) {
    if (tier == Tier::Interpreter) {
        return Ui::tr("interpreted");
    }
    return Ui::tr("compiled by %1").arg(shortTierName(tier));
}

QString shortTierName(Tier tier) {
    if (tier == Tier::Interpreter) {
        return Ui::tr("interpreter");
    }
    return tier == Tier::C1 ? "C1" : "C2";
}

QString operationName(Operation operation) {
    switch (operation) {
    case Operation::YoungCollection: return Ui::tr("young collection");
    case Operation::FullCollection: return Ui::tr("full collection");
    case Operation::InitialMark: return Ui::tr("initial mark");
    case Operation::Remark: return Ui::tr("remark");
    case Operation::ThreadDump: return Ui::tr("thread dump");
    case Operation::Deoptimize: return Ui::tr("deoptimization");
    case Operation::RevokeBias: return Ui::tr("bias revocation");
    case Operation::BulkRebias: return Ui::tr("bulk rebias");
    case Operation::BulkRevoke: return Ui::tr("bulk revocation");
    case Operation::Cleanup: return Ui::tr("periodic cleanup");
    case Operation::ProfileSample: return Ui::tr("profiler sample");
    case Operation::Exit: break;
    }
    return Ui::tr("exit");
}

QString loggedName(const LoggedRun& log, std::uint32_t name) {
    return name == PauseLog::unnamed ? Ui::tr("(not named)") : toQt(log.names[name]);
}

QString delayName(Delay delay) {
    switch (delay) {
    case Delay::Unknown: return Ui::tr("it arrived before anyone looked");
    case Delay::NextPoll: return Ui::tr("it is a long way to the next safepoint");
    case Delay::CountedLoop: return Ui::tr("a counted loop has no safepoint");
    case Delay::ExceptionLoop: return Ui::tr("a loop made by a throw has no safepoint");
    case Delay::RemovedPoll: return Ui::tr("its poll has been removed");
    case Delay::Misses: return Ui::tr("the signals keep missing");
    case Delay::ArrayCopy: return Ui::tr("an array copy has no poll");
    case Delay::Zeroing: return Ui::tr("zeroing an array has no poll");
    case Delay::PageFault: return Ui::tr("a page fault stalls it");
    case Delay::Descheduled: return Ui::tr("it is descheduled");
    case Delay::VmCode: return Ui::tr("the VM's own code has no poll");
    case Delay::NoYield: break;
    }
    return Ui::tr("it has not yielded");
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

QString locationName(Location location) {
    return location.inRegister ? toQt(variableRegisters[location.index].name)
                               : Ui::tr("slot %1").arg(location.index);
}

QString objectLabel(ObjectId id, const HeapState& heap) {
    const ObjectView* object = heap.recall(id);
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

} // namespace stillpoint
