#include "ui/panes/object_graph.hpp"

#include "ui/text/wording.hpp"

#include <ranges>

namespace stillpoint {

namespace {

constexpr std::size_t mostRows = 4;
constexpr std::size_t mostUnnamed = 24;
constexpr std::size_t mostBoxes = 200;
constexpr std::size_t mostUnnamedGarbage = 6;
constexpr std::size_t shortestFold = 3;

GraphBox::Row rowOfField(ObjectId id, std::uint32_t offset, const HeapState& heap) {
    const ObjectView& holder = heap.objects.at(id);
    const auto field = holder.references.find(offset);
    GraphBox::Row row{.label = fieldName(holder, offset, *heap.tables),
                      .target = field != holder.references.end() ? field->second : 0,
                      .weak = heap.classOf(holder).isReference() && offset == referentOffset,
                      .slot = ReferenceSlot{id, offset}};
    if (const ObjectView* target = heap.find(row.target);
        target != nullptr && heap.collecting && heap.tables->collector.traits().movesObjects) {
        const Ref value = heap.valueOf(holder, offset);
        row.rewritten = value != heap.formerAddressOf(*target);
        row.value = QString{row.rewritten ? "→%1" : "@%1"}.arg(addressOf(value));
    }
    row.value = row.target == 0 ? "null" : row.value;
    return row;
}

GraphBox boxOfObject(ObjectId id, GraphBox::Kind kind, const HeapState& heap, bool withNulls) {
    const ObjectView& object = heap.objects.at(id);
    const RunTables& tables = *heap.tables;
    GraphBox box{.kind = kind,
                 .object = id,
                 .title = objectLabel(id, heap) + " " + typeName(object, tables),
                 .key = {id, false, {}}};
    if (!tables.collector.traits().traces) {
        box.aside = Ui::tr("count %1").arg(object.count);
    } else if (heap.layout.hasGenerations() && heap.layout.spaceOf(object.address) == SpaceId::Old) {
        box.aside = Ui::tr("old");
    } else if (heap.layout.hasGenerations() && object.age > 0) {
        box.aside = Ui::tr("age %1").arg(object.age);
    }
    std::set<std::uint32_t> offsets;
    std::ranges::copy(object.references | std::views::keys | std::views::take(mostRows + 2),
                      std::inserter(offsets, offsets.end()));
    for (const Field& field : heap.classOf(object).fields | std::views::take(withNulls ? mostRows : 0)) {
        offsets.insert(field.offset);
    }
    if (object.lastCleared != 0 && offsets.size() < mostRows) {
        offsets.insert(object.lastCleared);
    }
    for (const std::uint32_t offset : offsets) {
        if (box.rows.size() == mostRows && object.references.size() > mostRows + 1) {
            box.rows.push_back({.label = Ui::tr("%1 more").arg(object.references.size() - mostRows)});
            break;
        }
        box.rows.push_back(rowOfField(id, offset, heap));
    }
    return box;
}

class GraphBuilder {
public:
    GraphBuilder(ObjectGraph& graph, const HeapState& heap, ObjectId picked, std::size_t deepest,
                 bool internals)
        : graph_{graph}, heap_{heap}, picked_{picked}, deepest_{deepest}, internals_{internals} {}

    /// Whether it is the kind of thing that the library makes for its own use, such as a string's characters.
    [[nodiscard]] bool isHidden(ObjectId id) const {
        constexpr Address smallText = 1024;
        const ObjectView& object = heap_.objects.at(id);
        const ClassInfo& info = heap_.classOf(object);
        return !internals_ && id != picked_ && heap_.tables->program->java &&
               (info.isArray() ? info.name == "char" && object.size < smallText
                               : info.internal && info.name != "Object");
    }

    /// Gives boxes to what the boxes of this kind lead to, and so on.
    void expand(const std::function<bool(const GraphBox&)>& from, GraphBox::Kind kind) {
        const std::size_t before = graph_.boxes.size();
        for (std::size_t index = 0; index < graph_.boxes.size(); ++index) {
            for (std::size_t row = 0;
                 (index >= before || from(graph_.boxes[index])) && row < graph_.boxes[index].rows.size();
                 ++row) {
                follow(index, row, kind);
            }
        }
    }

    /// For an object that no arrow leads to.
    void addLoose(ObjectId id, GraphBox::Kind kind) {
        if (isNew(id) && graph_.boxes.size() < mostBoxes) {
            GraphBox box = boxOfObject(id, kind, heap_, id == picked_);
            box.depth = 1;
            add(std::move(box));
            expand([id](const GraphBox& other) { return other.object == id; }, kind);
        }
    }

    /// Says beside each slot how much is hidden behind it.
    void countFolded() {
        std::set<ObjectId> counted;
        for (GraphBox::Row& row : graph_.boxes | std::views::transform([](GraphBox& box) -> auto& {
                                      return box.rows;
                                  }) | std::views::join) {
            for (std::vector<ObjectId> open{row.target}; !open.empty();) {
                const ObjectId id = open.back();
                open.pop_back();
                if (isNew(id) && counted.insert(id).second) {
                    ++row.folded;
                    open.append_range(heap_.objects.at(id).references | std::views::values);
                }
            }
        }
    }

