#include "ui/panes/tiers_pane.hpp"

#include "ui/text/wording.hpp"

#include <ranges>

namespace stillpoint {
namespace {

struct Figure {
    QString name;
    std::function<QString(const CodeFigures&)> text;
};

QString countOrDash(std::int64_t count) {
    return count > 0 ? QString::number(count) : "–";
}

std::vector<Figure> figuresToShow() {
    return {{Ui::tr("Compile time"),
             [](const CodeFigures& one) {
                 return one.compileTime > 0 ? formatShortTime(one.compileTime, ClockKind::Live) : "–";
             }},
            {Ui::tr("Instructions"), [](const CodeFigures& one) { return countOrDash(one.instructions); }},
            {Ui::tr("x86-64 instructions"),
             [](const CodeFigures& one) { return countOrDash(one.machineInstructions); }},
            {Ui::tr("Polls"), [](const CodeFigures& one) { return countOrDash(one.polls); }},
            {Ui::tr("Dead: removed, kept"),
             [](const CodeFigures& one) {
                 return one.removed + one.keptForDebugInfo > 0
                            ? QString{"%1, %2"}.arg(one.removed).arg(one.keptForDebugInfo)
                            : "–";
             }},
            {Ui::tr("OopMap bytes"), [](const CodeFigures& one) { return countOrDash(one.maps.plain); }},
            {Ui::tr("Debug info bytes"),
             [](const CodeFigures& one) { return countOrDash(one.debugInfo.plain); }}};
}

QString describeChange(const Event& event, const RunTables& tables) {
    if (const auto* promoted = event.as<event::MethodPromoted>()) {
        return Ui::tr("%1() is hot: %2")
            .arg(toQt(tables.code[promoted->code].method().name),
                 shortTierName(tables.code[promoted->code].tier()));
    }
    const auto& replaced = std::get<event::FrameReplaced>(event.what);
    const std::array kinds{Ui::tr("entry"), Ui::tr("on stack"), Ui::tr("deoptimized")};
    return Ui::tr("%1: %2 → %3, %4")
        .arg(threadName(event.thread, tables), shortTierName(tables.code[replaced.from].tier()),
             shortTierName(tables.code[replaced.site.code].tier()),
             kinds[static_cast<std::size_t>(replaced.why)]);
}

} // namespace

TiersPane::TiersPane(Session& session) : SessionPane{session, "tiers", Ui::tr("Tiers")} {
    connect(&session, &Session::restarted, this, [this] { figures_.clear(); });
}

const std::vector<CodeFigures>& TiersPane::figuresOf(const Family& family) {
    std::vector<CodeFigures>& figures = figures_[{family.method, family.tiered}];
    if (figures.empty()) {
        Setup setup = playback().setup();
        for (const Tier tier : codeTiers) {
            figures.push_back(
                CodeFigures::measure(setup, family.method, family.tiered ? Tier::Tiered : tier, tier));
        }
        setup.settings.vm.compile.debugInfo = !setup.settings.vm.compile.debugInfo;
        figures.push_back(CodeFigures::measure(setup, family.method, Tier::C2, Tier::C2));
    }
    return figures;
}

void TiersPane::paintContent(Canvas& canvas, QRectF aside, QRectF area) {
    const ThreadId thread = session().focusThread();
    const Site site = world().threads.threads[thread].site;
    const CompiledMethod& code = site.known() ? tables().code[site.code] : tables().code.entryOf(thread);
    const QString method = toQt(code.method().name) + "()";
    note(canvas, aside, {Ui::tr("%1 in each tier").arg(method), method});
    if (!world().tierChanges.empty() && area.width() > 740) {
        paintChanges(canvas, cutRight(area, 300).adjusted(20, 0, 0, 0));
    }
    paintTable(canvas, area, code);
}

void TiersPane::paintTable(Canvas& canvas, QRectF area, const CompiledMethod& code) {
    const std::vector<CodeFigures>& columns = figuresOf(tables().code.families()[code.family()]);
    const std::vector<Figure> rows = figuresToShow();
    const qreal pitch = std::clamp(area.height() / static_cast<qreal>(rows.size() + 1), 19.0, 34.0);
    const qreal nameWidth = std::clamp(area.width() * 0.26, 140.0, 200.0);
    const qreal width = (area.width() - nameWidth) / 4.4;
    const auto count = static_cast<int>(rows.size());
    const int visible = std::clamp(static_cast<int>((area.height() + 0.01) / pitch) - 1, 1, count);
    const int first = scrollRows(area, count, visible);
    const auto cell = [&](const QRectF& row, std::size_t column) {
        return QRectF{row.left() + nameWidth + (static_cast<qreal>(column) * width), row.top(),
                      column < codeTiers.size() ? width : width * 1.4, row.height()};
    };
    canvas.box(
        cell({area.topLeft(), QSizeF{0, pitch * (visible + 1)}}, static_cast<std::size_t>(code.tier())),
        {theme::highlight});
    const QRectF heading = cutTop(area, pitch);
    const QString other =
        tables().code.options().debugInfo ? Ui::tr("C2, no debug info") : Ui::tr("C2, debug info");
    for (std::size_t column = 0; column < columns.size(); ++column) {
        canvas.text(cell(heading, column),
                    column < codeTiers.size() ? shortTierName(codeTiers[column]) : other,
                    {Font::SmallBold, theme::ink, Qt::AlignHCenter});
    }
    const Font font = pitch < 24 || width < 110 ? Font::Small : Font::Body;
    for (const Figure& figure : std::span{rows}.subspan(first, visible)) {
        const QRectF row = cutTop(area, pitch);
        canvas.line(row.topLeft(), row.topRight(), theme::border);
        canvas.text({row.topLeft(), QSizeF{nameWidth, pitch}}, figure.name, {font});
        for (std::size_t column = 0; column < columns.size(); ++column) {
            canvas.text(cell(row, column), figure.text(columns[column]),
                        {font, theme::ink, Qt::AlignHCenter});
        }
    }
}

void TiersPane::paintChanges(Canvas& canvas, QRectF area) const {
    constexpr qreal pitch = 23;
    canvas.text(cutTop(area, pitch), Ui::tr("Latest changes"), {Font::SmallBold});
    const auto most = static_cast<std::ptrdiff_t>(area.height() / pitch);
    for (const Event& event : world().tierChanges | std::views::drop(std::max<std::ptrdiff_t>(
                                                        std::ssize(world().tierChanges) - most, 0))) {
        QRectF row = cutTop(area, pitch);
        canvas.text(cutLeft(row, playback().isLive() ? 54 : 36), formatShortTime(event.time, tables().clock),
                    {Font::Small, theme::muted});
        canvas.text(row, describeChange(event, tables()));
    }
}

} // namespace stillpoint
