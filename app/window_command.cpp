#include "app/application.hpp"
#include "app/commands.hpp"
#include "ui/main_window.hpp"

#include <QScreen>

#include <iostream>

namespace stillpoint {
namespace {

constexpr std::string_view noDisplay = "there is no display to open a window on. Without one, try "
                                       "\"stillpoint run counted-loop\", or see \"stillpoint --help\"";

/// Qt's answer to a display that cannot be reached is to abort.
void explainMissingDisplay(QtMsgType type, const QMessageLogContext& /*context*/, const QString& message) {
    if (type == QtFatalMsg) {
        std::cerr << "stillpoint: " << noDisplay << '\n';
        std::_Exit(badInputStatus);
    }
    if (message.contains("display")) {
        std::cerr << message.toStdString() << '\n';
    }
}

} // namespace

int windowCommand(const Arguments& arguments) {
    Scenario scenario =
        Scenario::open(arguments.file.empty() ? std::string{bundledLessons().front().name} : arguments.file);
    const Assignments overrides = arguments.settings();
    const Language language = arguments.chosenLanguage().value_or(systemLanguage());

    qInstallMessageHandler(explainMissingDisplay);
    const Application application{language};
    qInstallMessageHandler(nullptr);

    Session session{std::move(scenario), overrides};
    MainWindow window{session};
    const QSize wanted{1600, 900};
    const QSize room = window.screen()->availableSize();
    const QSize frame{20, 60};
    window.resize(wanted.boundedTo(room));
    if (wanted.boundedTo(room - frame) == wanted) {
        window.show();
    } else {
        window.showMaximized();
    }
    return QApplication::exec();
}

} // namespace stillpoint
