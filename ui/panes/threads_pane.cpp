#include "ui/panes/threads_pane.hpp"

#include "ui/text/wording.hpp"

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

void ThreadsPane::paintContent(Canvas& canvas, QRectF aside, QRectF area) {
    const auto& threads = tables().program->threads;
    const bool polls = tables().code.options().polls();
    Timeline::legend(canvas, aside, polls && !playback().isLive(), !polls, !world().tierChanges.empty());

    qreal namesWidth = theme::widthOf(threadName(vmThreadId, tables()), Font::BodyBold);
    for (const ThreadInfo& thread : std::span{threads}.first(std::min<std::size_t>(threads.size(), 100))) {
        namesWidth = std::max(namesWidth, theme::widthOf(toQt(thread.name), Font::BodyBold));
    }
    const QRectF names = cutLeft(area, std::min(namesWidth, 180.0) + 18);
    cutRight(area, 8);
    const QRectF bracket = cutTop(area, 18);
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

    // The VM thread's lane stays in view while the others scroll.
    const auto count = static_cast<int>(threads.size());
    const qreal pitch = std::clamp(area.height() / (count + 1), 19.0, 46.0);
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

    if (const std::optional<Pause>& pause = world().threads.pause;
        pause && scale_.shows(std::min(pause->reachedAt, playback().time()))) {
        const QString length = formatTime(pause->reaching(playback().time()), tables().clock);
        timeline.bracket(
            bracket, *pause,
            {(pause->reached() ? Ui::tr("%1: %2") : Ui::tr("%1: %2 so far"))
                 .arg(pause->isHandshake() ? Ui::tr("time to handshake") : Ui::tr("time to safepoint"),
                      length),
             length});
    }
    paintCursor(canvas, area, axis, origin_);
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
    canvas.text(box, threadName(thread, tables()),
                {late || focused ? bold : plain, late ? theme::late : theme::ink});
}

void ThreadsPane::paintCursor(Canvas& canvas, const QRectF& lanes, const QRectF& axis, Time origin) const {
    const double x = scale_.xOf(playback().time());
    const QString label = formatAxisTime(playback().time() - origin, scale_.labelStep(16), tables().clock);
    const qreal width = theme::widthOf(label, Font::SmallBold) + 16;
    const QRectF pill{std::min(x - (width / 2), axis.right() + 16 - width), axis.top() + 2, width,
                      axis.height() - 4};
    canvas.line({x, lanes.top()}, {x, pill.top()}, theme::ink, 1.6);
    canvas.box(pill, {theme::ink});
    canvas.text(pill, label, {Font::SmallBold, theme::card, Qt::AlignHCenter});
}

void ThreadsPane::mousePressEvent(QMouseEvent* event) {
    dragging_ = event->position().x() >= scale_.left;
    for (const auto& [box, thread] : names_) {
        if (thread != vmThreadId && box.contains(event->position())) {
            session().pickThread(thread);
        }
    }
    mouseMoveEvent(event);
}

void ThreadsPane::mouseMoveEvent(QMouseEvent* event) {
    if (dragging_) {
        session().seek(std::clamp(scale_.timeAt(event->position().x()), scale_.from, scale_.to));
    }
}

void ThreadsPane::mouseReleaseEvent(QMouseEvent* /*event*/) {
    dragging_ = false;
    update();
}

void ThreadsPane::wheelEvent(QWheelEvent* event) {
    if (event->modifiers().testFlag(Qt::ControlModifier)) {
        zoom_ = std::clamp(zoom_ * std::pow(1.002, event->angleDelta().y()), 1e-3, 1e6);
        update();
    } else {
        Panel::wheelEvent(event);
    }
}

} // namespace stillpoint
