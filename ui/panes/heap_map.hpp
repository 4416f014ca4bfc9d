#pragma once

#include "core/heap/heap_layout.hpp"

#include <QRectF>

namespace stillpoint {

/// Where each address of a stretch of the heap is on screen. Every space has a scale of its own, and wraps
/// into rows if that makes its objects wide enough to label.
class HeapMap {
public:
    HeapMap(const HeapLayout& layout, Extent window, const QRectF& area);

    struct Part {
        SpaceId space = SpaceId::Old;
        Extent extent; ///< as much of the space as is in the window
        QRectF frame;
        int rows = 1;
        Address rowBytes = 0;
    };

    /// By address.
    [[nodiscard]] const std::vector<Part>& parts() const { return parts_; }
    /// One rectangle for each row that the extent touches. It must lie within one space.
    [[nodiscard]] std::vector<QRectF> rectsOf(Extent extent) const;
    /// Whether an ordinary object is wide enough to be seen.
    [[nodiscard]] bool resolvesObjects() const;

    /// The smallest power of two such that every space can be drawn as tiles of that many bytes.
    [[nodiscard]] Address regionSize() const;
    /// A tile for each region, in reading order.
    [[nodiscard]] static std::vector<std::pair<Extent, QRectF>> tilesOf(const Part& part, Address regionSize);

private:
    std::vector<Part> parts_;
};

} // namespace stillpoint
