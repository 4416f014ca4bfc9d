// The roots and objects as boxes and arrows, laid out from left to right.
//
// Roots are in the first column, and an object's column is its distance from them. Each box sits
// level with the slot that first reached it, or as near below as there is room. What lies deeper
// than the last column is folded. Garbage takes whatever room is left.
#pragma once

#include "sim/trace/world_state.hpp"
#include "ui/panes/object_looks.hpp"

#include <QRectF>
#include <QString>

namespace stillpoint {

struct GraphBox {
    enum class Kind : std::uint8_t { Roots, UnknownRoots, WeakRoots, Reachable, Garbage };

    struct Row {
        QString label;
        QString value; ///< "null", or a root's address while a collection looks at it
        ObjectId target = 0;
        bool inRegister = false;
        bool rewritten = false;
        bool weak = false;
    };

    static constexpr qreal headerHeight = 21;
    static constexpr qreal rowHeight = 19;

    Kind kind = Kind::Roots;
    ObjectId object = 0;
    QString title;
    QString aside; ///< at the right of the title
    std::vector<Row> rows;
    QRectF rect;

    [[nodiscard]] qreal height() const {
        return headerHeight + (static_cast<qreal>(rows.size()) * rowHeight);
    }
    [[nodiscard]] QRectF rowRect(std::size_t row) const {
        return {rect.left(), rect.top() + headerHeight + (static_cast<qreal>(row) * rowHeight), rect.width(),
                rowHeight};
    }
};

/// A box for the statics, for each frame and each thread's handles that hold a root, and for monitors.
[[nodiscard]] std::vector<GraphBox> rootBoxes(const WorldState& world);

struct ObjectGraph {
    /// It may come out taller than `size`, but not wider.
    ObjectGraph(const WorldState& world, const ObjectLooks& looks, std::vector<GraphBox> roots, QSizeF size);

    std::vector<GraphBox> boxes;
    std::map<ObjectId, std::size_t> boxOf;
    qreal height = 0;
    std::size_t hiddenReachable = 0;
    std::size_t hiddenGarbage = 0;
};

} // namespace stillpoint
