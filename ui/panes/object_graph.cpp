#include "ui/panes/object_graph.hpp"

#include "ui/paint/theme.hpp"
#include "ui/text/wording.hpp"

#include <deque>

namespace stillpoint {
namespace {

constexpr qreal leastRootWidth = 226;
constexpr qreal objectWidth = 164;
constexpr qreal leastGap = 40;
constexpr qreal spacing = 7;
constexpr std::size_t mostRows = 4;
constexpr std::size_t mostObjects = 150;

GraphBox boxFor(ObjectId id, GraphBox::Kind kind, const HeapState& heap) {
    const ObjectView& object = heap.objects.at(id);
    const RunTables& tables = *heap.tables;
    GraphBox box{.kind = kind, .object = id, .title = objectLabel(id, heap) + " " + typeName(object, tables)};
    if (!tables.collector.traits().traces) {
        box.aside = Ui::tr("count %1").arg(object.count);
    } else if (heap.layout.hasGenerations() && heap.layout.spaceOf(object.address) == SpaceId::Old) {
        box.aside = Ui::tr("old");
    } else if (heap.layout.hasGenerations() && object.age > 0) {
        box.aside = Ui::tr("age %1").arg(object.age);
    }
    // Only the fields that refer to something: the rest are null.
    for (const auto& [offset, target] : object.references) {
        if (box.rows.size() == mostRows && object.references.size() > mostRows + 1) {
            box.rows.push_back({.label = Ui::tr("%1 more").arg(object.references.size() - mostRows)});
            break;
        }
        box.rows.push_back({.label = fieldName(object, offset, tables),
                            .target = target,
                            .weak = heap.classOf(object).isReference() && offset == referentOffset});
    }
    return box;
}

class Layout {
public:
    Layout(ObjectGraph& graph, const HeapState& heap, QSizeF size, qreal rootWidth)
        : graph_{graph}, heap_{heap}, size_{size}, rootWidth_{rootWidth},
          bottoms_(1 + std::max(static_cast<int>((size.width() - rootWidth_) / (objectWidth + leastGap)), 1),
                   0),
          pitch_{(size.width() - rootWidth_) / static_cast<qreal>(bottoms_.size() - 1)} {}

    void placeRoots(std::vector<GraphBox> roots) {
        // Spread out, if there is room, so that each root's objects can lie level with it.
        qreal needed = 0;
        for (const GraphBox& box : roots) {
            needed += box.height() + spacing;
        }
        const qreal slack =
            std::clamp((size_.height() - needed) / static_cast<qreal>(std::max<std::size_t>(roots.size(), 1)),
                       0.0, 16.0);
        for (GraphBox& box : roots) {
            add(std::move(box), 0, bottoms_[0] > 0 ? bottoms_[0] + slack : 0);
        }
        placeWhatTheyReach(GraphBox::Kind::Reachable);
    }

    /// What no arrow from a strong root leads to, and is not garbage: it hangs on a weak root, a class or a finalizer.
    void placeOthers(const std::set<ObjectId>& reachable, const Reachability& reach) {
        for (std::size_t index = 0; index < graph_.boxes.size(); ++index) {
            if (graph_.boxes[index].kind == GraphBox::Kind::WeakRoots) {
                frontier_.emplace_back(index, 0);
            }
        }
        placeWhatTheyReach(GraphBox::Kind::Reachable);
        for (auto id = reachable.begin(); id != reachable.end() && graph_.boxOf.size() < mostObjects; ++id) {
            if (!graph_.boxOf.contains(*id) && heap_.classOf(heap_.objects.at(*id)).finalizable &&
                reach.of(*id) == Reach::Finalizable) {
                add(boxFor(*id, GraphBox::Kind::Reachable, heap_), 1, 0);
                placeWhatTheyReach(GraphBox::Kind::Reachable);
            }
        }
    }

