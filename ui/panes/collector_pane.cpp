#include "ui/panes/collector_pane.hpp"

#include "ui/panes/collector/section.hpp"
#include "ui/text/heap_wording.hpp"
#include "ui/text/language.hpp"

#include <ranges>

namespace stillpoint {

namespace {

std::vector<SectionPainter> sectionsFor(const WorldState& world) {
    const CollectorOptions& collector = world.tables().collector;
    const bool compacting = world.heap.isCollecting(Technique::MarkCompact);
    switch (collector.kind) {
    case CollectorKind::Generational:
        if (compacting) {
            return {paintTrace, paintForwarding};
        }
        if (std::ranges::none_of(world.collections.survival.byAge, &Survival::Cohort::found)) {
            return {paintTrace, collector.sweepsOld ? paintFreeList : paintForwarding};
        }
        return collector.sweepsOld ? std::vector{paintTrace, paintFreeList, paintAges, paintSurvival}
                                   : std::vector{paintTrace, paintAges, paintSurvival};
    case CollectorKind::MarkSweep: return {paintTrace, compacting ? paintForwarding : paintFreeList};
    case CollectorKind::RefCount: return {paintCounts, paintCountingCost, paintFreeList};
    case CollectorKind::Concurrent:
        return {paintTrace, paintBarrier, compacting ? paintForwarding : paintFreeList};
    default: return {paintTrace, paintForwarding};
    }
}

std::vector<Phase> phasesOf(const event::CollectionBegan& plan) {
    using enum Phase;
    switch (plan.technique) {
    case Technique::Copying:
        return plan.kind == CollectionKind::Young ? std::vector{Roots, Cards, Copy}
                                                  : std::vector{Roots, Copy};
    case Technique::MarkSweep: return {Roots, Mark, Sweep};
    case Technique::MarkCompact: return {Roots, Mark, Forward, Adjust, Compact};
    case Technique::Concurrent: break;
    }
    return {Roots, Mark, Remark, Sweep};
}

} // namespace

CollectorPane::CollectorPane(Session& session) : SessionPane{session, "collector", Ui::tr("Collector")} {}

void CollectorPane::paintContent(Canvas& canvas, QRectF aside, QRectF area) {
    constexpr qreal gap = 26;
    paintPhases(canvas, aside);
    targets().clear();
    const std::vector<SectionPainter> sections = sectionsFor(world());
    const qreal width = ((area.width() + gap) / static_cast<qreal>(sections.size())) - gap;
    for (const SectionPainter& painter : sections) {
        if (&painter != sections.data()) {
            const QRectF between = cutLeft(area, gap);
            canvas.line({between.center().x(), between.top() + 4},
                        {between.center().x(), between.bottom() - 4}, theme::border);
        }
        // NOLINTNEXTLINE(misc-const-correctness): the painter changes it
        Section section{canvas, cutLeft(area, width), targets()};
        painter(section, world());
    }
}

void CollectorPane::paintPhases(Canvas& canvas, QRectF row) const {
    const std::optional<event::CollectionBegan>& plan = world().heap.collecting;
    if (!plan) {
        const CollectionsState& state = world().collections;
        const QString name = collectorName(tables().collector.kind);
        const QString made = tables().layout.hasGenerations()
                                 ? Ui::tr("collections: %1 young, %2 full").arg(state.young).arg(state.full)
                                 : Ui::tr("collections: %1").arg(state.full);
        note(canvas, row, {tables().collector.traits().traces ? name + " · " + made : name, name});
        return;
    }
    std::vector<Phase> phases = phasesOf(*plan);
    if (world().threads.phase == Phase::References) {
        phases.insert(std::ranges::upper_bound(phases, Phase::References), Phase::References);
    }
    for (const Phase phase : phases | std::views::reverse) {
        const bool current = world().threads.phase == phase;
        if (const qreal width = theme::widthOf(phaseName(phase), Font::SmallBold) + 16; width < row.width()) {
            const QRectF chip = cutRight(row, width).adjusted(0, 5, 0, -4);
            canvas.box(chip, {.fill = current ? theme::collector : theme::idle, .radius = chip.height() / 2});
            canvas.text(chip, phaseName(phase),
                        {current ? Font::SmallBold : Font::Small, current ? theme::card : theme::muted,
                         Qt::AlignHCenter});
            cutRight(row, 4);
        }
    }
}

} // namespace stillpoint
