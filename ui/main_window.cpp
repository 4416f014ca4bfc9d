#include "ui/main_window.hpp"

#include "ui/bars/caption_bar.hpp"
#include "ui/bars/controls.hpp"
#include "ui/bars/top_bar.hpp"
#include "ui/bars/transport_bar.hpp"
#include "ui/run_view.hpp"
#include "ui/text/language.hpp"

#include <QFileDialog>
#include <QMenu>
#include <QStackedWidget>

namespace stillpoint {

MainWindow::MainWindow(Session& session) : session_{session} {
    setMinimumSize(1000, 640);
    build();
}

void MainWindow::build() {
    delete takeCentralWidget();
    auto* content = new QWidget;
    auto* views = new QStackedWidget;
    compareView_ = new CompareView{session_};
    views->addWidget(new RunView{session_});
    views->addWidget(compareView_);

    auto* middle = new QVBoxLayout;
    middle->setContentsMargins(12, 10, 12, 10);
    middle->setSpacing(10);
    middle->addWidget(makeErrorBar());
    middle->addWidget(new CaptionBar{session_, *compareView_});
    middle->addWidget(views, 1);

    auto* column = new QVBoxLayout{content};
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addWidget(new TopBar{session_, makeMenu(content)});
    column->addLayout(middle, 1);
    column->addWidget(new TransportBar{session_});
    setCentralWidget(content);
    // A click anywhere takes the keyboard back from a parameter's box.
    content->setFocusPolicy(Qt::ClickFocus);
    content->setFocus();

    const auto showView = [this, views] {
        views->setCurrentIndex(session_.comparing() ? 1 : 0);
        setWindowTitle(toQt(session_.lesson().title) + " — Stillpoint");
    };
    connect(&session_, &Session::restarted, views, showView);
    showView();
}

QMenu* MainWindow::makeMenu(QWidget* parent) {
    auto* menu = new QMenu{parent};
    for (const BundledLesson& lesson : bundledLessons()) {
        const std::string name{lesson.name};
        menu->addAction(toQt(lesson.title()), this, [this, name] { session_.open(name); })
            ->setObjectName(toQt(name));
    }
    menu->addSeparator();
    menu->addAction(Ui::tr("Open a scenario…"), QKeySequence::Open, this, [this] { chooseFile(); })
        ->setObjectName("open");
    menu->addSeparator();
    // Each in its own language, so that it can be found from the other.
    for (const auto& [name, language] :
         {std::pair{"English", Language::English}, std::pair{"简体中文", Language::Chinese}}) {
        QAction* action = menu->addAction(name);
        action->setObjectName(language == Language::English ? "english" : "chinese");
        action->setCheckable(true);
        action->setChecked(language == currentLanguage());
        // Queued, because building anew deletes this menu.
        connect(
            action, &QAction::triggered, this,
            [this, chosen = language] {
                setLanguage(chosen);
                build();
            },
            Qt::QueuedConnection);
    }
    menu->addSeparator();
    menu->addAction(Ui::tr("Quit"), QKeySequence{Qt::CTRL | Qt::Key_Q}, this, &QWidget::close);
    parent->addActions(menu->actions()); // so that their shortcuts work while the menu is closed
    return menu;
}

QWidget* MainWindow::makeErrorBar() {
    auto* bar = new QWidget;
    QHBoxLayout* row = makeRow(*bar, "errorBar", {16, 6, 8, 6});
    QLabel* message = makeLabel("error");
    message->setWordWrap(true);
    message->setTextInteractionFlags(Qt::TextSelectableByMouse);
    message->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    row->addWidget(message, 1);
    row->addWidget(makeButton("dismiss", Ui::tr("Dismiss"), [bar] { bar->hide(); }));
    bar->hide();
    connect(&session_, &Session::failed, bar, [bar, message](const QString& text) {
        message->setText(text.left(600));
        bar->show();
    });
    connect(&session_, &Session::restarted, bar, &QWidget::hide);
    return bar;
}

void MainWindow::chooseFile() {
    auto* dialog = new QFileDialog{
        this, Ui::tr("Open a scenario"), {}, Ui::tr("Scenarios (*.json *.jsonc);;All files (*)")};
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setFileMode(QFileDialog::ExistingFile);
    connect(dialog, &QFileDialog::fileSelected, this,
            [this](const QString& path) { session_.open(QFile::encodeName(path).toStdString()); });
    dialog->open();
}

} // namespace stillpoint
