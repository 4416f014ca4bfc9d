// The roots and objects as boxes with slots: which are shown, and which are folded away.
//
// 1. The boxes are found breadth first from the roots. Each notes the slot that first led to it.
// 2. A run of unnamed objects that are linked like a list becomes one box.
// 3. An unnamed object that lies too deep, or comes too late, is only counted, beside the slot that leads to it.
// 4. Of the garbage, the named objects are shown, and the newest few of the rest.
//
// An object that has a name, or that the user has picked, is never folded.
#pragma once

#include "sim/trace/slot.hpp"
#include "ui/panes/object_looks.hpp"

#include <QRectF>
#include <QString>

namespace stillpoint {

struct GraphBox {
    enum class Kind : std::uint8_t { Roots, UnknownRoots, WeakRoots, Reachable, Garbage, Fold };
    /// What it is the box of, from one step to the next.
    using Key = std::tuple<ObjectId, bool, RootSlot>;

    struct Row {
        QString label;
        QString value; ///< "null", or an address while a collection is at work on it
        ObjectId target = 0;
        bool inRegister = false;
        bool rewritten = false;
        bool weak = false;
        std::optional<ReferenceSlot> slot;
        std::size_t folded = 0; ///< how many objects with no box it leads to
    };

    static constexpr qreal headerHeight = 21;
    static constexpr qreal rowHeight = 19;

    Kind kind = Kind::Roots;
    ObjectId object = 0;
    QString title;
    QString aside; ///< at the right of the title
    std::vector<Row> rows;
    Key key;
    std::optional<std::pair<std::size_t, std::size_t>> referrer; ///< a box and its row
    std::size_t depth = 0;
    QRectF rect; ///< null if there is no room for it

    [[nodiscard]] bool holdsRoots() const { return kind <= Kind::WeakRoots; }
    [[nodiscard]] qreal height() const {
        return headerHeight + (static_cast<qreal>(rows.size()) * rowHeight);
    }
    [[nodiscard]] QRectF rowRect(std::size_t row) const {
        return {rect.left(), rect.top() + headerHeight + (static_cast<qreal>(row) * rowHeight), rect.width(),
                rowHeight};
    }
};

/// A box for the statics, for each frame and each thread's handles that hold a root, and for monitors.
[[nodiscard]] std::vector<GraphBox> rootBoxes(const WorldState& world, bool internals);

/// Whether it is a static or a frame of the class library's.
[[nodiscard]] bool isInternal(RootSlot slot, const WorldState& world);

struct ObjectGraph {
    ObjectGraph() = default;
    ObjectGraph(const WorldState& world, const Reachability& reach, ObjectId picked, std::size_t deepest,
                bool internals = true);

    /// Null if it has none, or that has no place.
    [[nodiscard]] const GraphBox* boxFor(ObjectId id) const;

    std::vector<GraphBox> boxes; ///< each after its referrer's
    std::map<ObjectId, std::size_t> boxOf;
};

} // namespace stillpoint
