#include "ui/paint/theme.hpp"

#include <QApplication>
#include <QFile>
#include <QFontMetricsF>
#include <QIcon>
#include <QPalette>
#include <QProxyStyle>

namespace stillpoint::theme {
namespace {

QFont make(const char* family, int pixels, QFont::Weight weight) {
    QFont made{QStringList{family, "WenQuanYi Micro Hei"}, -1, weight};
    made.setPixelSize(pixels);
    // Unhinted text has the same width on screen, in SVG and in PDF.
    made.setHintingPreference(QFont::PreferNoHinting);
    return made;
}

QFont sans(int pixels, QFont::Weight weight = QFont::Normal) {
    return make("Inter", pixels, weight);
}

QFont mono(int pixels) {
    QFont made = make("JetBrains Mono", pixels, QFont::Normal);
    made.setStyleHint(QFont::Monospace);
    return made;
}

/// Fusion, with sliders that jump to where they are clicked, as a media player's do.
class Style final : public QProxyStyle {
public:
    Style() : QProxyStyle{"Fusion"} {}

    int styleHint(StyleHint hint, const QStyleOption* option, const QWidget* widget,
                  QStyleHintReturn* data) const override {
        return hint == SH_Slider_AbsoluteSetButtons ? int{Qt::LeftButton}
                                                    : QProxyStyle::styleHint(hint, option, widget, data);
    }
};

} // namespace

const QFont& font(Font role) {
    static const std::array fonts{sans(11),
                                  sans(11, QFont::DemiBold),
                                  sans(13),
                                  sans(13, QFont::DemiBold),
                                  sans(15),
                                  sans(15, QFont::DemiBold),
                                  sans(16, QFont::Bold),
                                  sans(19),
                                  mono(15),
                                  mono(13)};
    return fonts[static_cast<std::size_t>(role)];
}

qreal widthOf(const QString& text, Font role) {
    return QFontMetricsF{font(role)}.horizontalAdvance(text);
}

void apply() {
    QApplication::setStyle(new Style);
    QPalette palette{card, window};
    palette.setColor(QPalette::Highlight, compiled);
    QApplication::setPalette(palette);
    QApplication::setFont(sans(14));
    QApplication::setWindowIcon(QIcon{":/icons/stillpoint.svg"});

    QFile file{":/style.qss"};
    file.open(QIODevice::ReadOnly);
    QString style = QString::fromUtf8(file.readAll());
    // A longer name before any that it starts with.
    const std::initializer_list<std::pair<const char*, QColor>> colours{
        {"@window", window},  {"@card", card},         {"@border", border},     {"@ink", ink},
        {"@muted", muted},    {"@faint", faint},       {"@caption", caption},   {"@highlight", highlight},
        {"@idle", idle},      {"@compiled", compiled}, {"@lateTint", lateTint}, {"@late", late},
        {"@stopped", stopped}};
    for (const auto& [name, colour] : colours) {
        style.replace(name, colour.name());
    }
    qApp->setStyleSheet(style);
}

} // namespace stillpoint::theme
