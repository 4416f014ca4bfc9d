// The texts that are bundled with the window, in the current language.
#pragma once

#include "ui/text/language.hpp"

namespace stillpoint {

struct Chapter {
    QString title;
    QStringList lessons;
};

struct Term {
    QString name;
    QString otherName; ///< in the other language
    QString meaning;
    QStringList spellings; ///< its name too
};

[[nodiscard]] std::vector<Chapter> course();
[[nodiscard]] const std::vector<Term>& glossary();
/// Makes the first mention of each term a link, whose target is its index. Bold text is the user's, and is left alone.
[[nodiscard]] QString withGlossaryLinks(const QString& richText);
[[nodiscard]] QString helpFor(const Setting& setting);

} // namespace stillpoint
