#pragma once

#include "ui/panes/object_graph.hpp"
#include "ui/panes/pane.hpp"

namespace stillpoint {

/// The root set, and the objects that hang on it. A click picks an object.
class RootsPane final : public SessionPane {
public:
    explicit RootsPane(Session& session);

private:
    void paintContent(Canvas& canvas, QRectF aside, QRectF area) override;
    [[nodiscard]] QStringList notes(const ObjectGraph& graph) const;
    void paintBox(Canvas& canvas, const GraphBox& box, const ObjectLooks& looks) const;
    void paintArrows(Canvas& canvas, const ObjectGraph& graph, const GraphBox& box, const QRectF& view) const;
};

} // namespace stillpoint
