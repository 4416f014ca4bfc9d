#include "ui/paint/timeline.hpp"

#include "ui/text/span_labels.hpp"

namespace stillpoint {
namespace {

struct Colours {
    QColor fill;
    QColor text;
    Qt::BrushStyle texture = Qt::NoBrush; ///< for those that are equally dark in greyscale
};

Colours coloursOf(Span::Kind kind, Tier tier) {
    switch (kind) {
    case Span::Kind::Running:
        return tier == Tier::Interpreter
                   ? Colours{theme::interpreted, theme::ink}
                   : Colours{tier == Tier::C1 ? theme::quicklyCompiled : theme::compiled, theme::card};
    case Span::Kind::InVm: return {theme::inVm, theme::ink};
    case Span::Kind::Late: return {theme::late, theme::card, Qt::BDiagPattern};
    case Span::Kind::Frozen: return {theme::compiledTint, theme::ink, Qt::DiagCrossPattern};
    case Span::Kind::Native: return {theme::native, theme::card, Qt::Dense7Pattern};
    case Span::Kind::Stopped: return {theme::stopped, theme::ink};
    case Span::Kind::Waiting: return {theme::collectorTint, theme::ink};
    case Span::Kind::Operating: return {theme::collector, theme::card};
    case Span::Kind::Blocked: return {theme::header, theme::muted};
    case Span::Kind::Idle: return {theme::idle, theme::muted};
    default: return {Qt::transparent, theme::muted};
    }
}

} // namespace

template <class Visit>
void Timeline::forEachVisible(const std::deque<Mark>& items, double pixels, Visit visit) const {
    const TimeScale& scale = view_.scale;
    auto item = std::ranges::lower_bound(items, scale.from, {}, &Mark::time);
    while (item != items.end() && item->index < view_.position && item->time <= scale.to) {
        visit(item);
        const Time clear = scale.timeAt(scale.xOf(item->time) + pixels);
        item = std::ranges::lower_bound(std::next(item), items.end(), clear, {}, &Mark::time);
    }
}

void Timeline::lane(const QRectF& row, ThreadId thread, Site waitingIn) {
    const Lane& lane = view_.history.lane(thread);
    const TimeScale& scale = view_.scale;
    const auto end = std::ranges::lower_bound(lane.spans, view_.position, {}, &Span::index);
    const auto spanAt = [&](const auto& first, Time time) {
        const auto after = std::ranges::upper_bound(first, end, time, {}, &Span::time);
        return after == first ? first : std::prev(after);
    };
    for (auto next = spanAt(lane.spans.begin(), scale.from); next != end && next->time <= scale.to;) {
        const Span& current = *next++;
        const double left = scale.xOf(current.time);
        const double right = scale.xOf(next == end ? view_.time : next->time);
        if (right > left) {
            // Labels are left out where marks need the room.
            const auto mark = std::ranges::lower_bound(lane.marks, current.index, {}, &Mark::index);
            const bool marked =
                mark != lane.marks.end() && mark->index < (next == end ? view_.position : next->index);
            span({left, row.top(), std::max(right - left, 1.0), row.height()}, current, waitingIn,
                 marked ? scale.xOf(mark->time) : right);
        }
        if (right - left < 0.5) {
            next = spanAt(next, scale.timeAt(left + 1)); // however many spans share a pixel, draw one
        }
    }
    polls(row, lane.polls);
    marks(row, lane);
    forEachVisible(lane.replacements, 10, [&](const auto& mark) {
        canvas_.tierChange({scale.xOf(mark->time), row.center().y()}, std::min(8.0, row.height() / 2.6),
                           mark->kind == Mark::Kind::Replaced);
    });
    forEachVisible(lane.stops, thread == vmThreadId ? 3 : 12, [&](const auto& stop) {
        if (const double x = scale.xOf(stop->time); thread != vmThreadId) {
            canvas_.diamond({x, row.center().y()}, std::min(8.0, row.height() / 2.6));
        } else if (stop->time < view_.time) { // a collection is seen, however short
            canvas_.box({x, row.top(), 3, row.height()}, {.fill = theme::collector, .radius = 0});
        }
    });
}

void Timeline::span(const QRectF& box, const Span& span, Site waitingIn, double freeUntil) {
    const Colours colours = coloursOf(span.kind, knowsTiers(view_.tables) ? span.tier : Tier::C2);
    const bool gap = span.kind == Span::Kind::Gap;
    canvas_.box(box, {colours.fill, gap ? theme::faint : QColor{Qt::transparent}, 3, Qt::DashLine});
    QRectF room = box.adjusted(span.kind == Span::Kind::Stopped ? 14 : 10, 0, -6, 0);
    room.setRight(std::min(room.right(), freeUntil - 6));
    QRectF bare = box;
    const QStringList labels = room.width() > 20 && box.height() >= 14
                                   ? spanLabels(span, span.site.known() ? span.site : waitingIn, view_.tables)
                                   : QStringList{};
    if (const auto label = std::ranges::find_if(
            labels, [&](const QString& one) { return theme::widthOf(one, Font::Small) <= room.width(); });
        label != labels.end()) {
        bare.setLeft(room.left() + canvas_.text(room, *label, {Font::Small, colours.text}) + 6);
    }
    bare.setRight(std::min(bare.right(), freeUntil));
    if (colours.texture != Qt::NoBrush && bare.width() > 0) {
        canvas_.texture(bare, colours.texture, colours.text);
    }
}

QString Timeline::labelAt(ThreadId thread, Time time) const {
    const std::deque<Span>& spans = view_.history.lane(thread).spans;
    const auto after = std::ranges::upper_bound(spans, time, {}, &Span::time);
    return after == spans.begin()
               ? QString{}
               : spanLabels(*std::prev(after), std::prev(after)->site, view_.tables).value(0);
}

void Timeline::occupancy(const QRectF& row) {
    const TimeScale& scale = view_.scale;
    const std::deque<Level>& levels = view_.history.occupancy();
    const auto end = std::ranges::lower_bound(levels, view_.position, {}, &Level::index);
    const auto after = [&](const auto& first, Time time) {
        return std::ranges::upper_bound(first, end, time, {}, &Level::time);
    };
    // At most one step for each pixel.
    std::vector<std::pair<double, Address>> steps;
    Address peak = 1;
    auto next = after(levels.begin(), scale.from);
    const double right = scale.xOf(view_.time);
    for (double x = row.left(); x < right;) {
        peak =
            std::max(peak, steps.emplace_back(x, next == levels.begin() ? 0 : std::prev(next)->bytes).second);
        x = next == end ? right : std::max(std::round(scale.xOf(next->time)), std::floor(x) + 1);
        next = next == end ? end : after(next, std::max(next->time, scale.timeAt(x)));
    }
    // The top is the first of the heap's size, its half, its quarter and so on that leaves room above the peak in view.
    Address top = view_.tables.layout.young().size() + view_.tables.layout[SpaceId::Old].size();
    top = view_.tables.log ? std::bit_ceil(peak + (peak / 8)) : top; // a log does not say how large it is
    while (top / 2 > peak + (peak / 8)) {
        top /= 2;
    }
    canvas_.box({row.topLeft(), QPointF{right, row.bottom()}}, {.fill = theme::idle, .radius = 0});
    for (auto step = steps.begin(); step != steps.end(); ++step) {
        const double y =
            row.bottom() -
            (row.height() * std::min(static_cast<double>(step->second) / static_cast<double>(top), 1.0));
        canvas_.painter().fillRect(
            QRectF{QPointF{step->first, y},
                   QPointF{std::next(step) != steps.end() ? std::next(step)->first : right, row.bottom()}},
            theme::faint);
    }
}

void Timeline::polls(const QRectF& row, const std::deque<Mark>& marks) {
    forEachVisible(marks, 3, [&](const auto& poll) {
        const double x = view_.scale.xOf(poll->time);
        canvas_.line({x, row.bottom() - std::clamp((row.height() - 13) / 2.5, 1.5, 7.0)}, {x, row.bottom()},
                     theme::card, 1.6);
    });
}

void Timeline::marks(const QRectF& row, const Lane& lane) {
    const std::deque<Mark>& marks = lane.marks;
    const double radius = std::min(7.0, row.height() / 3);
    forEachVisible(marks, 8, [&](const auto& mark) {
        const QPointF centre{view_.scale.xOf(mark->time), row.center().y()};
        const auto next = std::next(mark);
        const auto nextSpan = std::ranges::upper_bound(lane.spans, mark->index, {}, &Span::index);
        const double until =
            view_.scale.xOf(std::min({view_.time, next != marks.end() ? next->time : never,
                                      nextSpan != lane.spans.end() ? nextSpan->time : never}));
        const QRectF room{centre.x() + radius + 3, row.top(), until - centre.x() - (2 * radius) - 6,
                          row.height()};
        if (mark->kind == Mark::Kind::Interrupt) {
            canvas_.bolt(centre, radius + 2);
        } else if (mark->kind == Mark::Kind::Steered) {
            canvas_.box({centre - QPointF{radius, radius}, centre + QPointF{radius, radius}},
                        {theme::highlight, theme::ink, 2});
            canvas_.text({centre - QPointF{radius, radius}, centre + QPointF{radius, radius}}, "!",
                         {Font::TinyBold, theme::ink, Qt::AlignHCenter});
        } else if (mark->kind == Mark::Kind::Traps) {
            canvas_.trap(centre, radius);
            canvas_.firstThatFits(room, {Ui::tr("traps planted"), Ui::tr("traps")}, {});
        } else {
            canvas_.cross(centre, radius * 0.65, theme::card);
            if (mark->site.known()) {
                canvas_.firstThatFits(room, {Ui::tr("line %1").arg(view_.tables.lineOf(mark->site))},
                                      {Font::Small, theme::card});
            }
        }
    });
}

void Timeline::bracket(const QRectF& row, const Pause& pause, const QStringList& labels) {
    const double left = view_.scale.xOf(pause.requestedAt);
    const double right = view_.scale.xOf(std::min({pause.reachedAt, pause.releasedAt, view_.time}));
    const double y = row.center().y();
    const QString& longest = labels.front();
    const double width = theme::widthOf(longest, Font::SmallBold);
    const TextStyle style{Font::SmallBold, theme::late};
    if (right - left > width + 40) {
        const double start = (left + right - width) / 2;
        canvas_.line({left, y}, {start - 8, y}, theme::late, 1.6);
        canvas_.line({start + width + 8, y}, {right, y}, theme::late, 1.6);
        canvas_.text({start, row.top(), width, row.height()}, longest, style);
        return;
    }
    canvas_.line({left, y}, {right, y}, theme::late, 1.6);
    if (!canvas_.firstThatFits({right + 8, row.top(), row.right() - right - 8, row.height()}, {longest},
                               style)) {
        canvas_.firstThatFits({row.left(), row.top(), left - row.left() - 8, row.height()}, labels,
                              {style.font, style.colour, Qt::AlignRight});
    }
}

void Timeline::axis(const QRectF& row, const QRectF& grid, Time origin, double keepClear) {
    const TimeScale& scale = view_.scale;
    const Time step = scale.labelStep(80);
    for (Time time = origin + ((scale.from - origin) / step * step); time <= scale.to; time += step) {
        if (const double x = scale.xOf(time); time >= scale.from) {
            canvas_.line({x, grid.top()}, {x, grid.bottom()}, theme::idle);
            const QString label = formatAxisTime(time - origin, step, view_.tables.clock);
            const double width = theme::widthOf(label, Font::Small);
            if (std::abs(x - keepClear) > 36 + (width / 2) && x + (width / 2) < row.right() + 12) {
                canvas_.text({x - (width / 2), row.top(), width, row.height()}, label,
                             {Font::Small, theme::muted});
            }
        }
    }
}

void Timeline::legend(Canvas& canvas, QRectF row, bool polls, bool interruptions, bool replacements) {
    const auto entry = [&](const QString& text, const std::function<void(QPointF)>& draw) {
        if (const double width = theme::widthOf(text, Font::Small); row.width() > width + 20) {
            canvas.text(cutRight(row, width), text, {Font::Small, theme::muted});
            draw(cutRight(row, 20).center());
            cutRight(row, 12);
        }
    };
    entry(Ui::tr("stopped"), [&](QPointF at) { canvas.diamond(at, 7); });
    if (replacements) {
        entry(Ui::tr("deoptimized"), [&](QPointF at) { canvas.tierChange(at, 7, false); });
        entry(Ui::tr("on-stack replacement"), [&](QPointF at) { canvas.tierChange(at, 7, true); });
    }
    if (interruptions) {
        entry(Ui::tr("traps planted"), [&](QPointF at) { canvas.trap(at, 6); });
        entry(Ui::tr("missed"), [&](QPointF at) { canvas.cross(at, 4, theme::late); });
        entry(Ui::tr("signal sent"), [&](QPointF at) { canvas.bolt(at, 8); });
    }
    if (polls) {
        entry(Ui::tr("poll"),
              [&](QPointF at) { canvas.line(at + QPointF{3, -5}, at + QPointF{3, 5}, theme::muted, 1.6); });
    }
}

} // namespace stillpoint
