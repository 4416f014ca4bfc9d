// A worksheet's heap, as a textbook would draw it. Unlike the panes, it gives nothing away.
#pragma once

#include "sim/course/worksheet.hpp"
#include "ui/paint/canvas.hpp"

namespace stillpoint {

inline constexpr qreal heapFigureHeight = 250;

void paintHeapFigure(Canvas& canvas, QRectF area, const Worksheet& sheet);

} // namespace stillpoint
