#include "ui/paint/theme.hpp"

#include <QApplication>
#include <QFile>
#include <QFontMetricsF>
#include <QHash>
#include <QIcon>
#include <QPainter>
#include <QPalette>
#include <QProxyStyle>
#include <QRegularExpression>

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

struct Role {
    const char* name;
    QColor* colour;
    QRgb light;
    QRgb dark;
};

// clang-format off
constexpr std::array<Role, 23> roles{{
    {"window",          &window,          0xF3F4F7, 0x14171D},
    {"card",            &card,            0xFFFFFF, 0x1E222B},
    {"border",          &border,          0xDDE1E8, 0x363D4B},
    {"ink",             &ink,             0x1D2330, 0xE8EBF1},
    {"muted",           &muted,           0x5B6475, 0xA9B1C0},
    {"faint",           &faint,           0x9AA2B1, 0x707A8B},
    {"header",          &header,          0xE6E9F0, 0x303645},
    {"caption",         &caption,         0xFFF7DF, 0x2F2B1B},
    {"highlight",       &highlight,       0xFFE69C, 0x5C4C12},
    {"idle",            &idle,            0xEFF1F4, 0x282D38},
    {"interpreted",     &interpreted,     0x56B4E9, 0x2A6489},
    {"compiled",        &compiled,        0x0072B2, 0x7CC2F0},
    {"quicklyCompiled", &quicklyCompiled, 0x1F7CB8, 0x4E9FD6},
    {"inVm",            &inVm,            0xE09EC3, 0x7A3F62},
    {"compiledTint",    &compiledTint,    0xDBEBF5, 0x1F3446},
    {"native",          &native,          0x00805D, 0x45C79D},
    {"nativeTint",      &nativeTint,      0xDFF1EA, 0x1A3830},
    {"late",            &late,            0xBD5200, 0xF5924A},
    {"lateTint",        &lateTint,        0xFDEEE2, 0x3B281B},
    {"stopped",         &stopped,         0xC9CDD6, 0x4A5161},
    {"collector",       &collector,       0x7B5EA7, 0xB59CE0},
    {"collectorTint",   &collectorTint,   0xDCD2EB, 0x43385C},
    {"sixth",           &sixth,           0xB04F85, 0xE893C0},
}};
// clang-format on

Look& currentLook() {
    static Look current;
    return current;
}

QString styleSheet() {
    QFile file{":/style.qss"};
    file.open(QIODevice::ReadOnly);
    QString style = QString::fromUtf8(file.readAll());
    for (const Role& role : roles) {
        style.replace(QRegularExpression{QString{"@%1\\b"}.arg(role.name)}, role.colour->name());
    }
    return style.replace("@tabType", QString::number(scaled(14)) + "px")
        .replace("@barButtonHeight", QString::number(scaled(24)) + "px")
        .replace("@tabHeight", QString::number(scaled(26)) + "px");
}

} // namespace

const Look& look() {
    return currentLook();
}

QPen series(std::size_t index, qreal width) {
    const std::array colours{collector, compiled, late, native, ink, sixth};
    static constexpr std::array dashes{Qt::SolidLine, Qt::DashLine, Qt::DotLine, Qt::DashDotLine,
                                       Qt::DashDotDotLine};
    return {colours[index % colours.size()], width, dashes[index % dashes.size()], Qt::FlatCap,
            Qt::MiterJoin};
}

QIcon icon(const QString& name, const QColor& colour) {
    QPixmap picture = QIcon{":/icons/" + name + ".svg"}.pixmap(60, 60);
    QPainter painter{&picture};
    painter.setCompositionMode(QPainter::CompositionMode_SourceIn);
    painter.fillRect(picture.rect(), colour);
    painter.end();
    return picture;
}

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
    // Shaping text is slow, and nearly all of a frame's was in the last frame too.
    constexpr qsizetype mostRemembered = 4096;
    static QHash<std::pair<QString, int>, qreal> widths;
    if (widths.size() > mostRemembered) {
        widths.clear();
    }
    qreal& width = widths[{text, static_cast<int>(role)}];
    width = width > 0 ? width : QFontMetricsF{font(role)}.horizontalAdvance(text);
    return width;
}

void apply(const Look& wanted) {
    currentLook() = wanted;
    for (const Role& role : roles) {
        *role.colour = QColor{wanted.dark ? role.dark : role.light};
    }
    if (qApp->styleSheet().isEmpty()) {
        QApplication::setStyle(new Style);
        QApplication::setFont(sans(14));
        QApplication::setWindowIcon(QIcon{":/icons/stillpoint.svg"});
    }
    QPalette palette{ink, card, border, faint, stopped, ink, card, card, window};
    for (const auto& [role, colour] : {std::pair{QPalette::Highlight, compiled},
                                       {QPalette::HighlightedText, card},
                                       {QPalette::Link, compiled},
                                       {QPalette::PlaceholderText, muted},
                                       {QPalette::ToolTipBase, card},
                                       {QPalette::ToolTipText, ink}}) {
        palette.setColor(role, colour);
    }
    for (const QPalette::ColorRole role : {QPalette::Text, QPalette::WindowText, QPalette::ButtonText}) {
        palette.setColor(QPalette::Disabled, role, faint);
    }
    QApplication::setPalette(palette);
    qApp->setStyleSheet(styleSheet());
}

} // namespace stillpoint::theme
