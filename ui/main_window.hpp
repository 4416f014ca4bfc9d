#pragma once

#include "ui/editor/document.hpp"
#include "ui/preferences.hpp"

#include <QMainWindow>

class QMenu;
class QSplitter;

namespace stillpoint {

class CompareView;
class Editor;
class LogView;
class MessageBar;
class RunView;

class MainWindow final : public QMainWindow {
public:
    MainWindow(Session& session, Preferences& preferences);
    ~MainWindow() override;

    [[nodiscard]] CompareView& compareView() const { return *compareView_; }
    [[nodiscard]] RunView& runView() const { return *runView_; }
    [[nodiscard]] Document& document() { return document_; }
    [[nodiscard]] bool presenting() const { return presenting_; }
    /// Large type, and only the caption and the panes, for a screen of that size.
    void present(bool presenting, QSize screen);

private:
    /// Builds every widget anew, in the current language and look.
    void build();
    /// The same, once the command that asks for it is over.
    void rebuildAfter(const std::function<void()>& change);
    void bindKeys(QWidget* content);
    void showEditor(bool shown);
    void togglePresenting();
    void escape();
    void noteRecent();

    // The menu (main_menu.cpp).
    QMenu* makeMenu(QWidget* content);
    void addFileCommands(QMenu& menu);
    void addViewCommands(QMenu& menu);
    void addLookCommands(QMenu& menu);
    void listRecent(QMenu& menu);
    void save(bool askForName);
    /// The pane or panel that a command about "this pane" means.
    [[nodiscard]] QWidget* currentPane() const;

    bool event(QEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;
    void closeEvent(QCloseEvent* event) override;

    Session& session_;
    Preferences& preferences_;
    Document document_;
    bool presenting_ = false;
    Qt::WindowStates stateAtDesk_;
    CompareView* compareView_ = nullptr;
    RunView* runView_ = nullptr;
    LogView* logView_ = nullptr; ///< made when it is first wanted
    QSplitter* beside_ = nullptr;
    Editor* editor_ = nullptr; ///< made when it is first wanted
    MessageBar* errors_ = nullptr;
    MessageBar* notices_ = nullptr;
};

} // namespace stillpoint
