// The window's menu.

#include "ui/bars/message_bar.hpp"
#include "ui/compare/compare_view.hpp"
#include "ui/dialogs/browser.hpp"
#include "ui/dialogs/exporting.hpp"
#include "ui/dialogs/skip_dialog.hpp"
#include "ui/editor/editor.hpp"
#include "ui/log/log_view.hpp"
#include "ui/main_window.hpp"
#include "ui/run_view.hpp"
#include "ui/text/language.hpp"

#include <QApplication>
#include <QMenu>
#include <QTabBar>

namespace stillpoint {

namespace {

QAction* addCommand(QMenu& menu, const char* name, const QString& text, const QKeySequence& keys,
                    const std::function<void()>& command) {
    QAction* action = menu.addAction(text, keys, &menu, command);
    action->setObjectName(name);
    return action;
}

void markAs(QAction* action, bool chosen) {
    action->setCheckable(true);
    action->setChecked(chosen);
}

QStringList scenarioFilters() {
    return Ui::tr("Scenarios (*.json *.jsonc);;All files (*)").split(";;");
}

} // namespace

QMenu* MainWindow::makeMenu(QWidget* content) {
    auto* menu = new QMenu{content};
    addFileCommands(*menu);
    menu->addSeparator();
    addViewCommands(*menu);
    menu->addSeparator();
    addLookCommands(*menu);
    menu->addSeparator();
    addCommand(*menu, "showGlossary", Ui::tr("Glossary"), Qt::Key_F1,
               [this] { (new GlossaryBrowser{this, 0})->open(); });
    addCommand(*menu, "quit", Ui::tr("Quit"), Qt::CTRL | Qt::Key_Q, [this] { close(); });
    const auto offer = [this, menu] {
        for (const char* name : {"edit", "settings", "save", "saveAs", "saveRecording", "exportHandout"}) {
            menu->findChild<QAction*>(name)->setVisible(session_.log() == nullptr);
        }
        menu->findChild<QMenu*>("panes")->menuAction()->setVisible(session_.log() == nullptr);
    };
    connect(&session_, &Session::opened, menu, offer);
    offer();
    content->addActions(menu->actions()); // so that their shortcuts work while the menu is closed
    return menu;
}

void MainWindow::addFileCommands(QMenu& menu) {
    const auto open = [this](const QString& path) { session_.open(QFile::encodeName(path).toStdString()); };
    addCommand(menu, "lessons", Ui::tr("Lessons…"), Qt::CTRL | Qt::Key_L, [this, open] {
        (new LessonBrowser{this, toQt(session_.scenario().source().name), open})->open();
    });
    addCommand(menu, "open", Ui::tr("Open…"), QKeySequence::Open, [this, open] {
        askForFile(
            this, Ui::tr("Open a scenario, a Java program, a recording or a JVM's log"),
            QFileDialog::AcceptOpen,
            Ui::tr(
                "All that it opens (*.json *.jsonc *.java *.class *.stillpoint *.log *.log.*);;All files (*)")
                .split(";;"),
            {}, open);
    });
    QMenu* recent = menu.addMenu(Ui::tr("Recent files"));
    recent->setObjectName("recent");
    connect(recent, &QMenu::aboutToShow, this, [this, recent] { listRecent(*recent); });
    menu.addSeparator();
    addCommand(menu, "edit", Ui::tr("Edit the scenario"), Qt::CTRL | Qt::Key_E, [this] {
        showEditor(editor_ == nullptr || editor_->isHidden());
    })->setEnabled(!presenting_);
    addCommand(menu, "settings", Ui::tr("Settings"), Qt::CTRL | Qt::Key_Comma, [this] {
        showEditor(true);
        editor_->tabs().setCurrentIndex(1);
    })->setEnabled(!presenting_);
    addCommand(menu, "save", Ui::tr("Save"), QKeySequence::Save, [this] { save(false); });
    addCommand(menu, "saveAs", Ui::tr("Save as…"), Qt::CTRL | Qt::SHIFT | Qt::Key_S, [this] { save(true); });
    addCommand(menu, "saveRecording", Ui::tr("Save a recording…"), Qt::CTRL | Qt::Key_R,
               [this] { saveRecording(this, session_); });
    QMenu* exports = menu.addMenu(Ui::tr("Export"));
    addCommand(*exports, "exportWindow", Ui::tr("Export the window…"), Qt::CTRL | Qt::Key_P, [this] {
        notices_->hide();
        exportPicture(centralWidget(), session_);
    });
    addCommand(*exports, "exportPane", Ui::tr("Export this pane…"), Qt::CTRL | Qt::SHIFT | Qt::Key_P,
               [this] { exportPicture(currentPane(), session_); });
    addCommand(*exports, "exportHandout", Ui::tr("Export the lesson as a handout…"), {},
               [this] { exportHandout(this, session_); });
}

void MainWindow::listRecent(QMenu& menu) {
    menu.clear();
    const QStringList drafts = document_.drafts();
    for (const QString& name : drafts) {
        menu.addAction(asMenuText(Ui::tr("%1, not saved").arg(name)), this, [this, name] {
            document_.openDraft(name);
            showEditor(!presenting_);
        });
    }
    for (const QString& path : preferences_["recent"].toStringList()) {
        if (!drafts.contains(path)) {
            menu.addAction(asMenuText(path), this,
                           [this, path] { session_.open(QFile::encodeName(path).toStdString()); });
        }
    }
    if (menu.isEmpty()) {
        menu.addAction(Ui::tr("none"))->setEnabled(false);
    }
}

void MainWindow::save(bool askForName) {
    notices_->hide();
    if (!askForName && document_.canSaveInPlace()) {
        document_.saveAs(document_.path());
        return;
    }
    const bool conflict = document_.saved().isFile && !document_.canSaveInPlace();
    const QFileInfo file{document_.path()};
    askForFile(this,
               conflict ? Ui::tr("Another program has changed the file. Save yours as")
                        : Ui::tr("Save the scenario"),
               QFileDialog::AcceptSave, scenarioFilters(),
               file.dir().filePath(file.completeBaseName() + (conflict ? "-2.json" : ".json")),
               [this](const QString& path) { document_.saveAs(path); });
}

QWidget* MainWindow::currentPane() const {
    if (!session_.comparing()) {
        return session_.log() != nullptr ? logView_->current() : runView_->widgetOf(runView_->current());
    }
    return compareView_->isAncestorOf(focusWidget()) ? focusWidget() : compareView_;
}

void MainWindow::addViewCommands(QMenu& menu) {
    addCommand(menu, "present", Ui::tr("Presenter mode"), Qt::Key_F5, [this] { togglePresenting(); });
    addCommand(menu, "maximise", Ui::tr("Maximise this pane, or go back"), Qt::Key_M, [this] {
        if (session_.comparing()) {
            compareView_->toggleMaximised(focusWidget());
        } else if (session_.log() != nullptr) {
            logView_->toggleMaximised();
        } else {
            runView_->maximise(runView_->arrangement().maximised ? std::nullopt
                                                                 : std::optional{runView_->current()});
        }
    });
    QMenu* panes = menu.addMenu(Ui::tr("Show a pane"));
    panes->setObjectName("panes");
    const std::array<Pane, RunView::paneCount> all{
        Pane::Threads, Pane::TimeToSafepoint, Pane::Code,         Pane::Roots,
        Pane::Heap,    Pane::Collector,       Pane::Object,       Pane::RootKinds,
        Pane::States,  Pane::Operations,      Pane::Profile,      Pane::Tiers,
        Pane::Output,  Pane::Bytecode,        Pane::Instructions, Pane::MachineCode};
    for (int number = 1; const Pane pane : all) {
        addCommand(*panes, "", runView_->titleOf(pane),
                   number < 10 ? QKeySequence{Qt::Key_0 + number} : QKeySequence{}, [this, pane] {
                       session_.comparing() ? session_.setView(Session::View::Run) : void();
                       runView_->reveal(pane);
                       runView_->focus(pane);
                   });
        ++number;
    }
    panes->addSeparator();
    addCommand(*panes, "allPanes", Ui::tr("All of them"), Qt::Key_0, [this] { runView_->revealAll(); });

    QAction* internals =
        addCommand(menu, "internals", Ui::tr("Show the class library's internals"), Qt::CTRL | Qt::Key_I,
                   [this] { session_.showInternals(!session_.showsInternals()); });
    markAs(internals, session_.showsInternals());
    QAction* skip = addCommand(menu, "skip", Ui::tr("Skip to a line or a collection…"), Qt::CTRL | Qt::Key_G,
                               [this] { askWhereToSkip(this, session_); });
    const auto offer = [=, this] {
        internals->setVisible(session_.scenario().isJava());
        skip->setVisible(session_.scenario().isJava());
    };
    connect(&session_, &Session::opened, &menu, offer);
    offer();
}

void MainWindow::addLookCommands(QMenu& menu) {
    markAs(addCommand(menu, "dark", Ui::tr("Dark theme"), Qt::CTRL | Qt::Key_D,
                      [this] {
                          rebuildAfter([this] {
                              theme::apply({!theme::look().dark, theme::look().scale});
                              preferences_.set("dark", theme::look().dark);
                          });
                      }),
           theme::look().dark);
    // Each in its own language, so that it can be found from the other.
    for (const auto& [name, text, language] : {std::tuple{"english", "English", Language::English},
                                               std::tuple{"chinese", "简体中文", Language::Chinese}}) {
        const bool inForce = language == currentLanguage();
        markAs(addCommand(menu, name, text, inForce ? QKeySequence{} : QKeySequence{Qt::CTRL | Qt::Key_T},
                          [this, chosen = language] {
                              rebuildAfter([this, chosen] {
                                  setLanguage(chosen);
                                  preferences_.set("chinese", chosen == Language::Chinese);
                              });
                          }),
               inForce);
    }
}

} // namespace stillpoint
