#include "ui/panes/profile_pane.hpp"

#include "ui/bars/controls.hpp"
#include "ui/text/wording.hpp"

#include <QToolButton>
#include <QVBoxLayout>

namespace stillpoint {

ProfilePane::ProfilePane(Session& session)
    : SessionPane{session, "profile", Ui::tr("Profile")},
      start_{makeButton("startProfiler", Ui::tr("Run again with the profiler on"),
                        [&session] { session.set("profileInterval", "25"); })} {
    (new QVBoxLayout{this})->addWidget(start_, 0, Qt::AlignCenter);
    const auto offer = [this] { start_->setVisible(!tables().profiled); };
    connect(&session, &Session::restarted, this, offer);
    offer();
}

void ProfilePane::paintContent(Canvas& canvas, QRectF aside, QRectF area) {
    using Share = ProfileState::Share;
    const ProfileState& profile = world().profile;
    if (profile.lines.empty()) {
        canvas.placeholder(area, tables().profiled ? Ui::tr("No sample yet.") : QString{});
        return;
    }
    note(canvas, aside, {Ui::tr("samples: %1").arg(profile.total.samples)});
    const std::array<std::tuple<QString, std::int64_t Share::*, QColor>, 2> columns{
        {{Ui::tr("Sampled at safepoints"), &Share::samples, theme::late},
         {Ui::tr("Where the time went"), &Share::truth, theme::compiled}}};
    const qreal barWidth = area.width() * 0.28;
    const qreal nameWidth = area.width() - (2 * barWidth);
    QRectF heading = cutTop(area, 26).adjusted(nameWidth, 0, 0, 0);
    for (const auto& [name, figure, colour] : columns) {
        canvas.text(cutLeft(heading, barWidth), name, {Font::SmallBold, colour});
    }
    const std::vector<Line> lines =
        profile.busiest(static_cast<std::size_t>(std::max(area.height() / 22, 1.0)));
    const qreal pitch = std::min(area.height() / static_cast<qreal>(lines.size()), 34.0);
    for (const Line& line : lines) {
        QRectF row = cutTop(area, pitch);
        canvas.line(row.topLeft(), row.topRight(), theme::border);
        const Method& method = tables().program->methods[line.first];
        QRectF name = cutLeft(row, nameWidth).adjusted(0, 0, -10, 0);
        canvas.text(cutLeft(name, nameWidth * 0.32), toQt(std::format("{}:{}", method.name, line.second)),
                    {Font::Small, theme::muted});
        canvas.text(name, toQt(method.textOf(line.second)), {.font = Font::CodeSmall, .cut = Qt::ElideRight});
        for (const auto& [title, figure, colour] : columns) {
            QRectF cell = cutLeft(row, barWidth);
            const double share = profile.fraction(line, figure);
            const qreal margin = (pitch / 2) - 8;
            canvas.box(cutLeft(cell, (barWidth - 52) * share).adjusted(0, margin, 0, -margin),
                       {.fill = colour, .radius = 3});
            canvas.text(cell.adjusted(share > 0 ? 6 : 0, 0, 0, 0), QString::number(100 * share, 'f', 0) + "%",
                        {Font::Small, share > 0 ? theme::ink : theme::faint});
        }
    }
}

} // namespace stillpoint
