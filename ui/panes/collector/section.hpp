// The Collector pane is a row of sections, each of which shows one part of a collector's working state.

#pragma once

#include "ui/panes/object_looks.hpp"

namespace stillpoint {

/// A column that is filled from the top. What does not fit is left out.
class Section {
public:
    struct Chip {
        QString text;
        ObjectLook look;
        ObjectId object = 0; ///< that a click picks
    };
    using Targets = std::vector<std::pair<QRectF, ObjectId>>;

    static constexpr qreal pitch = 23;

    Section(Canvas& canvas, const QRectF& area, Targets& targets)
        : canvas_{canvas}, area_{area}, targets_{targets} {}

    [[nodiscard]] Canvas& canvas() { return canvas_; }
    /// What is left.
    [[nodiscard]] QRectF& area() { return area_; }
    [[nodiscard]] int rowsLeft() const { return static_cast<int>((area_.height() + 1) / pitch); }

    void heading(const QString& title, const QStringList& asides = {});
    /// The first of the texts that fits, or the last cut short.
    void line(const QStringList& texts, const QColor& colour = theme::ink);
    void figure(const QString& name, const QString& value);
    /// After a label, on so many rows at most.
    void chips(const QString& label, const std::vector<Chip>& chips, int rows);

private:
    Canvas& canvas_;
    QRectF area_;
    Targets& targets_;
};

using SectionPainter = void (*)(Section& section, const WorldState& world);

void paintTrace(Section& section, const WorldState& world);
void paintForwarding(Section& section, const WorldState& world);
void paintBarrier(Section& section, const WorldState& world);
void paintFreeList(Section& section, const WorldState& world);
void paintCounts(Section& section, const WorldState& world);
void paintCountingCost(Section& section, const WorldState& world);
void paintAges(Section& section, const WorldState& world);
void paintSurvival(Section& section, const WorldState& world);

} // namespace stillpoint
