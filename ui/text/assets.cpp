#include "ui/text/assets.hpp"

#include "ui/paint/theme.hpp"

#include <QFile>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QRegularExpression>

#include <set>

namespace stillpoint {

namespace {

QJsonDocument readAsset(const QString& name) {
    QFile file{":/" + name};
    file.open(QIODevice::ReadOnly);
    return QJsonDocument::fromJson(file.readAll());
}

struct Glossary {
    explicit Glossary(Language language) {
        const char* own = language == Language::Chinese ? "zh" : "en";
        QStringList patterns;
        for (const auto& item : readAsset("glossary.json").array()) {
            const QJsonValue entry = item;
            Term term{entry["term"][own].toString(),
                      entry["term"][language == Language::Chinese ? "en" : "zh"].toString(),
                      entry["text"][own].toString(), entry["also"][own].toVariant().toStringList()};
            term.spellings << term.name;
            for (const QString& spelling : term.spellings) {
                bySpelling[spelling.toLower()] = terms.size();
                patterns << QRegularExpression::escape(spelling);
            }
            terms.push_back(std::move(term));
        }
        std::ranges::stable_sort(patterns, std::greater{},
                                 [](const QString& pattern) { return pattern.size(); });
        const QString words = language == Language::Chinese ? "(" + patterns.join('|') + ")"
                                                            : "\\b(" + patterns.join('|') + ")\\b";
        mentions = QRegularExpression{"<b\\b.*?</b>|<i>.*?</i>|&\\w+;|" + words,
                                      QRegularExpression::CaseInsensitiveOption};
    }

    static const Glossary& current() {
        static std::map<Language, Glossary> loaded;
        return loaded.try_emplace(currentLanguage(), currentLanguage()).first->second;
    }

    std::vector<Term> terms;
    std::map<QString, std::size_t> bySpelling;
    QRegularExpression mentions;
};

} // namespace

std::vector<Chapter> course() {
    std::vector<Chapter> chapters;
    for (const auto& item : readAsset("course.json").array()) {
        const QJsonValue chapter = item;
        chapters.push_back({chapter["title"][currentLanguage() == Language::Chinese ? "zh" : "en"].toString(),
                            chapter["lessons"].toVariant().toStringList()});
    }
    return chapters;
}

const std::vector<Term>& glossary() {
    return Glossary::current().terms;
}

QString withGlossaryLinks(const QString& richText) {
    const Glossary& known = Glossary::current();
    std::set<std::size_t> linked;
    QString result;
    qsizetype copied = 0;
    for (const QRegularExpressionMatch& match : known.mentions.globalMatch(richText)) {
        if (const auto term = known.bySpelling.find(match.captured(1).toLower());
            term != known.bySpelling.end() && linked.insert(term->second).second) {
            result += richText.mid(copied, match.capturedStart() - copied) +
                      QString{"<a href='%1' style='color:%2'>%3</a>"}.arg(
                          QString::number(term->second), theme::ink.name(), match.captured());
            copied = match.capturedEnd();
        }
    }
    return result + richText.mid(copied);
}

QString helpFor(const Setting& setting) {
    static const QJsonObject chinese = readAsset("translations/settings_zh_CN.json").object();
    return (currentLanguage() == Language::Chinese ? chinese[toQt(setting.name)].toString()
                                                   : toQt(setting.help))
        .remove('`');
}

} // namespace stillpoint
