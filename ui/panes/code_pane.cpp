#include "ui/panes/code_pane.hpp"

#include "ui/text/wording.hpp"

namespace stillpoint {
namespace {

/// In order of importance: a line shows the last that applies.
enum class Badge : std::uint8_t { None, Map, Dropped, Safepoint };

Badge badgeOf(const CompiledMethod& code, std::uint32_t line) {
    Badge badge = Badge::None;
    for (std::uint32_t pc = 0; pc < code.instructions().size(); ++pc) {
        if (const Instruction& instruction = code.instructions()[pc];
            instruction.line == line && code.mapAt(pc) != nullptr) {
            badge = std::max(badge, instruction.op == Op::Poll ? Badge::Safepoint : Badge::Map);
        }
    }
    const bool dropped = std::ranges::any_of(code.loops(), [line](const LoopVerdict& loop) {
        return loop.line == line && loop.poll == LoopPoll::DroppedCounted;
    });
    return dropped ? Badge::Dropped : badge;
}

void paintBadge(Canvas& canvas, const QRectF& box, Badge badge, bool polls) {
    const auto pill = [&](const QString& text, const BoxStyle& style, const QColor& colour) {
        canvas.box(box, style);
        canvas.text(box, text, {Font::TinyBold, colour, Qt::AlignHCenter});
    };
    const qreal radius = box.height() / 2;
    if (badge == Badge::Map) {
        pill(Ui::tr("map"), {theme::card, theme::faint, radius}, theme::muted);
    } else if (badge == Badge::Dropped) {
        pill(polls ? Ui::tr("no poll") : Ui::tr("no site"), {theme::card, theme::late, radius}, theme::late);
    } else if (badge == Badge::Safepoint) {
        pill(polls ? Ui::tr("poll") : Ui::tr("trap site"), {theme::compiled, theme::compiled, radius},
             theme::card);
    }
}

/// The next instruction with a map that the thread will come to in this method, leaving any loop that has none.
std::optional<std::uint32_t> nextWithMap(const CompiledMethod& code, std::uint32_t pc) {
    for (std::size_t steps = 0; steps < code.instructions().size(); ++steps) {
        const Instruction& instruction = code.instructions()[pc];
        if (code.mapAt(pc) != nullptr) {
            return pc;
        }
        if (instruction.op == Op::Return) {
            break;
        }
        pc = instruction.op == Op::Jump ? instruction.index : pc + 1;
    }
    return std::nullopt;
}

} // namespace

CodePane::CodePane(Session& session) : SessionPane{session, "code", Ui::tr("Code")} {}

QString CodePane::title() const {
    return Ui::tr("Code: %1").arg(threadName(session().focusThread(), tables()));
}

bool CodePane::siteIsCurrent() const {
    const ThreadState state = world().threads.threads[session().focusThread()].state;
    return state != ThreadState::New && (state != ThreadState::InJava || !playback().isLive()) &&
           (state != ThreadState::Terminated || world().threads.trouble);
}

void CodePane::paintContent(Canvas& canvas, QRectF aside, QRectF area) {
    const ThreadId thread = session().focusThread();
    const ThreadView& view = world().threads.threads[thread];
    const bool gone = view.state == ThreadState::Terminated && !world().threads.trouble;
    const Site site = gone ? Site{} : view.site;
    const CompiledMethod& code = site.known() ? tables().code[site.code] : tables().code.entryOf(thread);
    note(canvas, aside, {toQt(code.method().name) + "() · " + tierName(code.tier()), tierName(code.tier())});
    paintMap(canvas, cutBottom(area, 62), code, site);
    paintListing(canvas, area.adjusted(0, 0, 0, -4), code, site);
}

void CodePane::paintListing(Canvas& canvas, QRectF area, const CompiledMethod& code, Site site) {
    const std::vector<SourceLine>& listing = code.method().listing;
    const auto lines = static_cast<int>(listing.size());
    const qreal pitch = std::clamp(area.height() / lines, 21.0, 28.0);
    const int visible = std::min(static_cast<int>((area.height() + 0.01) / pitch), lines);
    const int current = site.known() ? static_cast<int>(tables().lineOf(site)) : 0;
    scrollRows(area, lines, visible);
    if (std::exchange(revealed_, site) != site && current > 0) {
        reveal(current - 1);
    }
    const int first = scrollRows(area, lines, visible) + 1;
    const bool polls = code.tier() == Tier::Interpreter || tables().code.options().polls();
    const Font font = area.width() < 420 ? Font::CodeSmall : Font::Code;

    for (int line = first; line < first + visible; ++line) {
        QRectF row = cutTop(area, pitch);
        const SourceLine& source = listing[line - 1];
        if (line == current) {
            canvas.box(row.adjusted(-13, 0, 13, 0),
                       {.fill = siteIsCurrent() ? theme::highlight : theme::caption, .radius = 0});
        }
        canvas.text(cutLeft(row, theme::widthOf(QString::number(lines), Font::CodeSmall)),
                    QString::number(line), {Font::CodeSmall, theme::muted, Qt::AlignRight});
        paintBadge(canvas, cutLeft(row, 78).adjusted(9, (pitch / 2) - 9, -9, 9 - (pitch / 2)),
                   badgeOf(code, line), polls);
        cutLeft(row, source.indent * 2 * theme::widthOf(" ", font));
        cutLeft(row, canvas.text(row, toQt(source.text), {.font = font, .cut = Qt::ElideRight}) + 8);
        if (line == current) {
            const QString here = siteIsCurrent() ? loopIndices(code, site) : Ui::tr("last seen");
            canvas.firstThatFits(row, {"◀ " + here, "◀"}, {Font::SmallBold, theme::ink, Qt::AlignRight});
        }
    }
}

QString CodePane::loopIndices(const CompiledMethod& code, Site site) const {
    const std::vector<FrameView>& stack = world().roots.stacks[session().focusThread()];
    QStringList values;
    if (!stack.empty() && stack.back().site.code == site.code) {
        for (const auto& [id, value] : stack.back().numbers) {
            if (const Variable& variable = code.method().variables[id];
                !variable.temporary && code.holds(site.pc, id)) {
                values << QString{"%1 = %2"}.arg(toQt(variable.name), QString::number(value));
            }
        }
    }
    return values.join(", ");
}

void CodePane::paintMap(Canvas& canvas, QRectF area, const CompiledMethod& code, Site site) const {
    canvas.line(area.topLeft(), area.topRight(), theme::border);
    const QRectF heading = cutTop(area, 30);
    if (!site.known()) {
        const bool ended = world().threads.threads[session().focusThread()].state == ThreadState::Terminated;
        canvas.text(heading,
                    ended ? Ui::tr("This thread has ended.")
                          : Ui::tr("Its place is known once it stops or blocks."),
                    {Font::Small, theme::muted});
        return;
    }
    const std::optional<std::uint32_t> next = nextWithMap(code, site.pc);
    if (!next) {
        canvas.text(heading, Ui::tr("No OopMap here."), {Font::SmallBold, theme::late});
        return;
    }
    const std::uint32_t pc = *next;
    const OopMap* map = code.mapAt(pc);
    const QString line = QString::number(code.instructions()[pc].line);
    if (pc == site.pc) {
        canvas.text(heading, Ui::tr("The OopMap at line %1:").arg(line), {Font::SmallBold});
    } else {
        canvas.firstThatFits(
            heading,
            {Ui::tr("No OopMap here, so this frame cannot be scanned. Next, at line %1:").arg(line),
             Ui::tr("No OopMap here. The next is at line %1:").arg(line), Ui::tr("No OopMap here.")},
            {Font::SmallBold, theme::late});
    }
    if (map->entries.empty()) {
        canvas.text(area, Ui::tr("(this frame holds no reference)"), {Font::Small, theme::muted});
        return;
    }
    area.adjust(0, 2, 0, -4);
    for (std::size_t left = map->entries.size(); const OopMap::Entry& entry : map->entries) {
        const QString text =
            locationName(entry.location) + "  " + toQt(code.method().variables[entry.variable].name);
        const qreal width = theme::widthOf(text, Font::CodeSmall) + 20;
        if (width + (left > 1 ? 44 : 0) > area.width()) {
            canvas.text(area, QString{"+%1"}.arg(left), {Font::Small, theme::muted});
            break;
        }
        const QRectF chip = cutLeft(area, width);
        canvas.box(chip, pc == site.pc ? BoxStyle{theme::compiledTint, theme::compiled}
                                       : BoxStyle{theme::card, theme::faint});
        canvas.text(chip, text,
                    {Font::CodeSmall, pc == site.pc ? theme::ink : theme::muted, Qt::AlignHCenter});
        cutLeft(area, 6);
        --left;
    }
}

} // namespace stillpoint
