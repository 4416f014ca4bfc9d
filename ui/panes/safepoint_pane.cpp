#include "ui/panes/safepoint_pane.hpp"

#include "sim/exchange/log/logged_run.hpp"
#include "ui/text/wording.hpp"

namespace stillpoint {
namespace {

constexpr qreal arrivalPitch = 23;
constexpr qreal leastForHistory = 96;
constexpr std::ptrdiff_t pausesShown = 20;

struct Wait {
    ThreadId thread = 0;
    Time after = 0;
    bool over = true;
    bool alreadySafe = false;
};

/// The slowest first.
std::vector<Wait> waitsIn(const Pause& pause, const ThreadsState& state, Time now) {
    std::vector<Wait> waits;
    for (const Arrival& arrival : pause.arrivals) {
        if (isAlive(arrival.state) || arrival.after > 0) {
            waits.push_back({arrival.thread, arrival.after, true, arrival.wasAlreadySafe()});
        }
    }
    // The VM thread has yet to look at these, but they have said what they are doing.
    for (ThreadId id = 0; id < state.threads.size() && state.waiting(); ++id) {
        const ThreadView& thread = state.threads[id];
        if (state.isLate(id)) {
            waits.push_back({id, pause.reaching(now), false});
        } else if (pause.targets(id) && !thread.arrived && isAlive(thread.state)) {
            const Time after = std::max<Time>(thread.since - pause.requestedAt, 0);
            waits.push_back({id, after, true, after == 0 && thread.state != ThreadState::Stopped});
        }
    }
    std::ranges::sort(waits, {}, [](const Wait& wait) {
        return std::tuple{wait.over, wait.alreadySafe, -wait.after, wait.thread};
    });
    return waits;
}

Plot::Bar barOf(const Pause& pause, Time now) {
    const Time reaching = pause.reaching(now);
    return {static_cast<double>(pause.number), static_cast<double>(reaching),
            static_cast<double>(std::min(pause.releasedAt, now) - pause.requestedAt - reaching)};
}

} // namespace

SafepointPane::SafepointPane(Session& session)
    : SessionPane{session, "timeToSafepoint", Ui::tr("Time to safepoint")} {}

void SafepointPane::paintContent(Canvas& canvas, QRectF aside, QRectF area) {
    const std::optional<Pause>& pause = world().threads.pause;
    if (!pause) {
        scrollRows(area, 0, 0);
        canvas.placeholder(area.adjusted(16, 0, -16, -16),
                           Ui::tr("No pause yet. When one is requested, this shows how long each thread "
                                  "takes to become safe."));
        return;
    }
    const QString number =
        (pause->isHandshake() ? Ui::tr("pause %1, a handshake") : Ui::tr("pause %1")).arg(pause->number);
    note(canvas, aside, {playback().isLive() ? number : Ui::tr("%1, in ticks").arg(number), number});

    if (tables().log) { // it says nothing of single threads
        scrollRows(area, 0, 0);
        paintHistory(canvas, area, *pause);
        return;
    }
    const auto wanted =
        static_cast<qreal>(std::min<std::size_t>(world().threads.threads.size(), 5)) * arrivalPitch;
    const qreal spare = area.height() - leastForHistory;
    const bool bothFit = spare >= std::min(wanted, 4 * arrivalPitch);
    paintArrivals(canvas,
                  cutTop(area, bothFit ? std::min(wanted, std::floor(spare / arrivalPitch) * arrivalPitch)
                                       : area.height()),
                  *pause);
    if (bothFit) {
        paintHistory(canvas, area, *pause);
    }
}

void SafepointPane::paintArrivals(Canvas& canvas, QRectF area, const Pause& pause) {
    const std::vector<Wait> waits = waitsIn(pause, world().threads, playback().time());
    const int visible =
        std::min(static_cast<int>(waits.size()), static_cast<int>((area.height() + 0.01) / arrivalPitch));
    const auto shown =
        std::span{waits}.subspan(scrollRows(area, static_cast<int>(waits.size()), visible), visible);
    Time longest = 1;
    qreal nameWidth = 0;
    for (const Wait& wait : waits) {
        longest = std::max(longest, wait.after);
    }
    for (const Wait& wait : shown) {
        nameWidth = std::clamp(theme::widthOf(threadName(wait.thread, tables()), Font::Body), nameWidth,
                               area.width() / 3);
    }
    for (const Wait& wait : shown) {
        QRectF row = cutTop(area, arrivalPitch);
        canvas.text(cutLeft(row, nameWidth), threadName(wait.thread, tables()), {Font::Body});
        cutLeft(row, 12);
        const bool interpreted = world().threads.threads[wait.thread].tier == Tier::Interpreter;
        const QColor running = interpreted ? theme::interpreted : theme::compiled;
        const QColor arrived = wait.alreadySafe ? theme::native : running;
        const bool last = !wait.over || (&wait == waits.data() && !wait.alreadySafe);
        const qreal length = std::max(2.0, (row.width() - 70) * static_cast<double>(wait.after) /
                                               static_cast<double>(longest));
        canvas.box(cutLeft(row, length).adjusted(0, 3, 0, -3),
                   {.fill = last ? theme::late : arrived, .radius = 3});
        const QString value = formatShortTime(wait.after, tables().clock) + (wait.over ? "" : "…");
        canvas.text(row.adjusted(8, 0, 0, 0), wait.alreadySafe ? Ui::tr("0, already safe") : value,
                    {Font::Small, theme::muted});
    }
}

void SafepointPane::paintHistory(Canvas& canvas, QRectF area, const Pause& latest) {
    cutTop(area, 4);
    canvas.line(area.topLeft(), area.topRight(), theme::border);
    QRectF heading = cutTop(area, 24);
    std::vector key{std::pair{Ui::tr("at safepoint"), theme::collectorTint},
                    std::pair{Ui::tr("reaching"), theme::late}};
    if (tables().log && !tables().log->splits(latest.number)) {
        key = {{Ui::tr("the pause, as logged"), theme::collectorTint}};
    }
    for (const auto& [label, colour] : key) {
        canvas.text(cutRight(heading, theme::widthOf(label, Font::Small)), label,
                    {Font::Small, theme::muted});
        const QPointF centre = cutRight(heading, 20).center();
        canvas.box({centre - QPointF{5, 5}, QSizeF{10, 10}},
                   {colour, colour == theme::late ? colour : theme::collector, 2});
        cutRight(heading, 10);
    }
    canvas.firstThatFits(heading, {Ui::tr("Recent pauses")}, {Font::Small, theme::muted});

    const std::deque<History::Entry>& pauses = playback().recording().history().pauses();
    const auto end = std::ranges::lower_bound(pauses, latest.number, {},
                                              [](const History::Entry& entry) { return entry.pause.number; });
    std::vector<Plot::Bar> bars;
    std::for_each(
        end - std::min(end - pauses.begin(), pausesShown - 1), end,
        [&](const History::Entry& entry) { bars.push_back(barOf(entry.pause, playback().time())); });
    bars.push_back(barOf(latest, playback().time()));
    plot_.showBars(bars, tables().clock);
    plot_.paint(canvas.painter(), area);
}

} // namespace stillpoint
