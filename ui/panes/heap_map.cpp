#include "ui/panes/heap_map.hpp"
#include "core/code/class_info.hpp"

#include <algorithm>
#include <bit>
#include <cmath>

namespace stillpoint {

namespace {

constexpr qreal spaceGap = 10;
constexpr Address typicalObject = 32;
constexpr qreal labelWidth = 36;
constexpr qreal leastRowHeight = 22;
constexpr qreal leastTile = 13;

QRectF innerOf(const HeapMap::Part& part) {
    return part.frame.adjusted(3, 3, -3, -3);
}

} // namespace

HeapMap::HeapMap(const HeapLayout& layout, Extent window, const QRectF& area) {
    // To scale, a survivor space would be a sliver.
    const auto weightOf = [](const Part& part) {
        return std::pow(static_cast<qreal>(part.extent.size()), 0.6) * (part.space == SpaceId::Old ? 0.8 : 1);
    };
    qreal weight = 0;
    for (const SpaceId space : layout.inOrder()) {
        if (const Extent seen{std::max(layout[space].start, window.start),
                              std::min(layout[space].end, window.end)};
            seen.start < seen.end) {
            weight += weightOf(parts_.emplace_back(Part{space, seen}));
        }
    }
    constexpr qreal leastWidth = 24;
    const qreal spare =
        area.width() + spaceGap - ((spaceGap + leastWidth) * static_cast<qreal>(parts_.size()));
    for (qreal left = area.left(); Part& part : parts_) {
        const Address bytes = part.extent.size();
        part.frame = {left, area.top(), leastWidth + (spare * weightOf(part) / weight), area.height()};
        const qreal wanted = static_cast<qreal>(bytes) / typicalObject * labelWidth *
                             std::max(area.height() / 150, 1.0) / part.frame.width();
        part.rows = static_cast<int>(
            std::clamp(std::ceil(wanted), 1.0, std::max(std::floor(area.height() / leastRowHeight), 1.0)));
        part.rowBytes = part.rows == 1 ? bytes : alignUp((bytes + part.rows - 1) / part.rows, typicalObject);
        left = part.frame.right() + spaceGap;
    }
}

std::vector<QRectF> HeapMap::rectsOf(Extent extent) const {
    const auto part = std::ranges::find_if(parts_, [&](const Part& one) {
        return extent.start < one.extent.end && extent.end > one.extent.start;
    });
    std::vector<QRectF> rects;
    if (part == parts_.end()) {
        return rects;
    }
    const QRectF inner = innerOf(*part);
    const qreal rowHeight = inner.height() / part->rows;
    const qreal perByte = inner.width() / static_cast<qreal>(part->rowBytes);
    const Address start = part->extent.start;
    const Address end = std::min(extent.end, part->extent.end) - start;
    for (Address from = std::max(extent.start, start) - start; from < end;) {
        const Address row = from / part->rowBytes;
        const Address to = std::min(end, (row + 1) * part->rowBytes);
        rects.emplace_back(inner.left() + (static_cast<qreal>(from % part->rowBytes) * perByte),
                           inner.top() + (static_cast<qreal>(row) * rowHeight),
                           static_cast<qreal>(to - from) * perByte, rowHeight);
        from = to;
    }
    return rects;
}

bool HeapMap::resolvesObjects() const {
    return std::ranges::all_of(parts_, [](const Part& part) {
        return innerOf(part).width() * typicalObject >= 3.0 * static_cast<qreal>(part.rowBytes);
    });
}

Address HeapMap::regionSize() const {
    constexpr qreal mostTiles = 1024;
    Address size = 2 * typicalObject;
    for (const Part& part : parts_) {
        const qreal room =
            std::floor(innerOf(part).width() / leastTile) * std::floor(innerOf(part).height() / leastTile);
        size =
            std::max(size, std::bit_ceil(static_cast<Address>(std::ceil(
                               static_cast<qreal>(part.extent.size()) / std::clamp(room, 1.0, mostTiles)))));
    }
    return size;
}

std::vector<std::pair<Extent, QRectF>> HeapMap::tilesOf(const Part& part, Address regionSize) {
    const QRectF inner = innerOf(part);
    const Address count = (part.extent.size() + regionSize - 1) / regionSize;
    // As nearly square as can be.
    const auto rows = std::max<Address>(
        std::llround(std::sqrt(static_cast<qreal>(count) * inner.height() / inner.width())), 1);
    const Address columns = (count + rows - 1) / rows;
    const QSizeF tile{inner.width() / static_cast<qreal>(columns), inner.height() / static_cast<qreal>(rows)};
    std::vector<std::pair<Extent, QRectF>> tiles;
    for (Address index = 0; index < count; ++index) {
        const Address start = part.extent.start + (index * regionSize);
        const Address row = index / columns;
        const QPointF corner{static_cast<qreal>(index % columns) * tile.width(),
                             static_cast<qreal>(row) * tile.height()};
        tiles.emplace_back(Extent{start, std::min(start + regionSize, part.extent.end)},
                           QRectF{inner.topLeft() + corner, tile});
    }
    return tiles;
}

} // namespace stillpoint
