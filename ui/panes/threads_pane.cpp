#include "ui/panes/threads_pane.hpp"

#include "sim/exchange/log/logged_run.hpp"
#include "ui/bars/steering_menu.hpp"
#include "ui/text/heap_wording.hpp"
#include "ui/text/wording.hpp"

#include <QMenu>
#include <QMouseEvent>

namespace stillpoint {

ThreadsPane::ThreadsPane(Session& session) : SessionPane{session, "threads", Ui::tr("Threads")} {
    connect(&session, &Session::restarted, this, [this] { zoom_ = 1; });
}

const Pause* ThreadsPane::closeUp() const {
    const Pause* pause = playback().pauseAtCursor();
    return playback().isLive() && !session().following() && pause != nullptr && pause->released() ? pause
                                                                                                  : nullptr;
}

std::pair<Time, Time> ThreadsPane::visibleTimes() const {
    if (const Pause* pause = closeUp()) {
        // A live collection can be a thousand times shorter than the wait for it, and then gets a closer look.
        const std::optional<Pause>& soFar = world().threads.pause;
        const bool closer =
            soFar && soFar->collected && !soFar->released() && pause->reaching() > pause->total() * 4 / 5;
        const Time from = closer ? pause->reachedAt : pause->requestedAt;
        const Time margin = ((pause->releasedAt - from) / 6) + 1;
        return {from - margin, pause->releasedAt + margin};
    }
    if (tables().log) {
        return timesOfLog();
    }
    // The axis starts short and doubles as the run goes on, until it is long enough to scroll.
    const Time now = playback().time();
    const Time shortest = playback().isLive() ? 250 * millisecond : 100;
    const Time longest = playback().isLive() ? 4 * second : 400;
    Time span = shortest;
    while (span < longest && now > span * 9 / 10) {
        span *= 2;
    }
    if (const Pause* pause = playback().pauseAtCursor()) {
        span = std::max(span, (now - pause->requestedAt) * 5 / 4); // keep the whole wait in view
    }
    span = std::max<Time>(std::llround(static_cast<double>(span) / zoom_), 10);
    const Time from = std::max<Time>(now - (span * 9 / 10), 0);
    return {from, from + span};
}

// All of it, or of a long one, as much as is laid out.
std::pair<Time, Time> ThreadsPane::timesOfLog() const {
    const std::deque<History::Entry>& pauses = playback().recording().history().pauses();
    const bool whole = pauses.empty() || pauses.front().pause.number == 1;
    const Time first = whole ? tables().log->start() : pauses.front().pause.requestedAt;
    const Time length = (whole ? playback().setup().stored->duration() : playback().time()) - first;
    const Time span = std::max<Time>(std::llround(static_cast<double>(length) * 1.08 / zoom_), 10);
    const Time from = std::max(playback().time() - (span / 100 * 93), first);
    return {from, from + span};
}

void ThreadsPane::paintContent(Canvas& canvas, QRectF aside, QRectF area) {
    const std::vector<ThreadView>& threads = world().threads.threads;
    const bool polls = tables().code.options().polls();
    Timeline::legend(canvas, aside, polls && !playback().isLive(), !polls, !world().tierChanges.empty());

    qreal namesWidth = std::max(theme::widthOf(threadName(vmThreadId, tables()), Font::BodyBold),
                                theme::widthOf(Ui::tr("heap in use"), Font::Small));
    for (ThreadId thread = 0; thread < std::min<std::size_t>(threads.size(), 100); ++thread) {
        namesWidth = std::max(namesWidth, theme::widthOf(threadName(thread, tables()), Font::BodyBold));
    }
    const QRectF names = cutLeft(area, std::min(namesWidth, 180.0) + 18);
    cutRight(area, 8);
    const QRectF bracket = cutTop(area, 17);
    const QRectF axis = cutBottom(area, 24);
    if (!dragging_) {
        const auto [from, to] = visibleTimes();
        scale_ = {from, to, area.left(), area.width()};
        origin_ = closeUp() != nullptr ? closeUp()->requestedAt : 0;
    }
    Timeline timeline{
        canvas,
        {tables(), playback().recording().history(), scale_, playback().position(), playback().time()}};
    timeline.axis(axis, area, origin_, scale_.xOf(playback().time()));
    const QString unit = playback().isLive() ? Ui::tr("time") : Ui::tr("ticks");
    canvas.text({names.left(), axis.top(), names.width() - 20, axis.height()},
                origin_ != 0 ? Ui::tr("zoomed in") : unit, {Font::Small, theme::muted});
    paintPauses(canvas, area.adjusted(0, -4, 0, 0));

    // The VM thread's lane and the heap's stay in view while the others scroll.
    const auto count = static_cast<int>(threads.size());
    const bool noHeap = tables().log && !tables().log->measuresHeap;
    const qreal pitch =
        std::clamp(area.height() / (count + (noHeap ? 1 : 2)), 18.0, tables().log ? 80.0 : 46.0);
    const QRectF lanes = area;
    const QRectF heapRow = cutBottom(area, noHeap ? 0
                                                  : std::clamp(area.height() - (pitch * (count + 1)), pitch,
                                                               std::max(pitch, 64.0)))
                               .adjusted(0, 2, 0, 0);
    paintOccupancy(canvas, timeline, heapRow,
                   {names.left(), heapRow.top(), names.width() - 8, heapRow.height()});
    const int visible = std::clamp(static_cast<int>((area.height() + 0.01) / pitch) - 1, 0, count);
    scrollRows(area, count, visible);
    if (const ThreadId focus = session().focusThread();
        !session().following() && std::exchange(revealed_, focus) != focus) {
        reveal(static_cast<int>(focus));
    }
    const int first = scrollRows(area, count, visible);
    names_.clear();
    for (int row = 0; row <= visible; ++row) {
        const ThreadId thread = row == 0 ? vmThreadId : first + row - 1;
        const QRectF lane{area.left(), area.top() + (row * pitch) + (pitch * 0.1), area.width(), pitch * 0.8};
        paintName(
            canvas,
            names_.emplace_back(QRectF{names.left(), lane.top(), names.width() - 8, lane.height()}, thread)
                .first,
            thread);
        timeline.lane(lane, thread, row == 0 ? Site{} : world().threads.threads[thread].site);
    }

    paintWait(timeline, bracket);
    paintEpisodes(canvas);
    canvas.cursor(scale_.xOf(playback().time()), lanes.top(), axis,
                  formatAxisTime(playback().time() - origin_, scale_.labelStep(16), tables().clock));
}

void ThreadsPane::paintWait(Timeline& timeline, const QRectF& bracket) const {
    if (const std::optional<Pause>& pause = world().threads.pause;
        pause && (!tables().log || (closeUp() != nullptr && tables().log->splits(pause->number))) &&
        scale_.shows(std::min(pause->reachedAt, playback().time()))) {
        const QString length = formatTime(pause->reaching(playback().time()), tables().clock);
        timeline.bracket(
            bracket, *pause,
            {(pause->reached() ? Ui::tr("%1: %2") : Ui::tr("%1: %2 so far"))
                 .arg(pause->isHandshake() ? Ui::tr("time to handshake") : Ui::tr("time to safepoint"),
                      length),
             length});
    }
}

void ThreadsPane::paintOccupancy(Canvas& canvas, Timeline& timeline, const QRectF& row,
                                 const QRectF& name) const {
    if (row.height() <= 0) {
        return;
    }
    // A log has a figure only at each collection.
    canvas.text(name, tables().log ? Ui::tr("heap at each GC") : Ui::tr("heap in use"),
                {Font::Small, theme::muted});
    timeline.occupancy(row);
    Address used = 0;
    for (const Address bytes : world().heap.used) {
        used += bytes;
    }
    const double x = scale_.xOf(playback().time());
    canvas.firstThatFits({x + 6, row.top(), row.right() + 14 - x, row.height()}, {bytesText(used)},
                         {Font::Small, theme::muted});
}

// What has happened to the picked objects, on the lane of the thread that did it.
void ThreadsPane::paintEpisodes(Canvas& canvas) const {
    const Selection& picked = session().selection();
    if (picked.object == 0 && !picked.line.known()) {
        return;
    }
    const auto paint = [&](ObjectId id, const ObjectView& object) {
        const QString label = objectLabel(id, world().heap);
        for (const Episode& episode : object.history) {
            const ThreadId thread = episode.kind == Episode::Kind::Allocated ? object.maker : vmThreadId;
            const auto lane = std::ranges::find(names_, thread, [](const auto& name) { return name.second; });
            if (lane != names_.end() && scale_.shows(episode.time) && picked.covers(id, object, tables())) {
                const qreal width = std::min(theme::widthOf(label, Font::TinyBold), 60.0) + 8;
                const QRectF flag{scale_.xOf(episode.time) - (width / 2), lane->first.center().y() - 7, width,
                                  14};
                canvas.box(flag, {theme::highlight, theme::ink, 3});
                canvas.text(flag.adjusted(3, 0, -3, 0), label,
                            {Font::TinyBold, theme::ink, Qt::AlignHCenter});
            }
        }
    };
    for (const auto& [id, object] : world().heap.objects) {
        if (picked.covers(id, object, tables())) {
            paint(id, object);
        }
    }
    for (const auto& [id, object] : world().heap.departed) {
        paint(id, object);
    }
}

void ThreadsPane::paintPauses(Canvas& canvas, const QRectF& lanes) const {
    const std::deque<History::Entry>& pauses = playback().recording().history().pauses();
    const auto from = [&](const auto& first, Time time) {
        return std::ranges::lower_bound(first, pauses.end(), time, {},
                                        [](const History::Entry& entry) { return entry.pause.releasedAt; });
    };
    for (auto entry = from(pauses.begin(), scale_.from); entry != pauses.end() &&
                                                         entry->requested < playback().position() &&
                                                         entry->pause.requestedAt <= scale_.to;) {
        const double left = scale_.xOf(entry->pause.requestedAt);
        const double right = scale_.xOf(std::min(entry->pause.releasedAt, playback().time()));
        // A handshake is no pause for the others.
        canvas.box({left, lanes.top(), entry->pause.isHandshake() ? 0 : right - left, lanes.height()},
                   {.fill = theme::lateTint, .radius = 0});
        if (entry->pause.requestedAt >= scale_.from) {
            canvas.line({left, lanes.top()}, {left, lanes.bottom()}, theme::late, 1.6);
        }
        entry = from(std::next(entry), scale_.timeAt(right + 4));
    }
}

void ThreadsPane::paintName(Canvas& canvas, const QRectF& box, ThreadId thread) const {
    const bool late = thread != vmThreadId && world().threads.isLate(thread);
    const bool focused = thread == session().focusThread();
    const bool small = box.height() < 20;
    const Font bold = small ? Font::SmallBold : Font::BodyBold;
    const Font plain = small ? Font::Small : Font::Body;
    if (session().selection().thread == thread) {
        canvas.box(box.adjusted(-5, 0, 2, 0), {theme::highlight, theme::ink});
    }
    canvas.text(box, threadName(thread, tables()),
                {late || focused ? bold : plain, late ? theme::late : theme::ink});
}

const History::Entry* ThreadsPane::pauseNear(double x) const {
    constexpr double reach = 6;
    const std::deque<History::Entry>& pauses = playback().recording().history().pauses();
    const auto entry = std::ranges::lower_bound(
        pauses, scale_.timeAt(x - reach), {}, [](const History::Entry& one) { return one.pause.releasedAt; });
    const bool near = entry != pauses.end() && entry->pause.released() &&
                      entry->pause.requestedAt <= std::min(scale_.timeAt(x + reach), playback().time());
    return near ? &*entry : nullptr;
}

void ThreadsPane::mousePressEvent(QMouseEvent* event) {
    const QPointF point = pointOf(event);
    const bool left = event->button() == Qt::LeftButton;
    for (const auto& [box, thread] : names_) {
        const bool onRow =
            point.y() >= box.top() && point.y() <= box.bottom() && (point.x() < scale_.left || !left);
        if (thread != vmThreadId && onRow) {
            session().select(left && session().selection().thread == thread ? Selection{}
                                                                            : Selection{.thread = thread});
        }
    }
    if (!left || point.x() < scale_.left || point.y() < contentArea().top()) {
        return;
    }
    if (const History::Entry* entry = pauseNear(point.x());
        entry != nullptr && playback().isLive() && closeUp() == nullptr) {
        session().replay(*entry);
    } else {
        dragging_ = true;
        mouseMoveEvent(event);
    }
}

void ThreadsPane::mouseMoveEvent(QMouseEvent* event) {
    if (dragging_) {
        session().seek(std::clamp(scale_.timeAt(pointOf(event).x()), scale_.from, scale_.to));
    }
}

void ThreadsPane::zoomBy(double factor) {
    zoom_ = std::clamp(zoom_ * factor, 1e-3, 1e6);
    update();
}

void ThreadsPane::keyPressEvent(QKeyEvent* event) {
    if (const int direction = zoomDirectionOf(event); direction != 0) {
        zoomBy(std::pow(2, direction));
    } else {
        SessionPane::keyPressEvent(event);
    }
}

void ThreadsPane::moveSelection(int by) {
    const std::size_t count = world().threads.threads.size();
    session().select({.thread = static_cast<ThreadId>((session().focusThread() + count + by) % count)});
}

void ThreadsPane::fillMenu(QMenu& menu) {
    if (tables().log) {
        return;
    }
    offerSteering(menu, session(), session().focusThread());
    offerSteering(menu, session(), vmThreadId);
}

void ThreadsPane::mouseReleaseEvent(QMouseEvent* /*event*/) {
    dragging_ = false;
    update();
}

void ThreadsPane::wheelEvent(QWheelEvent* event) {
    if (event->modifiers().testFlag(Qt::ControlModifier)) {
        zoomBy(std::pow(1.002, event->angleDelta().y()));
    } else {
        Panel::wheelEvent(event);
    }
}

} // namespace stillpoint
