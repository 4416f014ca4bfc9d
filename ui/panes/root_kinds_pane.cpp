#include "ui/panes/root_kinds_pane.hpp"

#include "ui/panes/collector/section.hpp"
#include "ui/text/heap_wording.hpp"
#include "ui/text/language.hpp"

namespace stillpoint {

RootKindsPane::RootKindsPane(Session& session) : SessionPane{session, "rootKinds", Ui::tr("Root kinds")} {}

void RootKindsPane::paintContent(Canvas& canvas, QRectF aside, QRectF area) {
    if (!tables().knowsRoots()) {
        canvas.placeholder(
            area,
            Ui::tr("Reference counting enumerates no roots. The stepped clock can show them all the same."));
        return;
    }
    std::array<int, rootKindCount> counts{};
    for (const auto& [slot, root] : world().roots.roots) {
        counts[static_cast<std::size_t>(slot.kind)] += root.value != Ref::Null ? 1 : 0;
    }
    note(canvas, aside,
         {playback().isLive() ? Ui::tr("slots that referred to an object at the last pause")
                              : Ui::tr("slots that refer to an object")});

    const std::array headings{Ui::tr("Strong"), Ui::tr("While in use"), Ui::tr("Weak")};
    const std::array looks{ObjectLooks::of(ObjectLooks::Standing::Reachable),
                           ObjectLook{{theme::caption, theme::muted, 3, Qt::DashLine}},
                           ObjectLooks::of(ObjectLooks::Standing::Weakly)};
    const qreal width = area.width();
    targets().clear();
    for (const RootStrength strength : {RootStrength::Strong, RootStrength::WhileInUse, RootStrength::Weak}) {
        const auto column = static_cast<std::size_t>(strength);
        std::vector<Section::Chip> chips;
        for (std::size_t index = 0; index < rootKindCount; ++index) {
            if (const auto kind = static_cast<RootKind>(index);
                tables().collector.strengthOf(kind) == strength) {
                chips.push_back({QString{"%1: %2"}.arg(rootKindName(kind)).arg(counts[index]),
                                 counts[index] > 0
                                     ? looks[column]
                                     : ObjectLook{{theme::card, theme::border, 3}, theme::muted}});
            }
        }
        Section section{
            canvas,
            cutLeft(area, width * (column == 0 ? 0.54 : 0.23)).adjusted(0, 0, column == 2 ? 0 : -14, 0),
            targets()};
        section.heading(headings[column]);
        section.chips({}, chips, section.rowsLeft());
    }
}

} // namespace stillpoint
