// One palette and one set of type. The state colours are Okabe and Ito's, which colour-blind viewers
// can tell apart, and every coloured thing also carries a word or a shape.
#pragma once

#include <QColor>
#include <QFont>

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

inline constexpr QColor window{0xF3, 0xF4, 0xF7};
inline constexpr QColor card{0xFF, 0xFF, 0xFF};
inline constexpr QColor border{0xDD, 0xE1, 0xE8};
inline constexpr QColor ink{0x1D, 0x23, 0x30};
inline constexpr QColor muted{0x5B, 0x64, 0x75};
inline constexpr QColor faint{0x9A, 0xA2, 0xB1};
inline constexpr QColor header{0xE6, 0xE9, 0xF0};
inline constexpr QColor caption{0xFF, 0xF7, 0xDF};
inline constexpr QColor highlight{0xFF, 0xE6, 0x9C};

inline constexpr QColor idle{0xEF, 0xF1, 0xF4};
inline constexpr QColor interpreted{0x56, 0xB4, 0xE9};
inline constexpr QColor compiled{0x00, 0x72, 0xB2};
inline constexpr QColor quicklyCompiled{0x2A, 0x8C, 0xC9};
inline constexpr QColor inVm{0xE0, 0x9E, 0xC3};
inline constexpr QColor compiledTint{0xDB, 0xEB, 0xF5};
inline constexpr QColor native{0x00, 0x8A, 0x64};
inline constexpr QColor nativeTint{0xDF, 0xF1, 0xEA};
inline constexpr QColor late{0xD5, 0x5E, 0x00};
inline constexpr QColor lateTint{0xFD, 0xEE, 0xE2};
inline constexpr QColor stopped{0xC9, 0xCD, 0xD6};
inline constexpr QColor collector{0x7B, 0x5E, 0xA7};
inline constexpr QColor collectorTint{0xDC, 0xD2, 0xEB};

/// For the variants of a comparison.
inline constexpr std::array series{collector, compiled, late, native, ink, QColor{0xB0, 0x4F, 0x85}};

[[nodiscard]] const QFont& font(Font role);
[[nodiscard]] qreal widthOf(const QString& text, Font role);

/// Sets the application's style, palette and font, whatever the desktop's are.
void apply();

} // namespace theme
} // namespace stillpoint