    void placeGarbage(const std::set<ObjectId>& reachable) {
        const qreal floor = std::max(size_.height(), graph_.height);
        std::size_t tried = 0;
        for (auto object = heap_.objects.begin(); object != heap_.objects.end() && tried < mostObjects;
             ++object) {
            if (reachable.contains(object->first) || graph_.boxOf.contains(object->first)) {
                continue;
            }
            ++tried;
            GraphBox box = boxFor(object->first, GraphBox::Kind::Garbage, heap_);
            // As far right as it will go, leaving a column for what it refers to.
            for (std::size_t column = bottoms_.size() - (box.rows.empty() ? 1 : 2); column >= 1; --column) {
                if (bottoms_[column] + box.height() <= floor &&
                    (column > deepest_ || bottoms_.size() - deepest_ < 3)) {
                    add(std::move(box), column, 0);
                    placeWhatTheyReach(GraphBox::Kind::Garbage, floor, reachable);
                    break;
                }
            }
        }
    }

private:
    void add(GraphBox box, std::size_t column, qreal level) {
        const qreal left = column == 0 ? 0 : rootWidth_ + (pitch_ * static_cast<qreal>(column)) - objectWidth;
        box.rect = {left, std::max(level, bottoms_[column]), column == 0 ? rootWidth_ : objectWidth,
                    box.height()};
        bottoms_[column] = box.rect.bottom() + spacing;
        graph_.height = std::max(graph_.height, box.rect.bottom());
        deepest_ = box.kind == GraphBox::Kind::Reachable ? std::max(deepest_, column) : deepest_;
        if (box.object != 0) {
            graph_.boxOf[box.object] = graph_.boxes.size();
        }
        if (box.kind != GraphBox::Kind::WeakRoots) {
            frontier_.emplace_back(graph_.boxes.size(), column);
        }
        graph_.boxes.push_back(std::move(box));
    }

    void placeWhatTheyReach(GraphBox::Kind kind, qreal floor = 1e9, const std::set<ObjectId>& except = {}) {
        for (; !frontier_.empty(); frontier_.pop_front()) {
            const auto [index, column] = frontier_.front();
            for (std::size_t row = 0; row < graph_.boxes[index].rows.size() && column + 1 < bottoms_.size();
                 ++row) {
                const ObjectId target = graph_.boxes[index].rows[row].target;
                if (heap_.find(target) == nullptr || graph_.boxOf.contains(target) ||
                    except.contains(target) || graph_.boxOf.size() >= mostObjects) {
                    continue;
                }
                GraphBox box = boxFor(target, kind, heap_);
                // A little above the slot, so that a chain does not sink with each link.
                const qreal level = graph_.boxes[index].rowRect(row).top() - GraphBox::headerHeight;
                if (std::max(level, bottoms_[column + 1]) + box.height() <= floor) {
                    add(std::move(box), column + 1, level);
                }
            }
        }
    }

    ObjectGraph& graph_;
    const HeapState& heap_;
    QSizeF size_;
    qreal rootWidth_;
    std::vector<qreal> bottoms_; ///< of each column
    qreal pitch_;
    std::size_t deepest_ = 0;
    std::deque<std::pair<std::size_t, std::size_t>> frontier_; ///< box and column
};

} // namespace

ObjectGraph::ObjectGraph(const WorldState& world, const ObjectLooks& looks, std::vector<GraphBox> roots,
                         QSizeF size) {
    std::set<ObjectId> reachable;
    for (const auto& [id, object] : world.heap.objects) {
        if (looks.reach().of(id) != Reach::None) {
            reachable.insert(reachable.end(), id);
        }
    }
    qreal rootWidth = leastRootWidth;
    for (const GraphBox& box : roots) {
        rootWidth = std::max(rootWidth, std::min(theme::widthOf(box.title + box.aside, Font::SmallBold) + 24,
                                                 size.width() / 3));
    }
    Layout layout{*this, world.heap, size, rootWidth};
    layout.placeRoots(std::move(roots));
    layout.placeOthers(reachable, looks.reach());
    if (world.knowsGarbage()) {
        layout.placeGarbage(reachable);
    }
    hiddenReachable = std::ranges::count_if(reachable, [this](ObjectId id) { return !boxOf.contains(id); });
    hiddenGarbage = world.knowsGarbage() ? world.heap.objects.size() - boxOf.size() - hiddenReachable : 0;
}

} // namespace stillpoint
