#include "ui/panes/graph_layout.hpp"

#include "ui/text/language.hpp"

#include <numeric>
#include <ranges>

namespace stillpoint {

namespace {

constexpr qreal leastGap = 34;
constexpr qreal spacing = 7;

template <class Items, class Name> qreal widestOf(const Items& items, Name name, Font font) {
    qreal widest = 0;
    for (const auto& item : items | std::views::take(200)) {
        widest = std::max(widest, theme::widthOf(toQt(std::invoke(name, item)), font));
    }
    return widest;
}

} // namespace

GraphLayout::GraphLayout(const Program& program, QSizeF size) : size_{size} {
    const auto nameOfObject = [&](const InitialObject& object) {
        return object.name != noName ? program.texts[object.name] : std::string{};
    };
    const qreal title = std::max(widestOf(program.objects, nameOfObject, Font::SmallBold), 30.0) +
                        widestOf(program.classes, &ClassInfo::name, Font::SmallBold) + 44;
    objectWidth_ =
        std::clamp(std::max(title, widestOf(program.fields, &FieldName::name, Font::CodeSmall) + 68), 112.0,
                   size.width() < 700 ? 140.0 : 180.0);
    rootWidth_ = std::clamp(widestOf(program.statics, &StaticField::name, Font::CodeSmall) + 96, 186.0,
                            std::max(size.width() / 3.2, 186.0));
    // Most of a Java program's names are the library's, and say nothing of what will be shown.
    if (program.java) {
        objectWidth_ = size.width() < 700 ? 150 : 180;
        rootWidth_ = std::clamp(size.width() / 3.2, 186.0, 250.0);
    }
    columns_ =
        1 + std::clamp(static_cast<int>((size.width() - rootWidth_) / (objectWidth_ + leastGap)), 1, 5);
}

qreal GraphLayout::place(ObjectGraph& graph) {
    constexpr std::size_t mostRemembered = 1000;
    ++step_;
    taken_.assign(columns_, {});
    keepPlaces(graph);
    qreal bottom = 0;
    for (GraphBox& box : graph.boxes) {
        if (box.rect.isNull()) {
            findPlace(box, graph);
        }
        bottom = std::max(bottom, box.rect.bottom());
    }
    if (spots_.size() > mostRemembered) {
        std::erase_if(spots_, [this](const auto& entry) { return entry.second.step != step_; });
    }
    return bottom;
}

void GraphLayout::keepPlaces(ObjectGraph& graph) {
    std::multimap<qreal, GraphBox*> staying;
    for (GraphBox& box : graph.boxes) {
        if (const auto spot = spots_.find(box.key); spot != spots_.end() && spot->second.step + 1 == step_) {
            staying.emplace(spot->second.top, &box);
        }
    }
    for (const auto& [top, box] : staying) {
        Spot spot = spots_.at(box->key);
        const Column& column = taken_[spot.column];
        spot.top = std::max(top, column.empty() ? 0 : column.rbegin()->second + spacing);
        // One that is out of sight has no place to keep, and takes the first that comes free.
        if (spot.top + box->height() <= size_.height()) {
            put(*box, spot);
        }
    }
}

void GraphLayout::findPlace(GraphBox& box, const ObjectGraph& graph) {
    Spot wanted{.column = box.holdsRoots() ? 0 : columns_ - (box.rows.empty() || columns_ < 3 ? 1 : 2)};
    if (const auto old = spots_.find(box.key); old != spots_.end()) {
        wanted = {old->second.column, box.holdsRoots() ? 0 : old->second.top};
    } else if (box.referrer && !graph.boxes[box.referrer->first].rect.isNull()) {
        const auto [index, row] = *box.referrer;
        const GraphBox& referrer = graph.boxes[index];
        // A little above the slot, so that a chain does not sink with each link.
        wanted = {std::min(spots_.at(referrer.key).column + 1, columns_ - 1),
                  referrer.rowRect(row).top() - GraphBox::headerHeight};
    } else if (box.kind == GraphBox::Kind::Garbage) {
        wanted.top = size_.height();
    }
    const std::size_t others = box.holdsRoots() ? 1 : columns_ - 1;
    for (std::size_t tried = 0; tried < others; ++tried) {
        const std::size_t column = box.holdsRoots() ? 0 : 1 + ((wanted.column - 1 + tried) % others);
        if (const std::optional<qreal> top = gapIn(column, wanted.top, box.height())) {
            put(box, {column, *top});
            return;
        }
    }
    if (box.kind != GraphBox::Kind::Garbage || !box.title.startsWith('#')) {
        const Column& column = taken_[wanted.column];
        put(box, {wanted.column, column.empty() ? 0 : column.rbegin()->second + spacing});
    }
}

std::optional<qreal> GraphLayout::gapIn(std::size_t column, qreal level, qreal height) const {
    std::optional<qreal> best;
    qreal from = 0;
    const auto consider = [&](qreal to) {
        if (const qreal lowest = std::min(to, size_.height()) - height; lowest >= from) {
            const qreal top = std::clamp(level, from, lowest);
            best = !best || std::abs(top - level) < std::abs(*best - level) ? top : best;
        }
    };
    for (const auto& [top, bottom] : taken_[column]) {
        consider(top - spacing);
        from = bottom + spacing;
    }
    consider(size_.height());
    return best;
}

void GraphLayout::put(GraphBox& box, Spot spot) {
    // A frame's rows come and go with every statement, so one that has shrunk keeps a row's room.
    spot.height = std::clamp(spot.height, box.height(), box.height() + GraphBox::rowHeight);
    spot.step = step_;
    const qreal pitch = (size_.width() - rootWidth_) / static_cast<qreal>(columns_ - 1);
    box.rect = spot.column == 0
                   ? QRectF{0, spot.top, rootWidth_, box.height()}
                   : QRectF{rootWidth_ + (pitch * static_cast<qreal>(spot.column)) - objectWidth_, spot.top,
                            objectWidth_, box.height()};
    taken_[spot.column][spot.top] = spot.top + spot.height;
    spots_[box.key] = spot;
}

} // namespace stillpoint
