// Where the graph's boxes go: in columns, with the roots in the first.
//
// 1. A box that was there at the last step stays where it is, unless the one above has grown into it.
// 2. One that comes back, as it does when the user steps back, has its old place if that is free.
// 3. A new one goes in the column after its referrer's, level with the slot or in the nearest gap.
//    If there is none, it tries the other columns, and only then goes below the pane's edge.
#pragma once

#include "ui/panes/object_graph.hpp"

namespace stillpoint {

class GraphLayout {
public:
    GraphLayout() = default;
    /// The widths are those that the program's longest names need.
    GraphLayout(const Program& program, QSizeF size);

    [[nodiscard]] QSizeF size() const { return size_; }
    [[nodiscard]] std::size_t objectColumns() const { return columns_ - 1; }
    /// Returns the height that it takes, which may be more than there is.
    qreal place(ObjectGraph& graph);

private:
    struct Spot {
        std::size_t column = 0;
        qreal top = 0;
        qreal height = 0;       ///< the most that the box has needed
        std::uint64_t step = 0; ///< the last at which it was shown
    };
    /// Top to bottom.
    using Column = std::map<qreal, qreal>;

    void keepPlaces(ObjectGraph& graph);
    void findPlace(GraphBox& box, const ObjectGraph& graph);
    /// The free place in the column that is nearest to that level and within the pane.
    [[nodiscard]] std::optional<qreal> gapIn(std::size_t column, qreal level, qreal height) const;
    void put(GraphBox& box, Spot spot);

    QSizeF size_;
    qreal rootWidth_ = 0;
    qreal objectWidth_ = 0;
    std::size_t columns_ = 2;
    std::map<GraphBox::Key, Spot> spots_;
    std::vector<Column> taken_;
    std::uint64_t step_ = 0;
};

} // namespace stillpoint
