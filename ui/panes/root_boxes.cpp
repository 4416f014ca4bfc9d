#include "ui/panes/object_graph.hpp"
#include "ui/text/heap_wording.hpp"
#include "ui/text/wording.hpp"

#include <ranges>

namespace stillpoint {
namespace {

constexpr std::size_t mostRoots = 400;

Site siteOf(RootSlot slot, const WorldState& world) {
    const std::vector<FrameView>& stack = world.roots.stacks[slot.thread];
    return slot.kind == RootKind::Frame && slot.depth < stack.size() ? stack[slot.depth].site : Site{};
}

/// These have a slot or two each, so the strong ones share a box, and each row names its kind.
bool isInSharedBox(RootSlot slot, const WorldState& world) {
    return slot.kind >= RootKind::ThreadObject && slot.kind <= RootKind::Aot &&
           slot.kind != RootKind::GlobalHandle &&
           world.tables().collector.strengthOf(slot.kind) == RootStrength::Strong;
}

GraphBox boxFor(RootSlot slot, const WorldState& world) {
    const RunTables& tables = world.tables();
    if (isInSharedBox(slot, world)) {
        return {.title = Ui::tr("The VM's own tables")};
    }
    if (slot.kind != RootKind::Frame && slot.kind != RootKind::Handle) {
        const bool strong = tables.collector.strengthOf(slot.kind) == RootStrength::Strong;
        return {.kind = strong ? GraphBox::Kind::Roots : GraphBox::Kind::WeakRoots,
                .title = rootKindName(slot.kind)};
    }
    const QString thread = threadName(slot.thread, tables);
    const Site site = siteOf(slot, world);
    if (!site.known()) {
        return {.title = Ui::tr("%1 · local handles").arg(thread)};
    }
    // We can see into a running frame. The collector cannot.
    if (world.threads.isLate(slot.thread) && tables.detail.instructions) {
        return {.kind = GraphBox::Kind::UnknownRoots, .title = Ui::tr("%1 · not yet known").arg(thread)};
    }
    return {.title = slot.depth == 0 ? Ui::tr("%1 · frame").arg(thread)
                                     : thread + " · " + toQt(tables.methodName(site)) + "()",
            .aside = bytesText(Frame::bytesFor(tables.code[site.code]))};
}

GraphBox::Row rowFor(RootSlot slot, const RootView& root, const WorldState& world) {
    GraphBox::Row row{.target = root.object,
                      .rewritten = root.before != Ref::Null,
                      .weak = !world.roots.isStrong(slot),
                      .slot = ReferenceSlot{.root = slot}};
    if (isGlobal(slot.kind)) {
        row.label = toQt(world.tables().staticName(slot.index));
    } else if (const Site site = siteOf(slot, world); site.known()) {
        const CompiledMethod& code = world.tables().code[site.code];
        const Location location = code.locationAt(site.pc, slot.index);
        row.inRegister = location.inRegister;
        row.label = (location.inRegister ? locationName(location) + " " : "") +
                    toQt(code.method().variables[slot.index].name);
    } else {
        const QString label = slot.kind == RootKind::Handle ? Ui::tr("handle %1") : Ui::tr("monitor %1");
        row.label = (slot.kind == RootKind::FinalizerQueue ? Ui::tr("entry %1") : label).arg(slot.index);
    }
    if (root.value == Ref::Null) {
        row.value = "null";
    } else if (row.rewritten) {
        row.value = QString{"%1→%2"}.arg(addressOf(root.before)).arg(addressOf(root.value));
    } else if (root.found || root.object == 0) {
        row.value = QString{"@%1"}.arg(addressOf(root.value));
    }
    row.label =
        isInSharedBox(slot, world) && !world.tables().program->java ? rootKindName(slot.kind) : row.label;
    return row;
}

/// They are no roots, which is the point. The arrow goes to whatever lies at the address now.
GraphBox rawAddresses(const WorldState& world) {
    GraphBox box{.kind = GraphBox::Kind::WeakRoots,
                 .title = Ui::tr("Raw addresses: in no map"),
                 .key = {0, true, {.index = 1}}};
    for (const std::vector<FrameView>& stack : world.roots.stacks) {
        for (const FrameView& frame : stack | std::views::reverse | std::views::take(1)) {
            const CompiledMethod& code = world.tables().code[frame.site.code];
            for (const auto& [id, value] : frame.numbers) {
                if (const Variable& variable = code.method().variables[id];
                    variable.type == Type::RawAddress &&
                    (code.holds(frame.site.pc, id) || !variable.temporary)) {
                    const auto there = world.heap.byAddress.find(refAt(value));
                    box.rows.push_back({toQt(variable.name), QString{"@%1"}.arg(value),
                                        there != world.heap.byAddress.end() ? there->second : 0});
                }
            }
        }
    }
    return box;
}

GraphBox falseRoots(const WorldState& world) {
    GraphBox box{
        .kind = GraphBox::Kind::UnknownRoots, .title = Ui::tr("False roots"), .key = {0, true, {.index = 2}}};
    for (const auto& [slot, root] : world.roots.falseRoots | std::views::take(mostRoots)) {
        const Site site = siteOf(slot, world);
        box.rows.push_back({site.known()
                                ? toQt(world.tables().code[site.code].method().variables[slot.index].name)
                                : rootName(slot, world),
                            QString{"@%1"}.arg(addressOf(root.value)), root.object});
    }
    return box;
}

GraphBox heldByCounts(const HeapState& heap) {
    GraphBox box{.title = Ui::tr("Held by locals or statics")};
    for (const auto& [id, references] : heap.heldFromOutside()) {
        if (box.rows.size() < mostRoots) {
            box.rows.push_back({Ui::tr("references: %1").arg(references), {}, id});
        }
    }
    return box;
}

} // namespace

bool isInternal(RootSlot slot, const WorldState& world) {
    if (isGlobal(slot.kind)) {
        return world.tables().program->statics[slot.index].internal;
    }
    const Site site = siteOf(slot, world);
    return site.known() && world.tables().code[site.code].method().isInternal();
}

std::vector<GraphBox> rootBoxes(const WorldState& world, bool internals) {
    if (!world.tables().knowsRoots()) {
        return {heldByCounts(world.heap)};
    }
    std::vector<GraphBox> boxes;

    std::size_t shown = 0;
    for (const auto& [slot, root] : world.roots.roots) {
        if (!internals && isInternal(slot, world)) {
            continue;
        }
        if (shown++ == mostRoots) {
            boxes.push_back({.title = Ui::tr("%1 more roots").arg(world.roots.roots.size() - mostRoots),
                             .key = {0, true, {}}});
            break;
        }
        const GraphBox::Key key{
            0, false, {isInSharedBox(slot, world) ? RootKind::Universe : slot.kind, slot.thread, slot.depth}};
        auto box = std::ranges::find(boxes, key, &GraphBox::key);
        if (box == boxes.end()) {
            box = boxes.insert(boxes.end(), boxFor(slot, world));
            box->key = key;
        }
        box->rows.push_back(rowFor(slot, root, world));
    }
    for (const GraphBox& other : {falseRoots(world), rawAddresses(world)}) {
        if (!other.rows.empty()) {
            boxes.push_back(other);
        }
    }
    return boxes;
}

} // namespace stillpoint
