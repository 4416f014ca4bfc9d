#include "ui/panes/output_pane.hpp"

#include "ui/text/language.hpp"

#include <QClipboard>
#include <QGuiApplication>
#include <QMenu>

namespace stillpoint {

OutputPane::OutputPane(Session& session) : SessionPane{session, "output", Ui::tr("Output")} {}

void OutputPane::paintContent(Canvas& canvas, QRectF aside, QRectF area) {
    constexpr qreal pitch = 19;
    const OutputState& output = world().output;
    const auto count = static_cast<int>(output.lines.size());
    const int visible = std::min(static_cast<int>(area.height() / pitch), count);
    scrollRows(area, count, visible);
    if (count == 0) {
        canvas.placeholder(area, Ui::tr("Nothing has been printed yet."));
        return;
    }
    if (output.forgotten > 0) {
        note(canvas, aside, {Ui::tr("the last %1 of %2 lines").arg(count).arg(output.forgotten + count)});
    }
    if (std::exchange(seen_, output.forgotten + count) != output.forgotten + count) {
        reveal(count - 1);
    }
    const std::array colours{theme::ink, theme::late, theme::compiled};
    for (const OutputState::Line& line :
         output.lines | std::views::drop(scrollRows(area, count, visible)) | std::views::take(visible)) {
        canvas.text(cutTop(area, pitch), toQt(line.text).replace('\t', "    "),
                    {Font::CodeSmall, colours[static_cast<std::size_t>(line.stream) - 1], Qt::AlignLeft,
                     Qt::ElideRight});
    }
}

void OutputPane::fillMenu(QMenu& menu) {
    menu.addAction(Ui::tr("Copy the output"), this, [this] {
        QString text;
        for (const OutputState::Line& line : world().output.lines) {
            text += toQt(line.text) + '\n';
        }
        QGuiApplication::clipboard()->setText(text);
    });
}

} // namespace stillpoint
