#pragma once

#include "sim/scenario/lesson.hpp"

#include <QCoreApplication>

namespace stillpoint {

/// The one context of the translation catalogue.
struct Ui {
    Q_DECLARE_TR_FUNCTIONS(Ui)
};

/// Installs the catalogue. Widgets that exist already keep their old text.
void setLanguage(Language language);
[[nodiscard]] Language currentLanguage();
[[nodiscard]] Language systemLanguage();

[[nodiscard]] inline QString toQt(std::string_view text) {
    return QString::fromUtf8(text.data(), static_cast<qsizetype>(text.size()));
}
/// In a menu or on a button, a single & would be taken for a shortcut.
[[nodiscard]] inline QString asMenuText(QString text) {
    return text.replace("&", "&&");
}
/// A lesson's text in the current language.
[[nodiscard]] inline QString toQt(const Text& text) {
    return toQt(text.in(currentLanguage()));
}

} // namespace stillpoint
