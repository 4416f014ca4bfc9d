#include "ui/text/heap_wording.hpp"

#include "ui/text/language.hpp"
#include "ui/text/wording.hpp"

namespace stillpoint {

QString collectorName(CollectorKind kind) {
    const std::array names{Ui::tr("Generational"), Ui::tr("Mark-sweep"),    Ui::tr("Mark-compact"),
                           Ui::tr("Copying"),      Ui::tr("Ref. counting"), Ui::tr("Concurrent")};
    return names[static_cast<std::size_t>(kind)];
}

QString phaseName(Phase phase) {
    const std::array names{Ui::tr("roots"),  Ui::tr("cards"),      Ui::tr("copy"),  Ui::tr("mark"),
                           Ui::tr("remark"), Ui::tr("references"), Ui::tr("sweep"), Ui::tr("forward"),
                           Ui::tr("adjust"), Ui::tr("compact")};
    return names[static_cast<std::size_t>(phase)];
}

QString rootKindName(RootKind kind) {
    const std::array<QString, rootKindCount> names{Ui::tr("Statics"),
                                                   Ui::tr("Thread objects"),
                                                   Ui::tr("Class metadata"),
                                                   Ui::tr("System dictionary"),
                                                   Ui::tr("VM globals (Universe)"),
                                                   Ui::tr("JNI global handles"),
                                                   "JVMTI",
                                                   "Management",
                                                   Ui::tr("Compiled code"),
                                                   Ui::tr("AOT code"),
                                                   Ui::tr("Frames and registers"),
                                                   Ui::tr("JNI local handles"),
                                                   Ui::tr("Monitors"),
                                                   Ui::tr("Finalizer queue"),
                                                   Ui::tr("Class loaders"),
                                                   Ui::tr("Loaded classes' statics"),
                                                   Ui::tr("Interned strings"),
                                                   Ui::tr("JNI weak handles")};
    return names[static_cast<std::size_t>(kind)];
}

QString rootName(RootSlot slot, const WorldState& world) {
    const RunTables& tables = world.tables();
    if (isGlobal(slot.kind)) {
        return Ui::tr("%1 (%2)").arg(toQt(tables.staticName(slot.index)), rootKindName(slot.kind));
    }
    if (const auto& stack = world.roots.stacks[slot.thread];
        slot.kind == RootKind::Frame && slot.depth < stack.size() && stack[slot.depth].site.known()) {
        const std::vector<Variable>& variables = tables.code[stack[slot.depth].site.code].method().variables;
        return Ui::tr("%1's variable %2")
            .arg(threadName(slot.thread, tables),
                 slot.index < variables.size() ? toQt(variables[slot.index].name) : "?");
    }
    if (slot.kind == RootKind::Monitor || slot.kind == RootKind::FinalizerQueue) {
        return slot.kind == RootKind::Monitor ? Ui::tr("a monitor") : Ui::tr("the finalizer queue");
    }
    return (slot.kind == RootKind::Handle ? Ui::tr("%1's local handle") : Ui::tr("%1's frame"))
        .arg(threadName(slot.thread, tables));
}

QString spaceName(SpaceId space, const HeapState& heap) {
    if (space == SpaceId::Old) {
        return heap.layout.hasGenerations() ? Ui::tr("Old") : Ui::tr("One space");
    }
    if (space == SpaceId::Eden) {
        return Ui::tr("Eden");
    }
    return space == heap.fromSpace ? Ui::tr("From") : Ui::tr("To");
}

QString bytesText(Address bytes) {
    return toQt(formatBytes(bytes));
}

} // namespace stillpoint
