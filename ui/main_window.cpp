#include "ui/main_window.hpp"

#include "ui/bars/caption_bar.hpp"
#include "ui/bars/controls.hpp"
#include "ui/bars/message_bar.hpp"
#include "ui/bars/steering_menu.hpp"
#include "ui/bars/top_bar.hpp"
#include "ui/bars/transport_bar.hpp"
#include "ui/compare/compare_view.hpp"
#include "ui/course/task_bar.hpp"
#include "ui/editor/editor.hpp"
#include "ui/log/log_view.hpp"
#include "ui/run_view.hpp"
#include "ui/text/language.hpp"

#include <QApplication>
#include <QCloseEvent>
#include <QComboBox>
#include <QFileInfo>
#include <QMimeData>
#include <QScreen>
#include <QShortcut>
#include <QSlider>
#include <QSplitter>
#include <QStackedWidget>
#include <QTabBar>

namespace stillpoint {

MainWindow::MainWindow(Session& session, Preferences& preferences)
    : session_{session}, preferences_{preferences},
      document_{session, preferences.folder().isEmpty() ? QString{} : preferences.folder() + "/drafts"} {
    setMinimumSize(1000, 640);
    setAcceptDrops(true);
    build();
    const auto offerDraft = [this] {
        notices_->say({Ui::tr("This scenario has changes that you did not save. They are in the editor."),
                       Ui::tr("Edit"), [this] { showEditor(true); }});
    };
    // Queued, since opening a scenario goes on to clear the messages.
    connect(&document_, &Document::draftRestored, this, offerDraft, Qt::QueuedConnection);
    if (document_.isModified()) {
        offerDraft();
    }
    connect(&session, &Session::opened, this, &MainWindow::noteRecent);
    noteRecent();
}

MainWindow::~MainWindow() {
    delete takeCentralWidget(); // before the document that it shows
}

void MainWindow::build() {
    const std::optional arrangement =
        runView_ != nullptr ? std::optional{runView_->arrangement()} : std::nullopt;
    const bool editing = editor_ != nullptr && !editor_->isHidden() && !presenting_;
    delete takeCentralWidget();
    editor_ = nullptr;
    logView_ = nullptr;
    auto* content = new QWidget;
    auto* views = new QStackedWidget;
    views->addWidget(runView_ = new RunView{session_, preferences_});
    views->addWidget(compareView_ = new CompareView{session_});
    if (arrangement) {
        runView_->arrange(*arrangement);
    }
    beside_ = new QSplitter;
    beside_->setHandleWidth(10);
    beside_->setChildrenCollapsible(false);
    beside_->addWidget(views);

    auto* middle = new QVBoxLayout;
    middle->setContentsMargins(12, 10, 12, 10);
    middle->setSpacing(10);
    middle->addWidget(errors_ = new MessageBar{"error"});
    middle->addWidget(notices_ = new MessageBar{"notice"});
    middle->addWidget(new CaptionBar{session_, *compareView_,
                                     presenting_ ? CaptionBar::Style::Stage : CaptionBar::Style::Desk});
    middle->insertWidget(2, new TaskBar{content, session_, preferences_});
    middle->addWidget(beside_, 1);
    auto* column = new QVBoxLayout{content};
    column->setContentsMargins({});
    column->setSpacing(0);
    QMenu* menu = makeMenu(content);
    QMenu* steering = new SteeringMenu{session_, *content};
    column->addLayout(middle, 1);
    if (!presenting_) {
        column->insertWidget(0, new TopBar{session_, menu});
        column->addWidget(new TransportBar{session_, steering});
    }
    setCentralWidget(content);
    content->show();
    bindKeys(content);
    // A click anywhere takes the keyboard back from a parameter's box.
    content->setFocusPolicy(Qt::ClickFocus);
    content->setFocus();
    showEditor(editing);

    const auto showView = [this, views] {
        QWidget* view = runView_;
        if (session_.log() != nullptr) {
            if (logView_ == nullptr) {
                views->addWidget(logView_ = new LogView{session_});
            }
            view = logView_;
            showEditor(false);
        }
        views->setCurrentWidget(session_.comparing() ? compareView_ : view);
        setWindowTitle(toQt(session_.lesson().title) + " — Stillpoint");
        errors_->hide();
        notices_->hide();
    };
    connect(&session_, &Session::restarted, views, showView);
    connect(&session_, &Session::noted, views, [this](const QString& text) { notices_->say({text}); });
    connect(&session_, &Session::failed, views, [this](const QString& text) {
        const bool inText = text.startsWith(toQt(document_.saved().name) + ":") && !presenting_;
        errors_->say({text, inText ? Ui::tr("Edit") : QString{}, [this] { showEditor(true); }});
    });
    showView();
}

void MainWindow::rebuildAfter(const std::function<void()>& change) {
    QMetaObject::invokeMethod(
        this,
        [this, change] {
            const MessageBar::Message error = errors_->saying();
            const MessageBar::Message notice = notices_->saying();
            const int page = editor_ != nullptr ? editor_->tabs().currentIndex() : 0;
            change();
            build();
            errors_->say(error);
            notices_->say(notice);
            if (editor_ != nullptr) {
                editor_->tabs().setCurrentIndex(page);
            }
        },
        Qt::QueuedConnection);
}

void MainWindow::bindKeys(QWidget* content) {
    const std::initializer_list<std::pair<Qt::Key, std::function<void()>>> keys{
        {Qt::Key_Home, [this] { session_.reset(); }},
        {Qt::Key_Left, [this] { session_.stepBack(); }},
        {Qt::Key_Right, [this] { session_.stepForward(); }},
        {Qt::Key_PageUp, [this] { session_.turnPage(false); }},
        {Qt::Key_PageDown, [this] { session_.turnPage(true); }},
        {Qt::Key_Space,
         [this] { session_.comparing() ? compareView_->toggleMeasuring() : session_.togglePlay(); }},
        {Qt::Key_P, [this] { session_.comparing() ? void() : session_.stepThroughPause(); }},
        {Qt::Key_G, [this] { session_.comparing() ? void() : session_.requestCollection(); }},
        {Qt::Key_Escape, [this] { escape(); }}};
    for (const auto& [key, command] : keys) {
        new QShortcut{key, content, command};
    }
}

void MainWindow::escape() {
    const Selection& picked = session_.selection();
    if (session_.comparing()) {
        if (!compareView_->restorePanels() && presenting_) {
            togglePresenting();
        }
    } else if (session_.log() != nullptr && logView_->isMaximised()) {
        logView_->toggleMaximised();
    } else if (session_.log() != nullptr && !session_.playback().atEnd()) {
        session_.goToEnd();
    } else if (runView_->arrangement().maximised) {
        runView_->maximise(std::nullopt);
    } else if (picked.object != 0 || picked.thread) {
        session_.select({});
    } else if (presenting_) {
        togglePresenting();
    }
    centralWidget()->setFocus();
}

void MainWindow::showEditor(bool shown) {
    if (shown && editor_ == nullptr) {
        editor_ = new Editor{session_, document_, {[this] { save(false); }, [this] { showEditor(false); }}};
        beside_->insertWidget(0, editor_);
        beside_->setSizes({3600, 6400});
        beside_->restoreState(preferences_["layout/editor"].toByteArray());
        connect(beside_, &QSplitter::splitterMoved, this,
                [this] { preferences_.set("layout/editor", beside_->saveState()); });
    }
    if (editor_ != nullptr) {
        editor_->setVisible(shown);
        shown ? editor_->showText() : centralWidget()->setFocus();
    }
}

void MainWindow::present(bool presenting, QSize screen) {
    presenting_ = presenting;
    theme::apply({theme::look().dark, presenting ? std::clamp(screen.height() / 660.0, 1.3, 3.0) : 1});
    build();
}

void MainWindow::togglePresenting() {
    stateAtDesk_ = presenting_ ? stateAtDesk_ : windowState();
    setWindowState(presenting_ ? stateAtDesk_ : Qt::WindowFullScreen);
    QMetaObject::invokeMethod(
        this, [this] { present(!presenting_, screen()->size()); }, Qt::QueuedConnection);
}

void MainWindow::noteRecent() {
    constexpr qsizetype mostRecent = 10;
    const ScenarioText& source = session_.scenario().source();
    if (const Recorded* recorded = session_.recorded(); source.isFile || recorded != nullptr) {
        const std::string& name = recorded != nullptr ? recorded->path : source.name;
        const QString path = QFileInfo{QFile::decodeName(name.c_str())}.absoluteFilePath();
        QStringList recent = preferences_["recent"].toStringList();
        recent.removeAll(path);
        preferences_.set("recent", QStringList{(QStringList{path} + recent).mid(0, mostRecent)});
    }
}

bool MainWindow::event(QEvent* event) {
    // A control that has the keyboard keeps the keys that work it.
    if (event->type() == QEvent::ShortcutOverride) {
        const int key = static_cast<QKeyEvent*>(event)->key();
        const QWidget* focused = focusWidget();
        const bool presses = qobject_cast<const QAbstractButton*>(focused) != nullptr ||
                             qobject_cast<const QComboBox*>(focused) != nullptr;
        const bool slides = qobject_cast<const QTabBar*>(focused) != nullptr ||
                            qobject_cast<const QSlider*>(focused) != nullptr;
        if ((presses && key == Qt::Key_Space) || (slides && (key == Qt::Key_Left || key == Qt::Key_Right))) {
            event->accept();
            return true;
        }
    }
    return QMainWindow::event(event);
}

void MainWindow::dragEnterEvent(QDragEnterEvent* event) {
    if (event->mimeData()->urls().value(0).isLocalFile()) {
        event->acceptProposedAction();
    }
}

void MainWindow::dropEvent(QDropEvent* event) {
    session_.open(QFile::encodeName(event->mimeData()->urls().value(0).toLocalFile()).toStdString());
    event->acceptProposedAction();
}

void MainWindow::closeEvent(QCloseEvent* event) {
    event->setAccepted(document_.keepDraft());
    if (!presenting_) {
        preferences_.set("geometry", saveGeometry());
    }
}

} // namespace stillpoint
