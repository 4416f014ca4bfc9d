#include "ui/panes/output_pane.hpp"

#include "ui/text/language.hpp"

#include <QClipboard>
#include <QGuiApplication>
#include <QMenu>

namespace stillpoint {

namespace {

/// As much of the UTF-8 as fits, as on a terminal. Characters of three bytes or more are taken to be wide.
std::string_view takeRow(std::string_view& rest, int columns) {
    std::size_t size = 0;
    for (; size < rest.size(); ++size) {
        const auto byte = static_cast<unsigned char>(rest[size]);
        columns -=
            static_cast<int>((byte & 0xC0) != 0x80) + static_cast<int>(byte >= 0xE0) + (byte == '\t' ? 3 : 0);
        if (columns < 0) {
            break;
        }
    }
    return std::exchange(rest, rest.substr(size)).substr(0, size);
}

} // namespace

OutputPane::OutputPane(Session& session) : SessionPane{session, "output", Ui::tr("Output")} {}

void OutputPane::paintContent(Canvas& canvas, QRectF aside, QRectF area) {
    constexpr qreal pitch = 19;
    const OutputState& output = world().output;
    if (output.lines.empty()) {
        scrollRows(area, 0, 0);
        canvas.placeholder(area, Ui::tr("Nothing has been printed yet."));
        return;
    }
    const std::int64_t printed = output.forgotten + std::ssize(output.lines);
    if (output.forgotten > 0) {
        note(canvas, aside, {Ui::tr("the last %1 of %2 lines").arg(output.lines.size()).arg(printed)});
    }
    const auto columns = std::max(
        static_cast<int>(100 * area.width() / theme::widthOf(QString(100, '0'), Font::CodeSmall)) - 1, 8);
    std::vector<std::pair<std::string_view, Stream>> rows;
    for (const OutputState::Line& line : output.lines) {
        std::string_view rest = line.text;
        do {
            rows.emplace_back(takeRow(rest, columns), line.stream);
        } while (!rest.empty());
    }
    const auto count = static_cast<int>(rows.size());
    const int visible = std::min(static_cast<int>(area.height() / pitch), count);
    scrollRows(area, count, visible);
    if (const std::int64_t seen = printed + count; std::exchange(seen_, seen) != seen) {
        reveal(count - 1);
    }
    const std::array colours{theme::ink, theme::late, theme::compiled};
    for (const auto& [text, stream] : std::span{rows}.subspan(scrollRows(area, count, visible), visible)) {
        canvas.text(
            cutTop(area, pitch), toQt(text).replace('\t', "    "),
            {Font::CodeSmall, colours[static_cast<std::size_t>(stream) - 1], Qt::AlignLeft, Qt::ElideRight});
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
