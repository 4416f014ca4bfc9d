// Asking for a file's name, and writing recordings, pictures and handouts to it.
#pragma once

#include "ui/session.hpp"

#include <QFileDialog>

namespace stillpoint {

/// Returns at once. Each filter's first extension is added to a name that has none.
void askForFile(QWidget* parent, const QString& title, QFileDialog::AcceptMode mode,
                const QStringList& filters, const QString& suggestion,
                const std::function<void(const QString&)>& chosen);

/// Replaces the file only once the new one is whole. Returns what went wrong, or nothing.
[[nodiscard]] QString writeWhole(const QString& path, const std::function<void(QIODevice&)>& write);

/// Of the run as far as it has gone when the file has been chosen.
void saveRecording(QWidget* parent, Session& session);
void exportPicture(QWidget* subject, Session& session);
/// It is drawn by `stillpoint render`, so the window goes on meanwhile, and paper always gets the light theme.
void exportHandout(QWidget* parent, Session& session);

} // namespace stillpoint
