#include "ui/editor/document.hpp"

#include "sim/scenario/files.hpp"
#include "sim/scenario/rewriting.hpp"
#include "ui/dialogs/exporting.hpp"
#include "ui/later.hpp"
#include "ui/text/language.hpp"

#include <QCryptographicHash>
#include <QDir>
#include <QJsonDocument>
#include <QJsonObject>
#include <QPlainTextDocumentLayout>
#include <QStringDecoder>
#include <QTextCursor>

namespace stillpoint {

namespace {

QJsonObject readDraft(const QString& path) {
    QFile file{path};
    return !path.isEmpty() && file.open(QIODevice::ReadOnly)
               ? QJsonDocument::fromJson(file.readAll()).object()
               : QJsonObject{};
}

/// The same for a file whatever folder the program is started in.
QString identityOf(const ScenarioText& source) {
    const QString name = QFile::decodeName(source.name.c_str());
    return source.isFile ? QFileInfo{name}.absoluteFilePath() : name;
}

} // namespace

Document::Document(Session& session, QString draftsFolder)
    : session_{session}, draftsFolder_{std::move(draftsFolder)} {
    text_.setDocumentLayout(new QPlainTextDocumentLayout{&text_});
    for (QTimer* timer : {&afterTyping_, &afterWriting_}) {
        timer->setSingleShot(true);
        timer->setInterval(250);
    }
    connect(&text_, &QTextDocument::contentsChange, &afterTyping_, qOverload<>(&QTimer::start));
    connect(&text_, &QTextDocument::modificationChanged, this, &Document::changed);
    connect(&afterTyping_, &QTimer::timeout, this, [this] {
        keepDraft();
        check();
    });
    // Many editors save by putting a new file in the old one's place, which only the folder shows.
    connect(&watcher_, &QFileSystemWatcher::fileChanged, &afterWriting_, qOverload<>(&QTimer::start));
    connect(&watcher_, &QFileSystemWatcher::directoryChanged, &afterWriting_, qOverload<>(&QTimer::start));
    connect(&afterWriting_, &QTimer::timeout, this, &Document::reload);
    connect(&session, &Session::read, this, &Document::adopt);
    connect(&session, &Session::opened, this, &Document::watch);
    adopt(session.scenario().source());
}

std::string Document::bytes() const {
    return text_.toRawText()
        .replace(QChar::ParagraphSeparator, editedFrom_.contains("\r\n") ? "\r\n" : "\n")
        .toStdString();
}

ScenarioText Document::edited() const {
    ScenarioText source = saved_;
    source.text = bytes();
    return source;
}

void Document::replaceText(const std::string& bytes) {
    QTextCursor all{&text_};
    all.select(QTextCursor::Document);
    all.insertText(QStringDecoder{QStringDecoder::Utf8}(QByteArrayView{bytes}));
}

void Document::adopt(const ScenarioText& source) {
    // Changes that could not be put away stay in the editor.
    if (!keepDraft()) {
        return;
    }
    saved_ = source;
    editedFrom_ = source.text;
    editable_ = QByteArrayView{source.text}.isValidUtf8();
    replaceText(source.text);
    text_.clearUndoRedoStacks();
    text_.setModified(false);
    if (const QJsonObject draft = readDraft(draftPath(identityOf(source)));
        !draft.isEmpty() && draft["text"].toString().toStdString() != source.text) {
        editedFrom_ = draft["from"].toString().toStdString();
        editable_ = true;
        replaceText(draft["text"].toString().toStdString());
        Q_EMIT draftRestored();
    }
    mistake_.reset();
    watch();
    Q_EMIT changed();
}

void Document::watch() {
    if (const QStringList watched = watcher_.files() + watcher_.directories(); !watched.empty()) {
        watcher_.removePaths(watched);
    }
    if (saved_.isFile) {
        watcher_.addPaths({identityOf(saved_), QFileInfo{path()}.absolutePath()});
    }
    // One that does not compile is not the session's, but is the one to wait for.
    const bool isProgram = isJavaFile(saved_.name) && !saved_.java;
    program_ = QFileInfo{isProgram ? path() : QFile::decodeName(session_.scenario().javaFile().c_str())};
    if (program_.exists()) {
        programWritten_ = program_.lastModified();
        watcher_.addPaths({program_.absoluteFilePath(), program_.absolutePath()});
    }
}

void Document::reload() {
    const QDateTime before = programWritten_;
    watch();
    if (programWritten_ != before) {
        session_.load(saved_);
    }
    ScenarioText now;
    try {
        now = saved_.isFile ? ScenarioText::read(saved_.name) : saved_;
    } catch (const BadInput&) {
        return; // it is gone, or is being replaced
    }
    if (now.text == saved_.text || now.isFile != saved_.isFile) {
        return;
    }
    const bool modified = isModified();
    modified ? void(saved_ = now) : adopt(now);
    if (session_.load(now) && modified) {
        Q_EMIT session_.noted(Ui::tr("The file has been changed by another program, and that is what runs "
                                     "now. Your own changes are still in the editor."));
    }
}

void Document::check() {
    const auto find = [source = edited(), earlier = session_.scenario()]() -> std::optional<BadInput> {
        try {
            static_cast<void>(Scenario{source, &earlier});
            return std::nullopt;
        } catch (const BadInput& mistake) {
            return mistake;
        }
    };
    later(this, find, [this, checked = bytes()](const std::optional<BadInput>& found) {
        if (checked == bytes()) {
            mistake_ = found;
            Q_EMIT changed();
        }
    });
}

QString Document::draftPath(const QString& name) const {
    return draftsFolder_.isEmpty()
               ? QString{}
               : draftsFolder_ + "/" +
                     QCryptographicHash::hash(name.toUtf8(), QCryptographicHash::Sha1).toHex() + ".json";
}

bool Document::keepDraft() {
    const QString draft = draftPath(identityOf(saved_));
    if (draft.isEmpty()) {
        return true;
    }
    if (!isModified()) {
        QFile::remove(draft);
        return true;
    }
    QDir{}.mkpath(draftsFolder_);
    const QJsonObject content{
        {"name", identityOf(saved_)}, {"from", toQt(editedFrom_)}, {"text", toQt(bytes())}};
    const QString error =
        writeWhole(draft, [&](QIODevice& file) { file.write(QJsonDocument{content}.toJson()); });
    if (!error.isEmpty()) {
        Q_EMIT session_.failed(
            Ui::tr("Your changes could not be put by, so save them or revert them. %1").arg(error));
    }
    return error.isEmpty();
}

QStringList Document::drafts() const {
    QStringList names;
    for (const QFileInfo& draft :
         draftsFolder_.isEmpty() ? QFileInfoList{}
                                 : QDir{draftsFolder_}.entryInfoList({"*.json"}, QDir::Files, QDir::Time)) {
        names << readDraft(draft.filePath())["name"].toString();
    }
    return names;
}

void Document::openDraft(const QString& name) {
    if (!session_.open(QFile::encodeName(name).toStdString()) && identityOf(saved_) != name) {
        adopt({{}, QFile::encodeName(name).toStdString(), true});
    }
}

bool Document::canSaveInPlace() const {
    QFile file{path()};
    return saved_.isFile && (!file.open(QIODevice::ReadOnly) || file.readAll().toStdString() == editedFrom_);
}

bool Document::saveAs(const QString& path) {
    const std::string content = editable_ ? bytes() : saved_.text;
    if (const QString error =
            writeWhole(path, [&](QIODevice& file) { file.write(QByteArray::fromStdString(content)); });
        !error.isEmpty()) {
        Q_EMIT session_.failed(error);
        return false;
    }
    text_.setModified(false);
    keepDraft();
    saved_ = {content, QFile::encodeName(path).toStdString(), true};
    editedFrom_ = content;
    watch();
    Q_EMIT changed();
    session_.load(saved_);
    return true;
}

void Document::revert() {
    editedFrom_ = saved_.text;
    replaceText(saved_.text);
    text_.setModified(false);
    keepDraft();
    session_.load(saved_);
}

void Document::writeSettings() {
    try {
        replaceText(withSettings(bytes(), session_.overrides()));
    } catch (const BadInput& mistake) {
        Q_EMIT session_.failed(QString::fromUtf8(mistake.what()));
    }
}

} // namespace stillpoint
