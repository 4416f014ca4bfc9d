#include "ui/panes/heap_map.hpp"

#include "core/code/class_info.hpp"

#include <algorithm>
#include <cmath>

namespace stillpoint {
namespace {

constexpr qreal spaceGap = 10;
constexpr qreal framePadding = 3;
constexpr Address typicalObject = 32;
constexpr qreal labelWidth = 36;

} // namespace

HeapMap::HeapMap(const HeapLayout& layout, const QRectF& area, int mostRows) : layout_{layout} {
    // To scale, a survivor space would be a sliver.
    std::array<qreal, spaceCount> weights{};
    std::ranges::transform(allSpaces, weights.begin(), [&](SpaceId space) {
        return std::pow(static_cast<qreal>(layout[space].size()), 0.6) * (space == SpaceId::Old ? 0.8 : 1);
    });
    const std::vector<SpaceId> present = layout.inOrder();
    const qreal perWeight = (area.width() - (spaceGap * static_cast<qreal>(present.size() - 1))) /
                            (weights[0] + weights[1] + weights[2] + weights[3]);
    qreal left = area.left();
    for (const SpaceId space : present) {
        const auto index = static_cast<std::size_t>(space);
        Part& part = spaces_[index];
        const Address bytes = layout.spaces[index].size();
        part.frame = {left, area.top(), weights[index] * perWeight, area.height()};
        const qreal wanted = static_cast<qreal>(bytes) / typicalObject * labelWidth / part.frame.width();
        part.rows = static_cast<int>(std::clamp(std::ceil(wanted), 1.0, static_cast<qreal>(mostRows)));
        part.rowBytes = part.rows == 1 ? bytes : alignUp((bytes + part.rows - 1) / part.rows, typicalObject);
        left = part.frame.right() + spaceGap;
    }
}

std::vector<QRectF> HeapMap::rectsOf(Extent extent) const {
    const SpaceId space = layout_.spaceOf(refAt(extent.start));
    if (!layout_[space].contains(extent.start)) {
        return {};
    }
    const Part& part = spaces_[static_cast<std::size_t>(space)];
    const QRectF inner = part.frame.adjusted(framePadding, framePadding, -framePadding, -framePadding);
    const qreal rowHeight = inner.height() / part.rows;
    const qreal perByte = inner.width() / static_cast<qreal>(part.rowBytes);
    const Address start = layout_[space].start;
    const Address end = std::min(extent.end, layout_[space].end) - start;

    std::vector<QRectF> rects;
    for (Address from = extent.start - start; from < end;) {
        const Address row = from / part.rowBytes;
        const Address to = std::min(end, (row + 1) * part.rowBytes);
        rects.emplace_back(inner.left() + (static_cast<qreal>(from % part.rowBytes) * perByte),
                           inner.top() + (static_cast<qreal>(row) * rowHeight),
                           static_cast<qreal>(to - from) * perByte, rowHeight);
        from = to;
    }
    return rects;
}

} // namespace stillpoint
