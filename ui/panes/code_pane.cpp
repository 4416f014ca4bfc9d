#include "ui/panes/code_pane.hpp"

#include "sim/runner/code_figures.hpp"
#include "sim/runner/cures.hpp"
#include "ui/bars/controls.hpp"
#include "ui/text/instruction_text.hpp"
#include "ui/text/wording.hpp"

#include <QMenu>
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
        if (instruction.op != Op::Jump && !instruction.fallsThrough()) {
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

/// A call's belongs to the place that it returns to.
const DebugInfo* debugInfoFor(const CompiledMethod& code, std::uint32_t pc) {
    const DebugInfo* own =
        code.instructions()[pc].op == Op::Poll || code.stopsAnywhere() ? code.debugInfoAt(pc) : nullptr;
    return own != nullptr ? own : code.debugInfoAt(pc + 1);
}

} // namespace

CodePane::CodePane(Session& session)
    : SessionPane{session, "code", Ui::tr("Code")},
      tabs_{makeTabs(*this, "codeTabs",
                     {Ui::tr("Code"), Ui::tr("Bytecode"), Ui::tr("Instructions"), "x86-64"})} {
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

Site CodePane::threadsSite() const {
    const Site own = world().threads.threads[session().focusThread()].site;
    if (!own.known() || session().showsInternals() || !tables().code[own.code].method().isInternal()) {
        return own;
    }
    // Live, the stack is the one that the last collection found.
    const std::vector<FrameView>& stack = world().roots.stacks[session().focusThread()];
    for (const FrameView& frame : stack | std::views::reverse) {
        if (frame.site.known() && !tables().code[frame.site.code].method().isInternal() &&
            (!playback().isLive() || stack.back().site == own)) {
            return frame.site;
        }
    }
    return tables().code[own.code].method().java->origin == JavaMethod::Origin::Glue ? Site{} : own;
}

Site CodePane::site() const {
    const Site own = threadsSite();
    const Site picked = session().selection().line;
    const bool elsewhere =
        picked.known() && own.known() && tables().methodOf(picked) != tables().methodOf(own);
    const bool ended = world().threads.threads[session().focusThread()].state == ThreadState::Terminated;
    return elsewhere || (ended && (!world().threads.trouble || tables().program->java)) ? Site{} : own;
}

const CompiledMethod& CodePane::code() const {
    const Site shown = site().known() ? site() : session().selection().line;
    return shown.known() ? tables().code[shown.code] : tables().firstCodeOf(session().focusThread());
}

const CompiledMethod& CodePane::listedCode() const {
    return level() == Level::Source ? tables().code.revised(code(), world().threads.revision) : code();
}

std::uint32_t CodePane::pickedLine() const {
    const Site picked = session().selection().line;
    return picked.known() ? tables().lineOf(picked) : 0;
}

bool CodePane::siteIsCurrent() const {
    const ThreadState state = world().threads.threads[session().focusThread()].state;
    return state != ThreadState::New && (state != ThreadState::InJava || !playback().isLive()) &&
           (state != ThreadState::Terminated || world().threads.trouble);
}

const std::vector<CodeRow>& CodePane::rows() {
    if (const std::pair wanted{listedCode().id(), level()}; std::exchange(listed_, wanted) != wanted) {
        revealed_.reset();
        if (level() == Level::Machine && !machineCode_) {
            machineCode_ = tables().machineCode ? tables().machineCode : machineCodeOf(playback().setup());
        }
        switch (level()) {
        case Level::Source: rows_ = sourceRows(listedCode(), tables()); break;
        case Level::Bytecode: rows_ = bytecodeRows(code()); break;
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
    if (tables().program->threads[session().focusThread()].spare && !site().known() && pickedLine() == 0) {
        note(canvas, aside, {thread});
        toggles_.clear();
        drawn_.clear();
        scrollRows(area, 0, 0);
        canvas.placeholder(area,
                           world().threads.threads[session().focusThread()].state == ThreadState::Terminated
                               ? Ui::tr("This thread has ended.")
                               : Ui::tr("This thread has not been seen in the program's own code."));
        return;
    }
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
    drawn_.clear();

    // In a low pane, the code comes first, and the map shares a line with its heading.
    paintTables(canvas,
                cutBottom(area, area.height() < tablesHeight() + 90 ? tablesHeight() - 30 : tablesHeight()));
    if (rows().empty() && level() == Level::Bytecode) {
        scrollRows(area, 0, 0);
        canvas.placeholder(area, Ui::tr("This method comes from no class file, so it has no bytecode."));
    } else if (rows().empty()) {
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
        if (here.known() && level() == Level::Bytecode) {
            return row.pc == tables().code.at(here).bytecode;
        }
        return here.known() &&
               (level() == Level::Source ? row.line == tables().lineOf(here) : row.pc == here.pc);
    };
    const auto current = static_cast<int>(std::ranges::find_if(rows_, isCurrent) - rows_.begin());
    const Site wanted = pickedLine() != 0 ? session().selection().line : site();
    const int shown =
        pickedLine() != 0
            ? static_cast<int>(std::ranges::find(rows_, pickedLine(), &CodeRow::line) - rows_.begin())
            : current;
    scrollRows(area, count, visible);
    if (std::exchange(revealed_, wanted) != wanted && shown < count) {
        const auto last =
            static_cast<int>(std::find_if_not(rows_.begin() + shown, rows_.end(), isCurrent) - rows_.begin());
        reveal(std::min(std::max(shown + (visible / 3), last), count - 1));
        reveal(std::max(shown - std::clamp(visible - (last - shown), 0, visible / 3), 0));
    }
    const int first = scrollRows(area, count, visible);
    const qreal numberWidth = numberWidth_ = theme::widthOf(rows_.back().number, Font::CodeSmall);
    for (int index = first; index < first + visible; ++index) {
        const QRectF box = cutTop(area, pitch);
        if (isCurrent(rows_[index])) {
            canvas.box(box.adjusted(-13, 0, 13, 0),
                       {.fill = siteIsCurrent() ? theme::highlight : theme::caption, .radius = 0});
        }
        if (const std::uint32_t line = drawn_.emplace_back(box, rows_[index].line).second;
            line != 0 && line == pickedLine()) {
            canvas.box(box.adjusted(-11, 0.5, 6, -0.5), {.outline = theme::ink, .width = 1.6});
        }
        if (session().breakpoints().contains(lineOf(rows_[index].line))) {
            canvas.dot({box.left() - 6, box.center().y()}, 4, theme::late);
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
    // Where every line has a map, and none can have a poll, a narrow pane has better uses for the room.
    const bool bare =
        level() == Level::Source && !code().isCompiled() && code().stopsAnywhere() && box.width() < 400;
    const QRectF badge = cutLeft(box, bare ? 10 : 72).adjusted(6, margin, -9, -margin);
    const bool inJava = std::ranges::any_of(
        code().instructions(), [&](const Instruction& one) { return one.line == row.line && one.inJava(); });
    if (level() == Level::Source && !code().stopsAnywhere() && inJava) {
        toggles_[row.line] = badge;
    }
    if (toggles_.contains(row.line) && hovered_ == row.line) {
        canvas.box(badge, {theme::card, theme::ink, badge.height() / 2, Qt::DashLine});
        canvas.text(badge, row.badge == CodeRow::Badge::Safepoint ? Ui::tr("remove") : Ui::tr("add poll"),
                    {Font::TinyBold, theme::ink, Qt::AlignHCenter});
    } else if (!bare) {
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
    const auto frame =
        std::ranges::find_last(stack, site().code, [](const FrameView& one) { return one.site.code; });
    if (!frame.empty()) {
        for (const auto& [id, value] : frame.front().numbers) {
            if (const Variable& variable = code().method().variables[id];
                !variable.temporary && code().holds(site().pc, id)) {
                values << QString{"%1 = %2"}.arg(toQt(variable.name), numberText(value, variable.type));
            }
        }
    }
    return values.join(", ");
}

void CodePane::paintTables(Canvas& canvas, QRectF area) const {
    canvas.line(area.topLeft(), area.topRight(), theme::border);
    const bool oneLine = area.height() < tablesHeight();
    QRectF heading = cutTop(area, 28);
    const Site here = site();
    if (!here.known()) {
        const bool ended = world().threads.threads[session().focusThread()].state == ThreadState::Terminated;
        const QString unknown = pickedLine() != 0 ? Ui::tr("The thread is in another method.")
                                                  : Ui::tr("Its place is known once it stops or blocks.");
        canvas.text(heading, ended ? Ui::tr("This thread has ended.") : unknown, {Font::Small, theme::muted});
        return;
    }
    const std::optional<std::uint32_t> next = nextWithMap(code(), here.pc);
    if (!next) {
        canvas.text(heading, Ui::tr("No OopMap here."), {Font::SmallBold, theme::late});
        return;
    }
    const std::optional<Event>& latest = world().latest;
    if (const auto* missed =
            latest && latest->time == playback().time() ? latest->as<event::InterruptMissed>() : nullptr;
        missed != nullptr && missed->why == Miss::UnsafeSequence &&
        missed->target == session().focusThread()) {
        canvas.firstThatFits(heading,
                             {Ui::tr("Part of the way through this instruction, its OopMap does not hold."),
                              Ui::tr("No OopMap here.")},
                             {Font::SmallBold, theme::late});
        return;
    }
    const std::uint32_t pc = *next;
    const QString line = QString::number(code().instructions()[pc].line);
    if (pc == here.pc) {
        cutLeft(heading, canvas.text(heading, oneLine ? "OopMap" : Ui::tr("The OopMap at line %1:").arg(line),
                                     {Font::SmallBold}) +
                             8);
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
    if (!oneLine || pc == here.pc) {
        table(oneLine ? heading.adjusted(0, 2, 0, 0) : cutTop(area, 27), code().mapAt(pc)->entries,
              Ui::tr("(this frame holds no reference)"));
    }
    if (level() != Level::Source) {
        const DebugInfo* info = debugInfoFor(code(), pc);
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
    if (const std::uint32_t line = lineToToggleAt(pointOf(event)); std::exchange(hovered_, line) != line) {
        setCursor(line != 0 ? Qt::PointingHandCursor : Qt::ArrowCursor);
        update();
    }
}

void CodePane::leaveEvent(QEvent* /*event*/) {
    hovered_ = 0;
    update();
}

void CodePane::mousePressEvent(QMouseEvent* event) {
    const QPointF point = pointOf(event);
    const auto row = std::ranges::find_if(drawn_, [&](const auto& one) {
        return point.y() >= one.first.top() && point.y() < one.first.bottom();
    });
    const std::uint32_t line = row != drawn_.end() ? row->second : 0;
    const bool left = event->button() == Qt::LeftButton;
    if (left && lineToToggleAt(point) != 0) {
        togglePoll(line);
    } else if (left && line != 0 && point.x() < row->first.left() + numberWidth_ + 4) {
        session().toggleBreakpoint(lineOf(line));
    } else {
        pickLine(left && line == pickedLine() ? 0 : line);
    }
}

void CodePane::pickLine(std::uint32_t line) {
    const std::vector<Instruction>& instructions = code().instructions();
    const auto first = std::ranges::find(instructions, line, &Instruction::line);
    session().select(
        first == instructions.end()
            ? Selection{}
            : Selection{0,
                        session().focusThread(),
                        {code().id(), static_cast<std::uint32_t>(first - instructions.begin())}});
}

void CodePane::togglePoll(std::uint32_t line) {
    hovered_ = 0;
    if (const auto row = std::ranges::find(rows(), line, &CodeRow::line); line != 0 && row != rows_.end()) {
        session().setPoll({code().method().name, line}, row->badge != CodeRow::Badge::Safepoint);
    }
}

void CodePane::moveSelection(int by) {
    std::set<std::uint32_t> lines;
    std::ranges::transform(code().instructions(), std::inserter(lines, lines.end()), &Instruction::line);
    const auto next = by > 0 ? lines.upper_bound(pickedLine()) : lines.lower_bound(pickedLine());
    pickLine(next == lines.end() || (by < 0 && next != lines.begin()) ? *std::prev(next) : *next);
}

void CodePane::fillMenu(QMenu& menu) {
    if (const std::uint32_t line = pickedLine(); line != 0) {
        offerBreakpoint(menu, lineOf(line));
        if (const std::shared_ptr<const JavaMethod>& java = code().method().java; java && java->hasLines) {
            menu.addAction(
                Ui::tr("Skip to line %1, with events off").arg(line), this,
                [this, target = java->file + ':' + std::to_string(line)] { session().skipTo(target); });
        }
        QAction* poll = menu.addAction(Ui::tr("Add or remove the poll of line %1").arg(line), this,
                                       [this, line] { togglePoll(line); });
        poll->setObjectName("togglePoll");
        poll->setEnabled(toggles_.contains(line));
    }
}

} // namespace stillpoint
