#include "ui/panes/states_pane.hpp"

#include "ui/text/span_labels.hpp"

namespace stillpoint {
namespace {

QColor colourOfState(ThreadState state) {
    switch (state) {
    case ThreadState::InJava: return theme::compiled;
    case ThreadState::InVm: return theme::inVm;
    case ThreadState::InNative: return theme::native;
    default: return theme::faint;
    }
}

/// Returns its width.
qreal paintStateName(Canvas& canvas, const QRectF& row, const QString& name) {
    return theme::widthOf(name, Font::SmallBold) > row.width()
               ? canvas.text(row.adjusted(-4, 0, 4, 0), name, {Font::TinyBold})
               : canvas.text(row, name, {Font::SmallBold});
}

} // namespace

StatesPane::StatesPane(Session& session) : SessionPane{session, "states", Ui::tr("States")} {}

ThreadId StatesPane::mover() const {
    const std::optional<Event>& latest = world().latest;
    if (latest && latest->is<event::StateChanged>() && latest->time == playback().time()) {
        return latest->thread;
    }
    const std::vector<ThreadView>& threads = world().threads.threads;
    return static_cast<ThreadId>(std::ranges::max_element(threads, {}, &ThreadView::since) - threads.begin());
}

void StatesPane::paintContent(Canvas& canvas, QRectF aside, QRectF area) {
    const auto absent = std::ranges::count_if(
        world().threads.threads, [](const ThreadView& thread) { return !isAlive(thread.state); });
    const QString marked = Ui::tr("marked: %1's last move").arg(threadName(mover(), tables()));
    note(canvas, aside,
         {absent > 0 ? marked + " · " + Ui::tr("not running, and so safe: %1").arg(absent) : marked, marked});
    area.adjust(0, 2, 0, -2);
    const qreal width = area.width();
    QRectF unsafe = cutLeft(area, width * (width < 620 ? 0.5 : 0.47));
    const QRectF gap = cutLeft(area, width * 0.16);
    QRectF safe = area;
    canvas.box(unsafe, {.fill = theme::lateTint, .radius = 8});
    canvas.box(safe, {.fill = theme::nativeTint, .radius = 8});
    unsafe.adjust(8, 0, -8, -8);
    safe.adjust(8, 0, -8, -4);
    canvas.firstThatFits(cutTop(unsafe, 26),
                         {Ui::tr("Unsafe: the VM thread waits for these"), Ui::tr("Unsafe")},
                         {Font::SmallBold, theme::late});
    canvas.firstThatFits(
        cutTop(safe, 26),
        {Ui::tr("Safe: it is these that wait, if they try to leave"), Ui::tr("Safe: held on leaving")},
        {Font::SmallBold, theme::native});

    const qreal side = (unsafe.width() - 56) / 2;
    paintState(canvas, cutLeft(unsafe, side), ThreadState::InJava, Ui::tr("In Java"));
    paintState(canvas, cutRight(unsafe, side), ThreadState::InVm, Ui::tr("In the VM"));
    paintTransitions(canvas, {unsafe.left(), unsafe.center().y() - 32, unsafe.width(), 64}, ThreadState::InVm,
                     {Ui::tr("no poll")}, {Ui::tr("poll")});

    const qreal height = safe.height() / 3;
    const QStringList back{Ui::tr("store, fence, poll"), Ui::tr("fence, poll")};
    for (const auto& [state, name] : {std::pair{ThreadState::InNative, Ui::tr("In native code")},
                                      std::pair{ThreadState::Blocked, Ui::tr("Blocked")},
                                      std::pair{ThreadState::Stopped, Ui::tr("Stopped")}}) {
        const QRectF box = cutTop(safe, height).adjusted(0, 0, 0, -4);
        paintState(canvas, box, state, name);
        paintTransitions(canvas, {gap.left(), box.top(), gap.width() + 8, box.height()}, state,
                         {state == ThreadState::Stopped ? Ui::tr("poll is armed") : Ui::tr("just a store")},
                         back);
    }
}

void StatesPane::paintState(Canvas& canvas, QRectF box, ThreadState state, const QString& name) const {
    constexpr qreal pitch = 22;
    canvas.box(box, {theme::card, colourOfState(state), 6, Qt::SolidLine, 1.6});
    box.adjust(8, 2, -6, -2);
    QRectF row = cutTop(box, pitch);
    cutLeft(row, paintStateName(canvas, row, name) + 10);
    const std::vector<ThreadView>& threads = world().threads.threads;
    // Where there is room, the threads start below the name.
    row.setWidth(box.height() >= 3 * pitch ? 0 : row.width());
    for (auto left = std::ranges::count(threads, state, &ThreadView::state);
         const ThreadView& thread : threads) {
        if (thread.state != state) {
            continue;
        }
        const auto id = static_cast<ThreadId>(&thread - threads.data());
        const QStringList reasons =
            isUnsafe(state) || state == ThreadState::Stopped ? QStringList{} : reasonLabels(thread.reason);
        const QString label =
            threadName(id, tables()) +
            (reasons.empty() || reasons.back() == Ui::tr("blocked") ? "" : " · " + reasons.back());
        const qreal width = std::min(theme::widthOf(label, Font::Small) + 14, box.width());
        if (width > row.width() && box.height() >= pitch) {
            row = cutTop(box, pitch);
        }
        if (width + (left > 1 && box.height() < pitch ? 34 : 0) > row.width()) {
            canvas.text(row, QString{"+%1"}.arg(left), {Font::Small, theme::muted});
            return;
        }
        const bool late = world().threads.isLate(id);
        const QRectF chip = cutLeft(row, width).adjusted(0, 1.5, 0, -1.5);
        const QColor plain = id == mover() ? theme::highlight : theme::header;
        canvas.box(chip, {.fill = late ? theme::late : plain, .radius = 9});
        canvas.text(chip.adjusted(4, 0, -4, 0), label,
                    {Font::Small, late ? theme::card : theme::ink, Qt::AlignHCenter});
        cutLeft(row, 4);
        --left;
    }
}

void StatesPane::paintTransitions(Canvas& canvas, const QRectF& gap, ThreadState right,
                                  const QStringList& there, const QStringList& back) const {
    const ThreadView& thread = world().threads.threads[mover()];
    std::vector<ThreadState> way = thread.way;
    way.push_back(thread.state);
    bool went = false;
    bool came = false;
    for (std::size_t step = 1; step < way.size(); ++step) {
        const ThreadState from = way[step - 1];
        const ThreadState to = way[step];
        went = went || (to == right && (right != ThreadState::InVm || from == ThreadState::InJava));
        came = came || (from == right && (right != ThreadState::InVm || to == ThreadState::InJava));
    }
    const auto transition = [&](qreal offset, bool taken, const QStringList& labels) {
        const qreal y = gap.center().y() + offset;
        const QPointF left{gap.left() + 3, y};
        const QPointF end{gap.right() - 3, y};
        canvas.arrow(offset < 0 ? left : end, offset < 0 ? end : left, taken ? theme::ink : theme::faint,
                     taken ? 2.6 : 1.2);
        canvas.firstThatFits(
            {gap.left(), y + (offset < 0 ? -17 : 2), gap.width(), 15}, labels,
            {taken ? Font::TinyBold : Font::Tiny, taken ? theme::ink : theme::muted, Qt::AlignHCenter});
    };
    transition(-5, went, there);
    transition(5, came, back);
}

} // namespace stillpoint
