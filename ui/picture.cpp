#include "ui/picture.hpp"

#include <QPainter>
#include <QPdfWriter>
#include <QSvgGenerator>

namespace stillpoint {
namespace {

void drawOn(QPaintDevice& device, QWidget& widget, qreal scale) {
    QPainter painter{&device};
    painter.scale(scale, scale);
    widget.render(&painter);
}

} // namespace

void writePicture(QWidget& widget, QSize size, PictureFormat format, QIODevice& device) {
    const QSizeF least = widget.minimumSize();
    const qreal scale = std::min({size.width() / least.width(), size.height() / least.height(), 1.0});
    widget.resize(size / scale);
    // Painting decides which scroll bars are needed, so the first picture is thrown away.
    static_cast<void>(widget.grab());
    if (format == PictureFormat::Png) {
        QImage image{size, QImage::Format_RGB32};
        image.fill(Qt::white);
        drawOn(image, widget, scale);
        image.save(&device, "PNG");
    } else if (format == PictureFormat::Svg) {
        QSvgGenerator svg;
        svg.setOutputDevice(&device);
        svg.setResolution(widget.logicalDpiX());
        svg.setSize(size);
        svg.setViewBox(QRect{{}, size});
        svg.setTitle("Stillpoint");
        drawOn(svg, widget, scale);
    } else {
        QPdfWriter pdf{&device};
        pdf.setResolution(widget.logicalDpiX());
        pdf.setPageSize(
            QPageSize{QSizeF{size} / widget.logicalDpiX(), QPageSize::Inch, {}, QPageSize::ExactMatch});
        pdf.setPageMargins({});
        pdf.setTitle(widget.windowTitle());
        drawOn(pdf, widget, scale);
    }
}

} // namespace stillpoint
