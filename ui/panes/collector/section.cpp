#include "ui/panes/collector/section.hpp"

#include "ui/text/language.hpp"

namespace stillpoint {

void Section::heading(const QString& title, const QStringList& asides) {
    if (rowsLeft() > 0) {
        QRectF row = cutTop(area_, pitch);
        cutLeft(row, canvas_.text(row, title, {Font::BodyBold}) + 10);
        canvas_.firstThatFits(row, asides, {Font::Small, theme::muted, Qt::AlignRight});
    }
}

void Section::line(const QStringList& texts, const QColor& colour) {
    if (const QRectF row = rowsLeft() > 0 ? cutTop(area_, pitch) : QRectF{};
        !row.isEmpty() && !canvas_.firstThatFits(row, texts, {Font::Small, colour})) {
        canvas_.text(row, texts.back(), {Font::Small, colour, Qt::AlignLeft, Qt::ElideRight});
    }
}

void Section::figure(const QString& name, const QString& value) {
    if (rowsLeft() > 0) {
        QRectF row = cutTop(area_, pitch);
        cutRight(row, canvas_.text(row, value, {Font::SmallBold, theme::ink, Qt::AlignRight}) + 8);
        canvas_.text(row, name, {Font::Small, theme::muted, Qt::AlignLeft, Qt::ElideRight});
    }
}

void Section::chips(const QString& label, const std::vector<Chip>& chips, int rows) {
    constexpr qreal roomForRest = 36;
    rows = std::min(std::max(rows, 1), rowsLeft());
    if (rows == 0) {
        return;
    }
    const qreal indent = label.isEmpty() ? 0 : std::max(theme::widthOf(label, Font::Small) + 8, 62.0);
    QRectF row = cutTop(area_, pitch);
    canvas_.text(cutLeft(row, indent), label, {Font::Small, theme::muted});
    if (chips.empty()) {
        canvas_.text(row, Ui::tr("none"), {Font::Small, theme::faint});
    }
    for (auto left = std::ssize(chips); const Chip& chip : chips) {
        const qreal width = std::min(theme::widthOf(chip.text, Font::Small) + 14, area_.width() - indent);
        if (width > row.width() && rows > 1) {
            row = cutTop(area_, pitch).adjusted(indent, 0, 0, 0);
            --rows;
        }
        if (width + (rows == 1 && left > 1 ? roomForRest : 0) > row.width()) {
            canvas_.text(row, QString{"+%1"}.arg(left), {Font::Small, theme::muted});
            return;
        }
        const QRectF box = cutLeft(row, width).adjusted(0.5, 2, -0.5, -2);
        canvas_.box(box, chip.look.box);
        canvas_.text(box.adjusted(3, 0, -3, 0), chip.text, {Font::Small, chip.look.ink, Qt::AlignHCenter});
        targets_.emplace_back(box, chip.object);
        cutLeft(row, std::min(4.0, row.width()));
        --left;
    }
}

} // namespace stillpoint
