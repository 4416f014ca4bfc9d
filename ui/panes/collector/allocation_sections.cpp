// The free list, and reference counts.

#include "ui/panes/collector/section.hpp"
#include "ui/text/heap_wording.hpp"
#include "ui/text/language.hpp"
#include "ui/text/wording.hpp"

#include <ranges>

namespace stillpoint {

void paintFreeList(Section& section, const WorldState& world) {
    const FreeListState& list = world.heap.freeList;
    const FreeListOptions options = world.heap.layout.freeList.value_or(FreeListOptions{});
    const QString fit = std::array{Ui::tr("first fit"), Ui::tr("best fit"),
                                   Ui::tr("size classes")}[static_cast<std::size_t>(options.fit)];
    const QString order = std::array{Ui::tr("by address"), Ui::tr("newest first"),
                                     Ui::tr("oldest first")}[static_cast<std::size_t>(options.order)];
    const QString both = fit + " · " + order;
    section.heading(Ui::tr("Free list"),
                    {options.coalesces ? both : both + " · " + Ui::tr("no coalescing"), both, fit});
    if (!world.heap.objectsKnown) {
        section.figure(Ui::tr("Fragmentation, at worst"),
                       QString{"%1%"}.arg(qRound(100 * world.collections.fragmentation)));
        return;
    }
    std::vector<Section::Chip> chips;
    Address free = 0;
    Address largest = 0;
    for (const Extent chunk : list.inOrder(options)) {
        const bool usable = options.listFor(chunk.size()) > 0;
        chips.push_back({Ui::tr("%1 at %2").arg(bytesText(chunk.size())).arg(chunk.start),
                         {{usable ? theme::idle : theme::card, usable ? theme::muted : theme::border, 3},
                          usable ? theme::ink : theme::faint}});
        free += chunk.size();
        largest = std::max(largest, chunk.size());
    }
    section.chips({}, chips, section.rowsLeft() - (list.lastSearch ? 3 : 2));
    section.figure(Ui::tr("Free in all"), bytesText(free));
    section.figure(Ui::tr("The largest chunk"), bytesText(largest));
    if (list.lastSearch) {
        section.figure(Ui::tr("Search length: last, mean"),
                       QString{"%1, %2"}
                           .arg(list.lastSearch->length)
                           .arg(static_cast<double>(list.chunksSearched) / static_cast<double>(list.searches),
                                0, 'f', 1));
    }
}

void paintCounts(Section& section, const WorldState& world) {
    const HeapState& heap = world.heap;
    section.heading(Ui::tr("Counts"));
    if (!heap.objectsKnown) {
        section.line({Ui::tr("The objects change too fast, or are too many, to follow."),
                      Ui::tr("Too many to follow.")},
                     theme::muted);
        return;
    }
    const std::set<ObjectId> leaked = leakedIn(heap);
    std::array<std::vector<Section::Chip>, 2> chips;
    for (const auto& [id, object] : heap.objects) {
        const bool leaks = leaked.contains(id);
        chips[leaks ? 1 : 0].push_back(
            {QString{"%1 (%2)"}.arg(objectLabel(id, heap)).arg(object.count),
             ObjectLooks::of(leaks ? ObjectLooks::Standing::Leaked : ObjectLooks::Standing::Reachable), id});
    }
    section.chips(Ui::tr("in use"), chips[0],
                  section.rowsLeft() - (leaked.empty() ? 1 : section.rowsLeft() / 2));
    section.chips(Ui::tr("leaked"), chips[1], section.rowsLeft());
}

void paintCountingCost(Section& section, const WorldState& world) {
    const CollectionsState& state = world.collections;
    const ClockKind clock = world.tables().clock;
    section.heading(Ui::tr("What counting costs"));
    if (world.heap.objectsKnown || world.threads.outcome) {
        section.figure(Ui::tr("Atomic updates"),
                       QString::number(std::max(state.countUpdates, state.totals[Counter::CountUpdates])));
    }
    if (clock == ClockKind::Stepped && world.heap.objectsKnown) {
        const CollectorOptions& costs = world.tables().collector;
        section.figure(Ui::tr("Contended ones"), QString::number(state.contendedUpdates));
        section.figure(Ui::tr("Time spent on them"),
                       formatTime((state.countUpdates * costs.countCost) +
                                      (state.contendedUpdates * costs.contentionCost),
                                  clock));
    }
    section.figure(Ui::tr("Longest cascade"), Ui::tr("%1 objects").arg(state.longestCascade.objects));
    section.figure(Ui::tr("Its pause"), formatTime(state.longestCascade.took, clock));
}

} // namespace stillpoint