    [[nodiscard]] bool matters(ObjectId id) const {
        return id == picked_ || heap_.objects.at(id).name != noName;
    }

private:
    [[nodiscard]] bool isNew(ObjectId id) const {
        return heap_.find(id) != nullptr && !graph_.boxOf.contains(id);
    }

    void add(GraphBox box) {
        if (box.object != 0) {
            std::erase_if(box.rows, [this](const GraphBox::Row& row) {
                return heap_.find(row.target) != nullptr &&
                       heap_.classOf(heap_.objects.at(row.target)).isArray() && isHidden(row.target);
            });
            graph_.boxOf[box.object] = graph_.boxes.size();
            unnamed_ += matters(box.object) ? 0 : 1;
        }
        graph_.boxes.push_back(std::move(box));
    }

    void follow(std::size_t index, std::size_t row, GraphBox::Kind kind) {
        const GraphBox& holder = graph_.boxes[index];
        const ObjectId target = holder.rows[row].target;
        if (!isNew(target) || graph_.boxes.size() >= mostBoxes ||
            (!matters(target) && (holder.depth >= deepest_ || unnamed_ >= mostUnnamed))) {
            return;
        }
        const std::uint32_t offset = holder.rows[row].slot.value_or(ReferenceSlot{}).offset;
        const std::vector<ObjectId> run =
            holder.object != 0 ? listFrom(holder.object, offset) : std::vector<ObjectId>{};
        GraphBox box = run.size() < shortestFold ? boxOfObject(target, kind, heap_, target == picked_)
                                                 : fold(run, offset);
        box.referrer = {index, row};
        box.depth = holder.depth + 1;
        add(std::move(box));
    }

    /// The unnamed objects that follow the head by that field, while each has no other new one of its class.
    [[nodiscard]] std::vector<ObjectId> listFrom(ObjectId head, std::uint32_t offset) const {
        const ClassId classId = heap_.objects.at(head).classId;
        std::set<ObjectId> seen;
        const auto isLink = [&](ObjectId id) {
            return isNew(id) && !seen.contains(id) && heap_.objects.at(id).classId == classId;
        };
        std::vector<ObjectId> run;
        for (ObjectId next = rowOfField(head, offset, heap_).target; isLink(next) && !matters(next);) {
            seen.insert(next);
            const std::map<std::uint32_t, ObjectId>& fields = heap_.objects.at(next).references;
            if (std::ranges::any_of(fields, [&](const auto& field) {
                    return field.first != offset && isLink(field.second);
                })) {
                break;
            }
            run.push_back(std::exchange(next, fields.contains(offset) ? fields.at(offset) : 0));
        }
        return run;
    }

    GraphBox fold(const std::vector<ObjectId>& run, std::uint32_t offset) {
        for (const ObjectId id : run) {
            graph_.boxOf[id] = graph_.boxes.size();
        }
        GraphBox box{
            .kind = GraphBox::Kind::Fold,
            .title =
                QString{"%1 × %2"}.arg(run.size()).arg(typeName(heap_.objects.at(run.back()), *heap_.tables)),
            .key = {run.back(), true, {}}};
        if (GraphBox::Row onward = rowOfField(run.back(), offset, heap_); onward.target != 0) {
            box.rows.push_back(std::move(onward));
        }
        return box;
    }

    ObjectGraph& graph_;
    const HeapState& heap_;
    ObjectId picked_;
    std::size_t deepest_;
    bool internals_;
    std::size_t unnamed_ = 0;
};

} // namespace

ObjectGraph::ObjectGraph(const WorldState& world, const Reachability& reach, ObjectId picked,
                         std::size_t deepest, bool internals)
    : boxes{rootBoxes(world, internals)} {
    using enum GraphBox::Kind;
    const HeapState& heap = world.heap;
    GraphBuilder builder{*this, heap, picked, deepest, internals};
    builder.expand([](const GraphBox& box) { return box.kind != WeakRoots; }, Reachable);
    builder.expand([](const GraphBox& box) { return box.kind == WeakRoots; }, Reachable);
    std::vector<ObjectId> garbage;
    for (const ObjectId id : heap.objects | std::views::keys) {
        if (reach.of(id) == Reach::None && world.knowsGarbage()) {
            if (!builder.isHidden(id)) {
                garbage.push_back(id);
            }
        } else if (builder.matters(id) || reach.of(id) == Reach::Finalizable) {
            builder.addLoose(id, Reachable);
        }
    }
    for (std::size_t left = garbage.size(); const ObjectId id : garbage) {
        if (left-- <= mostUnnamedGarbage || builder.matters(id)) {
            builder.addLoose(id, Garbage);
        }
    }
    builder.countFolded();
}

const GraphBox* ObjectGraph::boxFor(ObjectId id) const {
    const auto found = boxOf.find(id);
    return found != boxOf.end() && !boxes[found->second].rect.isNull() ? &boxes[found->second] : nullptr;
}

} // namespace stillpoint
