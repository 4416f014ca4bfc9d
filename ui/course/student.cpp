#include "ui/course/student.hpp"

#include "ui/text/language.hpp"

#include <QCryptographicHash>
#include <QtEndian>

namespace stillpoint {

QString identityOfStudent(const QString& name) {
    return name.normalized(QString::NormalizationForm_KC)
        .toCaseFolded()
        .remove(QRegularExpression{R"([\p{Z}\p{Cc}\p{Cf}])"});
}

bool dealsByName(const Lesson& lesson) {
    return lesson.worksheet && lesson.worksheet->seed;
}

Assignments dealFor(const Lesson& lesson, const QString& student) {
    if (!lesson.worksheet || !lesson.worksheet->seed) {
        return {};
    }
    const QString text = QString::number(*lesson.worksheet->seed) + ":" + identityOfStudent(student);
    const QByteArray hash = QCryptographicHash::hash(text.toUtf8(), QCryptographicHash::Sha256);
    return {Assignment::of("deal", std::to_string((qFromBigEndian<quint32>(hash.data()) % 999'999'999) + 1))};
}

Answers normalised(Answers answers) {
    for (auto& [cell, text] : answers) {
        text = toQt(text).normalized(QString::NormalizationForm_KC).toStdString();
    }
    return answers;
}

} // namespace stillpoint
