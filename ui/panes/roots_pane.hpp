#pragma once

#include "ui/panes/graph_layout.hpp"
#include "ui/panes/pane.hpp"

namespace stillpoint {

/// The root set, and the objects that hang on it. A click picks an object. Dragging a slot onto an object
/// points it there, and dragging it onto nothing cuts it.
class RootsPane final : public SessionPane {
public:
    explicit RootsPane(Session& session);

    // As last drawn.
    [[nodiscard]] const ObjectGraph& graph() const { return graph_; }
    [[nodiscard]] const QTransform& toPane() const { return toPane_; }

private:
    void paintContent(Canvas& canvas, QRectF aside, QRectF area) override;
    /// Returns the height that the graph takes.
    qreal layOut(QSizeF size, const ObjectLooks& looks);
    [[nodiscard]] QStringList notes(const ObjectLooks& looks) const;
    [[nodiscard]] ObjectLook lookOf(const GraphBox& box, const ObjectLooks& looks) const;
    void paintBox(Canvas& canvas, const GraphBox& box, const ObjectLooks& looks) const;
    void paintRow(Canvas& canvas, const GraphBox& box, std::size_t index) const;
    void paintArrows(Canvas& canvas, const GraphBox& box, const QRectF& view) const;

    // Changing references (roots_editing.cpp).
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void fillMenu(QMenu& menu) override;

    struct Drag {
        ReferenceSlot slot;
        QPointF from;
        QPointF to;

        [[nodiscard]] bool hasBegun() const { return (to - from).manhattanLength() > 12; }
    };

    ObjectGraph graph_;
    GraphLayout layout_;
    QSizeF room_;
    std::uint64_t deal_ = 0;
    qreal scale_ = 1;
    QTransform toPane_;
    std::optional<Drag> drag_;
};

} // namespace stillpoint
