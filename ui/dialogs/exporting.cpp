#include "ui/dialogs/exporting.hpp"

#include "sim/exchange/recording/recording_file.hpp"
#include "ui/picture.hpp"
#include "ui/text/language.hpp"

#include <QCoreApplication>
#include <QPointer>
#include <QProcess>
#include <QProgressDialog>
#include <QRegularExpression>
#include <QSaveFile>
#include <QTemporaryDir>

namespace stillpoint {

namespace {

QString stemOf(const Session& session) {
    return QFileInfo{QFile::decodeName(session.scenario().source().name.c_str())}.completeBaseName();
}

void renderHandout(QWidget* parent, Session& session, const QString& path) {
    const auto scratch = std::make_shared<QTemporaryDir>();
    const QString scenario = scratch->filePath(stemOf(session) + ".json");
    if (const QString error = writeWhole(
            scenario, [&](QIODevice& file) { file.write(session.scenario().source().text.c_str()); });
        !error.isEmpty()) {
        Q_EMIT session.failed(error);
        return;
    }
    // A Java program is found from where the scenario is, or in its recording.
    const Recorded* recorded = session.scenario().isJava() ? session.recorded() : nullptr;
    const std::string& original = recorded != nullptr ? recorded->path : session.scenario().source().name;
    QStringList arguments{"render",
                          session.scenario().javaFile().empty() && recorded == nullptr
                              ? scenario
                              : QFile::decodeName(original.c_str()),
                          "--handout",
                          "-o",
                          scratch->filePath("handout.pdf"),
                          "--lang",
                          currentLanguage() == Language::Chinese ? "zh" : "en"};
    for (const auto& [key, value] : session.overrides()) {
        arguments << "--set" << toQt(key.text + "=" + value.text);
    }
    auto* progress = new QProgressDialog{Ui::tr("Drawing the handout…"), Ui::tr("Cancel"), 0, 0, parent};
    auto* process = new QProcess{progress};
    const auto said = std::make_shared<QString>();
    progress->setObjectName("handoutProgress");
    progress->setAutoClose(false);
    QObject::connect(progress, &QProgressDialog::canceled, process, &QProcess::kill);
    QObject::connect(progress, &QObject::destroyed, process, [process] { process->disconnect(); });
    QObject::connect(process, &QProcess::readyReadStandardError, progress, [=] {
        *said = QString::fromUtf8(process->readAllStandardError()).trimmed().section('\n', -1);
        if (const QRegularExpressionMatch page = QRegularExpression{"^page (\\d+) of (\\d+)"}.match(*said);
            page.hasMatch()) {
            progress->setMaximum(page.captured(2).toInt());
            progress->setValue(page.captured(1).toInt() - 1);
        }
    });
    QObject::connect(process, &QProcess::stateChanged, progress, [=, &session](QProcess::ProcessState state) {
        if (state == QProcess::NotRunning) {
            progress->deleteLater();
        }
        if (state != QProcess::NotRunning || progress->wasCanceled()) {
            return;
        }
        QFile made{scratch->filePath("handout.pdf")};
        const QString error = made.open(QIODevice::ReadOnly)
                                  ? writeWhole(path, [&](QIODevice& file) { file.write(made.readAll()); })
                                  : Ui::tr("The handout could not be drawn. %1").arg(*said);
        Q_EMIT(error.isEmpty() ? session.noted(Ui::tr("Written: %1").arg(path)) : session.failed(error));
    });
    progress->show();
    process->start(QCoreApplication::applicationDirPath() + "/stillpoint", arguments);
}

} // namespace

void askForFile(QWidget* parent, const QString& title, QFileDialog::AcceptMode mode,
                const QStringList& filters, const QString& suggestion,
                const std::function<void(const QString&)>& chosen) {
    auto* dialog = new QFileDialog{parent, title};
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setAcceptMode(mode);
    dialog->setFileMode(mode == QFileDialog::AcceptOpen ? QFileDialog::ExistingFile : QFileDialog::AnyFile);
    dialog->setNameFilters(filters);
    const auto useSuffixOf = [dialog, mode](const QString& filter) {
        dialog->setDefaultSuffix(mode == QFileDialog::AcceptSave
                                     ? QRegularExpression{R"(\*\.(\w+))"}.match(filter).captured(1)
                                     : QString{});
    };
    useSuffixOf(filters.front());
    dialog->selectFile(suggestion);
    QObject::connect(dialog, &QFileDialog::filterSelected, dialog, useSuffixOf);
    QObject::connect(dialog, &QFileDialog::fileSelected, parent, chosen);
    dialog->open();
}

QString writeWhole(const QString& path, const std::function<void(QIODevice&)>& write) {
    QSaveFile file{path};
    if (file.open(QIODevice::WriteOnly)) {
        write(file);
    }
    return file.isOpen() && file.commit() ? QString{}
                                          : Ui::tr("Cannot write %1: %2").arg(path, file.errorString());
}

void saveRecording(QWidget* parent, Session& session) {
    if (session.comparing()) {
        Q_EMIT session.failed(Ui::tr("A recording is of one run. Leave Compare first."));
        return;
    }
    askForFile(
        parent, Ui::tr("Save a recording"), QFileDialog::AcceptSave, {Ui::tr("Recordings (*.stillpoint)")},
        stemOf(session) + ".stillpoint", [&session](const QString& path) {
            const QString error =
                canRecord(session.playback())
                    ? writeWhole(
                          path,
                          [&](QIODevice& file) {
                              record(session.recipe(), session.playback(), [&](std::string_view bytes) {
                                  file.write(QByteArray{bytes.data(), static_cast<qsizetype>(bytes.size())});
                              });
                          })
                    : Ui::tr("This run is so long that its start has been forgotten. Record it with "
                             "stillpoint run --record.");
            Q_EMIT(error.isEmpty() ? session.noted(Ui::tr("Written: %1").arg(path)) : session.failed(error));
        });
}

void exportPicture(QWidget* subject, Session& session) {
    session.pause();
    askForFile(subject->window(), Ui::tr("Export a picture"), QFileDialog::AcceptSave,
               {"PNG (*.png)", "SVG (*.svg)", "PDF (*.pdf)"}, stemOf(session),
               [&session, subject = QPointer{subject}](const QString& path) {
                   const std::optional<PictureFormat> format = formatFor(path);
                   if (!format || !subject) {
                       Q_EMIT session.failed(Ui::tr("A picture's name must end in .png, .svg or .pdf."));
                       return;
                   }
                   const QString error = writeWhole(path, [&](QIODevice& file) {
                       writePicture(*subject, subject->size(), *format, file);
                   });
                   Q_EMIT(error.isEmpty() ? session.noted(Ui::tr("Written: %1").arg(path))
                                          : session.failed(error));
               });
}

void exportHandout(QWidget* parent, Session& session) {
    askForFile(parent, Ui::tr("Export a handout"), QFileDialog::AcceptSave, {"PDF (*.pdf)"}, stemOf(session),
               [parent, &session](const QString& path) { renderHandout(parent, session, path); });
}

} // namespace stillpoint
