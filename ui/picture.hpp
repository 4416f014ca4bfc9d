#pragma once

#include <QWidget>

namespace stillpoint {

enum class PictureFormat : std::uint8_t { Png, Svg, Pdf };

/// Draws a widget at that size, scaled down if its layout needs more. In SVG and PDF, shapes and text stay shapes and text.
void writePicture(QWidget& widget, QSize size, PictureFormat format, QIODevice& device);

} // namespace stillpoint
