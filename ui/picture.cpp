#include "ui/picture.hpp"

#include "ui/paint/theme.hpp"

#include <QFileInfo>
#include <QSvgGenerator>

namespace stillpoint {

namespace {

void draw(QWidget& widget, QSize size, QPainter& painter) {
    const QSizeF least = widget.minimumSize().expandedTo({1, 1});
    const qreal scale = std::min({size.width() / least.width(), size.height() / least.height(), 1.0});
    widget.resize(size / scale);
    // Painting decides which scroll bars are needed, so the first picture is thrown away.
    static_cast<void>(widget.grab());
    painter.save();
    painter.fillRect(QRect{{}, size}, theme::window);
    painter.scale(scale, scale);
    widget.render(&painter);
    painter.restore();
}

} // namespace

std::optional<PictureFormat> formatFor(const QString& path) {
    const qsizetype index = QStringList{"png", "svg", "pdf"}.indexOf(QFileInfo{path}.suffix().toLower());
    return index >= 0 ? std::optional{static_cast<PictureFormat>(index)} : std::nullopt;
}

void writePicture(QWidget& widget, QSize size, PictureFormat format, QIODevice& device) {
    if (format == PictureFormat::Png) {
        QImage image{size, QImage::Format_RGB32};
        QPainter painter{&image};
        draw(widget, size, painter);
        image.save(&device, "PNG");
    } else if (format == PictureFormat::Svg) {
        QSvgGenerator svg;
        svg.setOutputDevice(&device);
        svg.setResolution(widget.logicalDpiX());
        svg.setSize(size);
        svg.setViewBox(QRect{{}, size});
        svg.setTitle("Stillpoint");
        QPainter painter{&svg};
        draw(widget, size, painter);
    } else {
        PdfPages{widget, size, device}.addPage();
    }
}

PdfPages::PdfPages(QWidget& widget, QSize size, QIODevice& device)
    : widget_{widget}, size_{size}, pdf_{&device} {
    pdf_.setResolution(widget.logicalDpiX());
    pdf_.setPageSize(
        QPageSize{QSizeF{size} / widget.logicalDpiX(), QPageSize::Inch, {}, QPageSize::ExactMatch});
    pdf_.setPageMargins({});
    pdf_.setTitle(widget.windowTitle());
}

void PdfPages::addPage() {
    painter_.isActive() ? pdf_.newPage() : painter_.begin(&pdf_);
    draw(widget_, size_, painter_);
}

} // namespace stillpoint
