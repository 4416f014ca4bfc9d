#include "ui/text/language.hpp"

#include <QLibraryInfo>
#include <QLocale>
#include <QTranslator>

namespace stillpoint {
namespace {

// The installed translators are the application's children, and the only record of its language.
QList<QTranslator*> translators() {
    return qApp->findChildren<QTranslator*>(Qt::FindDirectChildrenOnly);
}

void install(const QString& name, const QString& folder) {
    auto* translator = new QTranslator{qApp};
    if (translator->load(name, folder)) {
        QCoreApplication::installTranslator(translator);
    }
}

} // namespace

void setLanguage(Language language) {
    qDeleteAll(translators());
    if (language == Language::Chinese) {
        install("qtbase_zh_CN", QLibraryInfo::path(QLibraryInfo::TranslationsPath));
        install("stillpoint_zh_CN", ":/i18n");
    }
}

Language currentLanguage() {
    return translators().empty() ? Language::English : Language::Chinese;
}

Language systemLanguage() {
    return QLocale::system().language() == QLocale::Chinese ? Language::Chinese : Language::English;
}

} // namespace stillpoint
