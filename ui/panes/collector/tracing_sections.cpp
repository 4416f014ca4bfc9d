// The three colours, the worklist, forwarding, and what a barrier has noted.

#include "ui/panes/collector/section.hpp"
#include "ui/text/language.hpp"
#include "ui/text/wording.hpp"

#include <ranges>

namespace stillpoint {

namespace {

/// More than could ever be drawn.
constexpr std::size_t mostChips = 400;

template <class Ids>
std::vector<Section::Chip> chipsFor(Ids&& ids, const ObjectLook& look, const HeapState& heap) {
    std::vector<Section::Chip> chips;
    for (const ObjectId id : std::forward<Ids>(ids)) {
        chips.push_back({chips.size() < mostChips ? objectLabel(id, heap) : QString{}, look, id});
    }
    return chips;
}

std::vector<Section::Chip> chipsFor(const std::set<Card>& cards) {
    std::vector<Section::Chip> chips;
    chips.reserve(cards.size());
    for (const Card card : cards) {
        chips.push_back({QString::number(card), {{theme::lateTint, theme::late, 3}}});
    }
    return chips;
}

bool takesLatestFirst(const WorldState& world) {
    const TraceOrder order = world.heap.collector->order;
    const bool copies = world.collections.latest
                            ? world.collections.latest->plan.technique == Technique::Copying
                            : world.tables().layout.reserve() > 0;
    return order == TraceOrder::DepthFirst || (order == TraceOrder::Usual && !copies);
}

} // namespace

void paintTrace(Section& section, const WorldState& world) {
    const HeapState& heap = world.heap;
    const bool stack = takesLatestFirst(world);
    const QString order =
        world.heap.collector->order == TraceOrder::DepthFirst ? Ui::tr("depth first") : Ui::tr("a stack");
    section.heading(Ui::tr("Tracing"), {Ui::tr("the worklist: %1").arg(stack ? order : Ui::tr("a queue"))});
    if (!heap.objectsKnown) {
        section.line({Ui::tr("The heap is too large to follow its objects.")}, theme::muted);
        return;
    }
    const bool hasCards = heap.layout.hasGenerations();
    const std::optional<Extent> pointers = heap.betweenPointers();
    const int rows =
        (section.rowsLeft() - (hasCards ? 1 : 0) - (pointers ? 1 : 0)) / (heap.collecting ? 3 : 1);
    if (heap.collecting) {
        auto grey = heap.work.grey | std::views::values | std::ranges::to<std::vector<ObjectId>>();
        if (stack) {
            std::ranges::reverse(grey);
        }
        const auto isWhite = [&](const auto& entry) {
            return entry.second.colour == Colour::White && heap.isToBeJudged(entry.second);
        };
        const auto isBlack = [&](ObjectId id) {
            return heap.find(id) != nullptr && heap.find(id)->colour == Colour::Black;
        };
        section.chips(Ui::tr("white"),
                      chipsFor(heap.objects | std::views::filter(isWhite) | std::views::keys,
                               ObjectLooks::of(Colour::White), heap),
                      rows);
        section.chips(Ui::tr("grey"), chipsFor(grey, ObjectLooks::of(Colour::Grey), heap), rows);
        section.chips(
            Ui::tr("black"),
            chipsFor(heap.work.reached | std::views::filter(isBlack), ObjectLooks::of(Colour::Black), heap),
            rows);
    } else if (world.collections.latest) {
        section.line(
            {Ui::tr("The last collection reached these, in this order:"), Ui::tr("Last reached, in order:")},
            theme::muted);
        section.chips({},
                      chipsFor(heap.work.reached, ObjectLooks::of(ObjectLooks::Standing::Reachable), heap),
                      rows - 2);
        section.figure(Ui::tr("Objects that it freed"), QString::number(heap.work.freed));
    } else {
        section.line({Ui::tr("There has been no collection yet.")}, theme::muted);
    }
    if (pointers) {
        section.line({Ui::tr("scan pointer %1 · free pointer %2").arg(pointers->start).arg(pointers->end)},
                     theme::collector);
    }
    if (hasCards) {
        section.chips(Ui::tr("dirty cards"), chipsFor(heap.dirtyCards), 1);
    }
}

void paintForwarding(Section& section, const WorldState& world) {
    const HeapState& heap = world.heap;
    const bool inHeader = world.tables().collector.forwardsInHeader ||
                          heap.layout.shape == HeapShape::Halves ||
                          (heap.layout.hasGenerations() && !heap.isCollecting(Technique::MarkCompact));
    section.heading(Ui::tr("Forwarding"),
                    {inHeader ? Ui::tr("in the header, with the bits 11") : Ui::tr("in a side table")});
    std::map<Ref, Section::Chip> byOldAddress;
    const auto add = [&](ObjectId id, Ref from, Ref to, const QColor& fill) {
        byOldAddress[from] = {
            QString{"%1 %2→%3"}.arg(objectLabel(id, heap)).arg(addressOf(from)).arg(addressOf(to)),
            {{fill, theme::collector, 3}},
            id};
    };
    for (const auto& [from, id] : heap.work.movedFrom | std::views::take(mostChips)) {
        if (const ObjectView* moved = heap.find(id)) {
            add(id, from, moved->address, theme::card);
        }
    }
    for (const auto& [id, object] : heap.objects) {
        if (object.forwardedTo != Ref::Null && byOldAddress.size() < mostChips) {
            add(id, object.address, object.forwardedTo, theme::collectorTint);
        }
    }
    auto chips = byOldAddress | std::views::values | std::ranges::to<std::vector<Section::Chip>>();
    const bool preserves = inHeader && heap.layout.shape != HeapShape::Halves;
    section.chips({}, chips, section.rowsLeft() - (preserves ? 1 : 0));
    if (preserves) {
        chips.clear();
        for (const auto& [id, header] : heap.work.preserved | std::views::take(mostChips)) {
            const QString why = header.hasMonitor() ? Ui::tr("locked") : Ui::tr("bias");
            chips.push_back({objectLabel(id, heap) + " · " + (header.hash() != 0 ? Ui::tr("hashed") : why),
                             {{theme::highlight, theme::ink, 3}},
                             id});
        }
        section.chips(Ui::tr("preserved marks"), chips, section.rowsLeft());
    }
}

void paintBarrier(Section& section, const WorldState& world) {
    const HeapState& heap = world.heap;
    const CollectorOptions& collector = world.tables().collector;
    const QString kind = collector.snapshotBarrier ? Ui::tr("snapshot") : Ui::tr("incremental update");
    section.heading(Ui::tr("Barrier"), {collector.disabled.writeBarrier ? Ui::tr("disabled") : kind});
    const int rows = section.rowsLeft() / 2;
    if (collector.snapshotBarrier) {
        section.chips(Ui::tr("logged"), chipsFor(heap.work.logged, ObjectLooks::of(Colour::Grey), heap),
                      rows);
    } else {
        section.chips(Ui::tr("dirty cards"), chipsFor(heap.dirtyCards), rows);
    }
    if (world.tables().detail.instructions || !collector.snapshotBarrier) {
        const auto floats = [](const auto& entry) { return entry.second.floating; };
        section.chips(Ui::tr("floating"),
                      chipsFor(heap.objects | std::views::filter(floats) | std::views::keys,
                               ObjectLooks::of(ObjectLooks::Standing::Floating), heap),
                      rows);
    }
}

} // namespace stillpoint
