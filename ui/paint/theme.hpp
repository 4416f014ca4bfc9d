// One palette and one set of type. The state colours are Okabe and Ito's, which colour-blind viewers
// can tell apart, and every coloured thing also carries a word or a shape.
#pragma once

#include <QColor>
#include <QFont>

#include <QIcon>
#include <QPen>
#include <array>

namespace stillpoint {

enum class Font : std::uint8_t {
    Tiny,
    TinyBold,
    Small,
    SmallBold,
    Body,
    BodyBold,
    Title,
    Caption,
    Code,
    CodeSmall
};

namespace theme {

// Each is set by `apply`. `card` is also the colour of text on a strong fill, and `ink` of text on a pale one.
inline QColor window;
inline QColor card;
inline QColor border;
inline QColor ink;
inline QColor muted;
inline QColor faint;
inline QColor header;
inline QColor caption;
inline QColor highlight;
inline QColor idle;

inline QColor interpreted;
inline QColor compiled;
inline QColor quicklyCompiled;
inline QColor inVm;
inline QColor compiledTint;
inline QColor native;
inline QColor nativeTint;
inline QColor late;
inline QColor lateTint;
inline QColor stopped;
inline QColor collector;
inline QColor collectorTint;
inline QColor sixth;

// The three colours of tracing are what they are called, in either theme.
inline constexpr QColor white{0xFF, 0xFF, 0xFF};
inline constexpr QColor grey{0x9A, 0xA2, 0xB1};
inline constexpr QColor black{0x10, 0x13, 0x1A};

/// For the variants of a comparison.
[[nodiscard]] QPen series(std::size_t index, qreal width = 2);

struct Look {
    bool dark = false;
    qreal scale = 1; ///< of all type and drawing
};
[[nodiscard]] const Look& look();
/// So many pixels at the current scale.
[[nodiscard]] inline int scaled(qreal pixels) {
    return qRound(pixels * look().scale);
}
[[nodiscard]] QIcon icon(const QString& name, const QColor& colour);

[[nodiscard]] const QFont& font(Font role);
[[nodiscard]] qreal widthOf(const QString& text, Font role);

/// Sets the application's style, palette and font, whatever the desktop's are.
void apply(const Look& wanted = {});

} // namespace theme
} // namespace stillpoint
