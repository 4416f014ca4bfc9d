#pragma once

#include <QPdfWriter>
#include <QWidget>

#include <QPainter>
#include <optional>

namespace stillpoint {

enum class PictureFormat : std::uint8_t { Png, Svg, Pdf };

/// By the name's extension.
[[nodiscard]] std::optional<PictureFormat> formatFor(const QString& path);

/// Draws a widget at that size, scaled down if its layout needs more. In SVG and PDF, shapes and text stay shapes and text.
void writePicture(QWidget& widget, QSize size, PictureFormat format, QIODevice& device);

/// A PDF with a picture of one widget on each page.
class PdfPages {
public:
    PdfPages(QWidget& widget, QSize size, QIODevice& device);

    /// As the widget is now.
    void addPage();

private:
    QWidget& widget_;
    QSize size_;
    QPdfWriter pdf_;
    QPainter painter_;
};

} // namespace stillpoint
