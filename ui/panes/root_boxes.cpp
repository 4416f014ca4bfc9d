#include "ui/panes/object_graph.hpp"
#include "ui/text/wording.hpp"

namespace stillpoint {
namespace {

constexpr std::size_t mostRoots = 400;

Site siteOf(RootSlot slot, const WorldState& world) {
    const std::vector<FrameView>& stack = world.roots.stacks[slot.thread];
    return slot.kind == RootKind::Frame && slot.depth < stack.size() ? stack[slot.depth].site : Site{};
}

GraphBox boxFor(RootSlot slot, const WorldState& world) {
    const RunTables& tables = world.tables();
    if (slot.kind == RootKind::Static || slot.kind == RootKind::Monitor) {
        return {.title = slot.kind == RootKind::Static ? Ui::tr("Statics") : Ui::tr("Monitors")};
    }
    const QString thread = threadName(slot.thread, tables);
    const Site site = siteOf(slot, world);
    if (!site.known()) {
        return {.title = Ui::tr("%1 · JNI handles").arg(thread)};
    }
    // We can see into a running frame. The collector cannot.
    if (world.threads.isLate(slot.thread) && tables.detail.instructions) {
        return {.kind = GraphBox::Kind::UnknownRoots, .title = Ui::tr("%1 · not yet known").arg(thread)};
    }
    return {.title = slot.depth == 0 ? Ui::tr("%1 · frame").arg(thread)
                                     : thread + " · " + toQt(tables.methodName(site)) + "()"};
}

GraphBox::Row rowFor(RootSlot slot, const RootView& root, const WorldState& world) {
    GraphBox::Row row{.target = root.object, .rewritten = root.before != Ref::Null};
    if (slot.kind == RootKind::Static) {
        row.label = toQt(world.tables().program->statics[slot.index].name);
    } else if (const Site site = siteOf(slot, world); site.known()) {
        const CompiledMethod& code = world.tables().code[site.code];
        const Location location = code.locationAt(site.pc, slot.index);
        row.inRegister = location.inRegister;
        row.label = (location.inRegister ? locationName(location) + " " : "") +
                    toQt(code.method().variables[slot.index].name);
    } else {
        row.label =
            (slot.kind == RootKind::Handle ? Ui::tr("handle %1") : Ui::tr("monitor %1")).arg(slot.index);
    }
    if (root.value == Ref::Null) {
        row.value = "null";
    } else if (row.rewritten) {
        row.value = QString{"%1→%2"}.arg(addressOf(root.before)).arg(addressOf(root.value));
    } else if (root.found || root.object == 0) {
        row.value = QString{"@%1"}.arg(addressOf(root.value));
    }
    return row;
}

} // namespace

std::vector<GraphBox> rootBoxes(const WorldState& world) {
    std::vector<GraphBox> boxes;
    std::optional<RootSlot> group;
    std::size_t shown = 0;
    for (const auto& [slot, root] : world.roots.roots) {
        if (shown++ == mostRoots) {
            boxes.push_back({.title = Ui::tr("%1 more roots").arg(world.roots.roots.size() - mostRoots)});
            break;
        }
        if (const RootSlot own{slot.kind, slot.thread, slot.depth}; std::exchange(group, own) != own) {
            boxes.push_back(boxFor(slot, world));
        }
        boxes.back().rows.push_back(rowFor(slot, root, world));
    }
    return boxes;
}

} // namespace stillpoint
