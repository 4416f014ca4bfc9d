#pragma once

#include "core/heap/heap_layout.hpp"

#include <QRectF>

#include <vector>

namespace stillpoint {

/// Where each address of the heap is on screen. Every space has a scale of its own, and wraps into
/// rows if that makes its objects wide enough to label.
class HeapMap {
public:
    HeapMap(const HeapLayout& layout, const QRectF& area, int mostRows);

    [[nodiscard]] QRectF frameOf(SpaceId space) const {
        return spaces_[static_cast<std::size_t>(space)].frame;
    }
    /// One rectangle for each row that the extent touches. It must lie within one space.
    [[nodiscard]] std::vector<QRectF> rectsOf(Extent extent) const;

private:
    struct Part {
        QRectF frame;
        int rows = 1;
        Address rowBytes = 0;
    };

    HeapLayout layout_;
    std::array<Part, spaceCount> spaces_;
};

} // namespace stillpoint
