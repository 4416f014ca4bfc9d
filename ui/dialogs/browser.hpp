#pragma once

#include <QDialog>

class QLineEdit;
class QTextBrowser;
class QTreeWidget;
class QTreeWidgetItem;

namespace stillpoint {

/// A list that can be searched, beside what there is to say about its current entry.
class Browser : public QDialog {
protected:
    Browser(QWidget* parent, const QString& objectName, const QString& title);

    /// `about` is plain text. With no parent it is at the top level.
    QTreeWidgetItem* addEntry(QTreeWidgetItem* parent, const QString& name, const QStringList& about,
                              const QVariant& key = {});
    void setCurrent(const QVariant& key);
    /// Adds a button that hands over the current entry's key and closes, as a double click or Return does.
    void offer(const QString& verb, const std::function<void(const QVariant&)>& chosen);

private:
    void filter(const QString& text);

    QLineEdit* search_;
    QTreeWidget* list_;
    QTextBrowser* about_;
};

/// The bundled lessons, by chapter.
class LessonBrowser final : public Browser {
public:
    LessonBrowser(QWidget* parent, const QString& current, const std::function<void(const QString&)>& chosen);
};

class GlossaryBrowser final : public Browser {
public:
    GlossaryBrowser(QWidget* parent, std::size_t term);
};

} // namespace stillpoint
