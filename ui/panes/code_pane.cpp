#include "ui/panes/code_pane.hpp"

#include "sim/runner/code_figures.hpp"
#include "sim/runner/cures.hpp"
#include "ui/bars/controls.hpp"
#include "ui/text/wording.hpp"

#include <QMouseEvent>

namespace stillpoint {
namespace {

void paintBadge(Canvas& canvas, const QRectF& box, CodeRow::Badge badge, bool polls) {
    using Badge = CodeRow::Badge;
    const auto pill = [&](const QString& text, const BoxStyle& style, const QColor& colour) {
        canvas.box(box, style);
        canvas.text(box, text, {Font::TinyBold, colour, Qt::AlignHCenter});
    };
    const qreal radius = box.height() / 2;
    if (badge == Badge::Map) {
        pill(Ui::tr("map"), {theme::card, theme::faint, radius}, theme::muted);
    } else if (badge == Badge::Unsafe) {
        pill(Ui::tr("unsafe"), {theme::lateTint, theme::late, radius}, theme::late);
    } else if (badge == Badge::NoPoll) {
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

void paintChips(Canvas& canvas, QRectF row, const QStringList& texts, bool here) {
    row.adjust(0, 2, 0, -2);
    for (qsizetype left = texts.size(); const QString& text : texts) {
        const qreal width = theme::widthOf(text, Font::CodeSmall) + 16;
        if (width + (left > 1 ? 36 : 0) > row.width()) {
            canvas.text(row, QString{"+%1"}.arg(left), {Font::Small, theme::muted});
            break;
        }
        const QRectF chip = cutLeft(row, width);
        canvas.box(chip, here ? BoxStyle{theme::compiledTint, theme::compiled}
                              : BoxStyle{theme::card, theme::faint});
        canvas.text(chip, text, {Font::CodeSmall, here ? theme::ink : theme::muted, Qt::AlignHCenter});
        cutLeft(row, 6);
        --left;
    }
}

} // namespace

CodePane::CodePane(Session& session)
    : SessionPane{session, "code", Ui::tr("Code")},
      tabs_{makeTabs(*this, "codeTabs", {Ui::tr("Code"), Ui::tr("Instructions"), "x86-64"})} {
    titleWith(tabs_);
    setMouseTracking(true);
    connect(tabs_, &QTabBar::currentChanged, this, qOverload<>(&QWidget::update));
    connect(&session, &Session::restarted, this, [this] {
        listed_.reset();
        machineCode_.reset();
    });
}

CodePane::Level CodePane::level() const {
    return static_cast<Level>(tabs_->currentIndex());
}

Site CodePane::site() const {
    const ThreadView& view = world().threads.threads[session().focusThread()];
    return view.state == ThreadState::Terminated && !world().threads.trouble ? Site{} : view.site;
}

const CompiledMethod& CodePane::code() const {
    return site().known() ? tables().code[site().code] : tables().code.entryOf(session().focusThread());
}

bool CodePane::siteIsCurrent() const {
    const ThreadState state = world().threads.threads[session().focusThread()].state;
    return state != ThreadState::New && (state != ThreadState::InJava || !playback().isLive()) &&
           (state != ThreadState::Terminated || world().threads.trouble);
}

const std::vector<CodeRow>& CodePane::rows() {
    if (const std::pair wanted{code().id(), level()}; std::exchange(listed_, wanted) != wanted) {
        revealed_.reset();
        if (level() == Level::Machine && !machineCode_) {
            machineCode_ = tables().machineCode ? tables().machineCode : machineCodeOf(playback().setup());
        }
        switch (level()) {
        case Level::Source: rows_ = sourceRows(code(), tables()); break;
        case Level::Instructions: rows_ = instructionRows(code(), tables()); break;
        case Level::Machine:
            rows_ = machineCode_ ? machineRows(code(), tables(), *machineCode_) : std::vector<CodeRow>{};
            break;
        }
    }
    return rows_;
}

void CodePane::paintContent(Canvas& canvas, QRectF aside, QRectF area) {
    const QString thread = threadName(session().focusThread(), tables());
    const QString method = toQt(code().method().name);
    const QString where =
        code().id() == tables().code.entryOf(session().focusThread()).id() || method == thread
            ? thread
            : thread + " · " + method + "()";
    if (tables().program->threads[session().focusThread()].internal) {
        note(canvas, aside, {thread + " · " + Ui::tr("the VM's own"), thread});
    } else {
        note(canvas, aside,
             {where + " · " + tierName(code().tier()), where + " · " + shortTierName(code().tier()), where,
              thread});
    }
    toggles_.clear();
    paintTables(canvas, cutBottom(area, level() == Level::Source ? 56 : 82));
    if (rows().empty()) {
        scrollRows(area, 0, 0);
        canvas.placeholder(area, code().isCompiled()
                                     ? Ui::tr("This system does not allow generated code.")
                                     : Ui::tr("This method is interpreted, so it has no machine code."));
    } else {
        paintListing(canvas, area.adjusted(0, 2, 0, -4));
    }
}

void CodePane::paintListing(Canvas& canvas, QRectF area) {
    const auto count = static_cast<int>(rows_.size());
    const qreal pitch = std::clamp(area.height() / count, level() == Level::Source ? 21.0 : 19.0, 28.0);
    const int visible = std::min(static_cast<int>((area.height() + 0.01) / pitch), count);
    const auto isCurrent = [this, here = site()](const CodeRow& row) {
        return here.known() &&
               (level() == Level::Source ? row.line == tables().lineOf(here) : row.pc == here.pc);
    };
    const auto current = static_cast<int>(std::ranges::find_if(rows_, isCurrent) - rows_.begin());
    scrollRows(area, count, visible);
    if (std::exchange(revealed_, site()) != site() && current < count) {
        reveal(std::min(current + (visible / 3), count - 1));
        reveal(std::max(current - (visible / 3), 0));
    }
    const int first = scrollRows(area, count, visible);
    const qreal numberWidth = theme::widthOf(rows_.back().number, Font::CodeSmall);
    for (int index = first; index < first + visible; ++index) {
        const QRectF box = cutTop(area, pitch);
        if (isCurrent(rows_[index])) {
            canvas.box(box.adjusted(-13, 0, 13, 0),
                       {.fill = siteIsCurrent() ? theme::highlight : theme::caption, .radius = 0});
        }
        paintRow(canvas, box, rows_[index], numberWidth, index == current);
    }
}

void CodePane::paintRow(Canvas& canvas, QRectF box, const CodeRow& row, qreal numberWidth, bool current) {
    if (row.heading) {
        canvas.text(box, row.text, {Font::SmallBold, theme::compiled, Qt::AlignLeft, Qt::ElideRight});
        return;
    }
    const Font font = box.width() < 420 || level() != Level::Source ? Font::CodeSmall : Font::Code;
    canvas.text(cutLeft(box, numberWidth), row.number, {Font::CodeSmall, theme::muted, Qt::AlignRight});
    const qreal margin = std::max((box.height() / 2) - 9, 1.5);
    const QRectF badge = cutLeft(box, 78).adjusted(9, margin, -9, -margin);
    const bool inJava = std::ranges::any_of(
        code().instructions(), [&](const Instruction& one) { return one.line == row.line && one.inJava(); });
    if (level() == Level::Source && !code().stopsAnywhere() && inJava) {
        toggles_[row.line] = badge;
    }
    if (toggles_.contains(row.line) && hovered_ == row.line) {
        canvas.box(badge, {theme::card, theme::ink, badge.height() / 2, Qt::DashLine});
        canvas.text(badge, row.badge == CodeRow::Badge::Safepoint ? Ui::tr("remove") : Ui::tr("add poll"),
                    {Font::TinyBold, theme::ink, Qt::AlignHCenter});
    } else {
        paintBadge(canvas, badge, row.badge, !code().isCompiled() || tables().code.options().polls());
    }
    cutLeft(box, row.indent * 2 * theme::widthOf(" ", font));
    const bool removed = row.fate == Fate::Removed;
    const QRectF text =
        cutLeft(box, canvas.text(box, row.text,
                                 {font, removed ? theme::faint : theme::ink, Qt::AlignLeft, Qt::ElideRight}));
    if (removed) {
        canvas.line({text.left(), text.center().y()}, {text.right(), text.center().y()}, theme::muted);
    }
    paintRemarks(canvas, box.adjusted(8, 0, 0, 0), row, current);
}

void CodePane::paintRemarks(Canvas& canvas, QRectF room, const CodeRow& row, bool current) const {
    const auto remark = [&](const QStringList& texts, Font font, const QColor& colour) {
        const auto fits = std::ranges::find_if(
            texts, [&](const QString& text) { return theme::widthOf(text, font) <= room.width(); });
        if (fits != texts.end()) {
            cutRight(room, canvas.text(room, *fits, {font, colour, Qt::AlignRight}) + 8);
        }
    };
    if (const std::optional<Pause>& pause = world().threads.pause; pause && level() == Level::Source) {
        if (const auto misses = pause->missesOn.find({tables().methodOf({code().id(), 0}), row.line});
            misses != pause->missesOn.end()) {
            remark({Ui::tr("× %1 missed").arg(misses->second), QString{"× %1"}.arg(misses->second)},
                   Font::SmallBold, theme::late);
        }
    }
    if (row.fate == Fate::KeptForDebugInfo) {
        remark({Ui::tr("kept for debug info"), Ui::tr("kept")}, Font::SmallBold, theme::late);
    } else if (row.fate == Fate::Removed) {
        remark({Ui::tr("dead: removed"), Ui::tr("dead")}, Font::Small, theme::muted);
    }
    if (!row.note.isEmpty()) {
        remark({row.note, "{…}"}, Font::CodeSmall, theme::compiled);
    }
    if (current) {
        remark({"◀ " + (siteIsCurrent() ? numbers() : Ui::tr("last seen")), "◀"}, Font::SmallBold,
               theme::ink);
    }
}

QString CodePane::numbers() const {
    const std::vector<FrameView>& stack = world().roots.stacks[session().focusThread()];
    QStringList values;
    if (!stack.empty() && stack.back().site.code == site().code) {
        for (const auto& [id, value] : stack.back().numbers) {
            if (const Variable& variable = code().method().variables[id];
                !variable.temporary && code().holds(site().pc, id)) {
                values << QString{"%1 = %2"}.arg(toQt(variable.name), QString::number(value));
            }
        }
    }
    return values.join(", ");
}

void CodePane::paintTables(Canvas& canvas, QRectF area) const {
    canvas.line(area.topLeft(), area.topRight(), theme::border);
    const QRectF heading = cutTop(area, 28);
    const Site here = site();
    if (!here.known()) {
        const bool ended = world().threads.threads[session().focusThread()].state == ThreadState::Terminated;
        canvas.text(heading,
                    ended ? Ui::tr("This thread has ended.")
                          : Ui::tr("Its place is known once it stops or blocks."),
                    {Font::Small, theme::muted});
        return;
    }
    const std::optional<std::uint32_t> next = nextWithMap(code(), here.pc);
    if (!next) {
        canvas.text(heading, Ui::tr("No OopMap here."), {Font::SmallBold, theme::late});
        return;
    }
    const std::uint32_t pc = *next;
    const QString line = QString::number(code().instructions()[pc].line);
    if (pc == here.pc) {
        canvas.text(heading, Ui::tr("The OopMap at line %1:").arg(line), {Font::SmallBold});
    } else {
        canvas.firstThatFits(
            heading,
            {Ui::tr("No OopMap here, so this frame cannot be scanned. Next, at line %1:").arg(line),
             Ui::tr("No OopMap here. The next is at line %1:").arg(line), Ui::tr("No OopMap here.")},
            {Font::SmallBold, theme::late});
    }
    const auto table = [&](const QRectF& row, const std::vector<Placed>& places, const QString& none) {
        paintChips(canvas, row, describePlaces(places, code()), pc == here.pc);
        canvas.text(row, places.empty() ? none : QString{}, {Font::Small, theme::muted});
    };
    table(cutTop(area, 27), code().mapAt(pc)->entries, Ui::tr("(this frame holds no reference)"));
    if (level() != Level::Source) {
        // A call's belongs to the place that it returns to.
        const DebugInfo* own = code().instructions()[pc].op == Op::Poll || code().stopsAnywhere()
                                   ? code().debugInfoAt(pc)
                                   : nullptr;
        const DebugInfo* info = own != nullptr ? own : code().debugInfoAt(pc + 1);
        cutLeft(area, canvas.text(area, Ui::tr("Debug info:"), {Font::SmallBold}) + 8);
        table(area, info != nullptr ? info->values : std::vector<Placed>{},
              info != nullptr ? Ui::tr("(no variable is needed)") : Ui::tr("(none)"));
    }
}

QRectF CodePane::toggleOf(std::uint32_t line) const {
    const auto found = toggles_.find(line);
    return found != toggles_.end() ? found->second : QRectF{};
}

std::uint32_t CodePane::lineToToggleAt(QPointF point) const {
    const auto found =
        std::ranges::find_if(toggles_, [point](const auto& toggle) { return toggle.second.contains(point); });
    return found != toggles_.end() ? found->first : 0;
}

void CodePane::mouseMoveEvent(QMouseEvent* event) {
    if (const std::uint32_t line = lineToToggleAt(event->position()); std::exchange(hovered_, line) != line) {
        setCursor(line != 0 ? Qt::PointingHandCursor : Qt::ArrowCursor);
        update();
    }
}

void CodePane::leaveEvent(QEvent* /*event*/) {
    hovered_ = 0;
    update();
}

void CodePane::mousePressEvent(QMouseEvent* event) {
    const std::uint32_t line = lineToToggleAt(event->position());
    if (line == 0 || line > rows().size()) {
        return;
    }
    const Time time = playback().time();
    const ThreadId thread = session().focusThread();
    const Assignments edit =
        withPoll({code().method().name, line}, rows_[line - 1].badge != CodeRow::Badge::Safepoint,
                 tables().code.options());
    hovered_ = 0;
    if (session().setOverrides(session().overrides() + edit)) {
        session().pickThread(thread);
        if (!playback().isLive()) {
            session().seek(time);
        }
    }
}

} // namespace stillpoint
