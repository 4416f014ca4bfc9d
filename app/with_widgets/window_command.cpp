#include "app/commands.hpp"
#include "app/with_widgets/application.hpp"
#include "ui/main_window.hpp"

#include <QScreen>

#include <QStandardPaths>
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

std::optional<Scenario> soundScenario(const ScenarioText& source) {
    try {
        return Scenario{source};
    } catch (const BadInput& mistake) {
        std::cerr << mistake.what() << '\n';
        return std::nullopt;
    }
}

} // namespace

int windowCommand(const Arguments& arguments) {
    const std::string firstLesson{bundledLessons().front().name};
    // A log or a recording may take a while, and so is read once there is a window to say so.
    const bool stored = kindOfFile(arguments.file) != FileKind::Runnable;
    const Opened opened = arguments.file.empty() || stored ? Opened{firstLesson} : arguments.open();
    // A file with a mistake opens too, over the first lesson, so that it can be mended in the editor.
    std::optional<Scenario> scenario = soundScenario(opened.scenario);
    const bool sound = scenario.has_value();
    const Assignments overrides = sound && !stored ? arguments.settings() : Assignments{};
    Preferences preferences{QStandardPaths::writableLocation(QStandardPaths::GenericConfigLocation) +
                            "/stillpoint"};
    const Language remembered = preferences["chinese"].toBool() ? Language::Chinese : Language::English;
    const Language language =
        arguments.chosenLanguage().value_or(preferences["chinese"].isValid() ? remembered : systemLanguage());
    const bool dark = arguments.wantsDark().value_or(preferences["dark"].toBool());

    qInstallMessageHandler(explainMissingDisplay);
    const Application application{language, dark};
    qInstallMessageHandler(nullptr);

    Session session{scenario ? std::move(*scenario) : Scenario::open(firstLesson), overrides};
    MainWindow window{session, preferences};
    if (!sound || opened.solution) {
        session.open(arguments.file, arguments.java);
    }
    const QSize wanted{1600, 900};
    const QSize room = window.screen()->availableSize();
    const QSize frame{20, 60};
    window.resize(wanted.boundedTo(room));
    if (window.restoreGeometry(preferences["geometry"].toByteArray()) ||
        wanted.boundedTo(room - frame) == wanted) {
        window.show();
    } else {
        window.showMaximized();
    }
    if (stored && session.open(arguments.file, arguments.java) && !arguments.settings().empty()) {
        session.setOverrides(session.overrides() + arguments.settings());
    }
    return QApplication::exec();
}

} // namespace stillpoint
