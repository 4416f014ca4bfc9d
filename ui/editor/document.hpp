// The scenario's text, as the editor has it.
//
// - It follows whatever the session reads, even a file with a mistake, so that this can be mended.
// - When another program saves the file, it is read and run again.
// - Unsaved changes are written to a draft as they are typed. Whenever that scenario is next opened,
//   after a crash too, they are back in the editor.
// - Saving never overwrites a change that the editor has not seen.
#pragma once

#include "ui/session.hpp"

#include <QDateTime>
#include <QFile>
#include <QFileInfo>
#include <QFileSystemWatcher>
#include <QTextDocument>

namespace stillpoint {

class Document final : public QObject {
    Q_OBJECT

public:
    /// With no folder there are no drafts.
    Document(Session& session, QString draftsFolder);

    [[nodiscard]] QTextDocument& text() { return text_; }
    [[nodiscard]] const ScenarioText& saved() const { return saved_; }
    [[nodiscard]] QString path() const { return QFile::decodeName(saved_.name.c_str()); }
    [[nodiscard]] bool isModified() const { return text_.isModified(); }
    /// False for a file that is not UTF-8, which could not be saved as it was.
    [[nodiscard]] bool isEditable() const { return editable_; }
    /// As of a moment after the last change.
    [[nodiscard]] const std::optional<BadInput>& mistake() const { return mistake_; }
    /// The names of the scenarios that have unsaved changes.
    [[nodiscard]] QStringList drafts() const;

    void run() { session_.load(edited()); }
    /// Whether `saveAs(path())` would overwrite nothing but what was edited.
    [[nodiscard]] bool canSaveInPlace() const;
    bool saveAs(const QString& path);
    /// Goes back to what is saved. The editor's undo brings the changes back.
    void revert();
    /// Opens the scenario, or if it no longer exists, just its draft.
    void openDraft(const QString& name);
    /// Puts the user's choices of settings into the text.
    void writeSettings();
    /// Returns false if there are changes, and they could not be written.
    bool keepDraft();

Q_SIGNALS:
    void changed();
    void draftRestored();

private:
    void adopt(const ScenarioText& source);
    void replaceText(const std::string& bytes);
    void check();
    void reload();
    void watch();
    [[nodiscard]] std::string bytes() const;
    [[nodiscard]] ScenarioText edited() const;
    [[nodiscard]] QString draftPath(const QString& name) const;

    Session& session_;
    QString draftsFolder_;
    QTextDocument text_;
    ScenarioText saved_;
    std::string editedFrom_; ///< what was saved when the changes were begun
    bool editable_ = true;
    std::optional<BadInput> mistake_;
    QFileSystemWatcher watcher_;
    QFileInfo program_; ///< the Java file that the scenario runs, if it does
    QDateTime programWritten_;
    QTimer afterTyping_;
    QTimer afterWriting_;
};

} // namespace stillpoint
