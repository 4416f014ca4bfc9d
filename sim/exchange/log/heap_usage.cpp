#include "sim/exchange/log/heap_usage.hpp"

#include <format>

namespace stillpoint {
namespace {

HeapUsage::Part sumOf(HeapUsage::Part one, HeapUsage::Part other) {
    return {one.used + other.used, one.capacity + other.capacity};
}

std::string generationLine(std::string_view name, HeapUsage::Part part, Extent extent) {
    return std::format(" {0:<20} total {1}K, used {2}K [{3:#018x}, {4:#018x}, {4:#018x})", name,
                       kilobytesIn(part.capacity), kilobytesIn(part.used), extent.start, extent.end);
}

std::string spaceLine(std::string_view name, const HeapUsage& heap, SpaceId space) {
    const auto [used, capacity] = heap.of(space);
    const Extent extent = heap.layout[space];
    // What is in use is all below a top, unless the space has a free list.
    const std::string top =
        space == SpaceId::Old && heap.layout.freeList ? "" : std::format("{:#018x}, ", extent.start + used);
    return std::format("  {} space {}K, {:3}% used [{:#018x}, {}{:#018x})", name, kilobytesIn(capacity),
                       used * 100 / std::max<Address>(capacity, 1), extent.start, top, extent.end);
}

} // namespace

HeapUsage::Part HeapUsage::young() const {
    return sumOf(of(SpaceId::Eden), of(fromSpace));
}

HeapUsage::Part HeapUsage::whole() const {
    return sumOf(young(), old());
}

std::vector<std::string> HeapUsage::summary() const {
    std::vector<std::string> lines{"Heap"};
    const bool generations = layout.hasGenerations();
    if (layout.shape != HeapShape::OneSpace) {
        lines.push_back(generationLine(generations ? "def new generation" : "heap", young(), layout.young()));
        if (generations) {
            lines.push_back(spaceLine("eden", *this, SpaceId::Eden));
        }
        lines.push_back(spaceLine("from", *this, fromSpace));
        lines.push_back(spaceLine("to  ", *this, otherSurvivor(fromSpace)));
    }
    if (layout.shape != HeapShape::Halves) {
        lines.push_back(
            generationLine(generations ? "tenured generation" : "heap", old(), layout[SpaceId::Old]));
        lines.push_back(spaceLine(" the", *this, SpaceId::Old));
    }
    return lines;
}

} // namespace stillpoint
