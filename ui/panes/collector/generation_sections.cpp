// The age table, and survival by age.

#include "ui/panes/collector/section.hpp"
#include "ui/text/heap_wording.hpp"
#include "ui/text/language.hpp"

namespace stillpoint {

namespace {

struct AgeBar {
    double share = 0; ///< of the plot's height
    double below = 0; ///< likewise, what it stands on
    QString label;
};

/// One bar for each age from `first` on. Returns the plot.
QRectF paintByAge(Canvas& canvas, QRectF area, std::uint32_t first, const std::vector<AgeBar>& bars,
                  const QColor& colour) {
    QRectF ages = cutBottom(area, 16);
    canvas.text(cutLeft(ages, 28), Ui::tr("age"), {Font::Tiny, theme::muted});
    area.adjust(28, 14, 0, 0);
    const qreal pitch = area.width() / static_cast<qreal>(bars.size());
    canvas.line(area.bottomLeft(), area.bottomRight(), theme::faint);
    for (std::uint32_t age = first; const AgeBar& bar : bars) {
        const QRectF column = cutLeft(ages, pitch);
        const qreal top = area.bottom() - (area.height() * (bar.below + bar.share));
        const qreal width = std::min(pitch * 0.7, 34.0);
        canvas.box({column.center().x() - (width / 2), top + (area.height() * bar.share), width,
                    area.height() * bar.below},
                   {.fill = theme::header, .radius = 0});
        canvas.box({column.center().x() - (width / 2), top, width, area.height() * bar.share},
                   {.fill = colour, .radius = 0});
        canvas.firstThatFits({column.left(), top - 14, pitch, 14}, {bar.label},
                             {Font::Tiny, theme::ink, Qt::AlignHCenter});
        canvas.firstThatFits(column, {QString::number(age++)}, {Font::Tiny, theme::muted, Qt::AlignHCenter});
    }
    return area;
}

QString verdictOn(Hypothesis hypothesis) {
    return std::array{Ui::tr("untested"), Ui::tr("holds"),
                      Ui::tr("fails")}[static_cast<std::size_t>(hypothesis)];
}

} // namespace

void paintAges(Section& section, const WorldState& world) {
    const CollectionsState& state = world.collections;
    const Address capacity = world.heap.layout.reserve();
    section.heading(Ui::tr("Age table"),
                    {Ui::tr("bytes in from-space, summed by age"), Ui::tr("bytes, summed")});
    section.figure(Ui::tr("Tenuring threshold"), QString::number(state.threshold));
    std::vector<AgeBar> bars;
    double sum = 0;
    for (std::uint32_t age = 1; age <= MarkWord::maxAge; ++age) {
        const double share = static_cast<double>(state.ages[age]) / static_cast<double>(capacity);
        bars.push_back(
            {share, share > 0 ? sum : 0, share > 0 ? QString::number(state.ages[age]) : QString{}});
        sum += share;
    }
    while (bars.size() > 5 && bars.back().share == 0) {
        bars.pop_back();
    }
    if (section.area().height() > 50) {
        const QRectF plot = paintByAge(section.canvas(), section.area(), 1, bars, theme::collector);
        const std::uint32_t percent = world.heap.collector->targetSurvivorPercent;
        const qreal y = plot.bottom() - (plot.height() * percent / 100);
        section.canvas().line({plot.left(), y}, {plot.right(), y}, theme::late);
        section.canvas().text({plot.left() - 30, y - 7, 28, 14}, QString{"%1%"}.arg(percent),
                              {Font::Tiny, theme::late});
    }
}

void paintSurvival(Section& section, const WorldState& world) {
    const Survival& survival = world.collections.survival;
    section.heading(Ui::tr("Survival by age"), {Ui::tr("percent of bytes"), "%"});
    section.figure(section.area().width() < 300 ? Ui::tr("Weak hypothesis")
                                                : Ui::tr("Weak hypothesis: most die young"),
                   verdictOn(survival.weak()));
    section.figure(section.area().width() < 300 ? Ui::tr("Strong hypothesis")
                                                : Ui::tr("Strong: the older, the safer"),
                   verdictOn(survival.strong()));
    std::vector<AgeBar> bars;
    bars.reserve(survival.byAge.size());
    for (const Survival::Cohort& cohort : survival.byAge) {
        bars.push_back(cohort.found > 0
                           ? AgeBar{cohort.rate(), 0, QString::number(qRound(100 * cohort.rate()))}
                           : AgeBar{});
    }
    while (bars.size() > 5 && bars.back().label.isEmpty()) {
        bars.pop_back();
    }
    if (section.area().height() > 50) {
        paintByAge(section.canvas(), section.area(), 0, bars, theme::compiled);
    }
}

} // namespace stillpoint
