#include "app/commands.hpp"
#include "app/output_file.hpp"
#include "app/with_widgets/application.hpp"
#include "sim/runner/background.hpp"
#include "ui/compare/compare_view.hpp"
#include "ui/handout.hpp"
#include "ui/main_window.hpp"
#include "ui/picture.hpp"
#include "ui/run_view.hpp"

#include <filesystem>
#include <print>

namespace stillpoint {
namespace {

constexpr int largestSide = 8000;

PictureFormat formatOf(const Arguments& arguments) {
    const std::optional<PictureFormat> format = formatFor(QFile::decodeName(arguments.output.c_str()));
    if (!format || (arguments.handout && format != PictureFormat::Pdf)) {
        throw BadInput{Origin::named(arguments.output),
                       arguments.handout ? "a handout's name must end in .pdf"
                                         : "the picture's name must end in .png, .svg or .pdf"};
    }
    return *format;
}

void goToStop(Session& session, const Token& number) {
    if (session.lesson().stops.empty()) {
        number.reject("this scenario has no stops; use --at");
    }
    const auto wanted =
        static_cast<std::size_t>(number.integer("the stop", 1, std::ssize(session.lesson().stops)) - 1);
    while (session.playback().currentStop() != wanted) {
        if (session.playback().atEnd() || session.playback().time() >= patienceOf(session)) {
            number.reject("with these settings, the run does not come to that stop");
        }
        session.runUntil(patienceOf(session), Session::Halt::AtStop);
    }
}

std::optional<Pane> paneOf(const Arguments& arguments) {
    return arguments.pane.empty()
               ? std::nullopt
               : std::optional{Arguments::optionValue("--pane", arguments.pane)
                                   .among("pane", std::span{paneNames}.first(RunView::paneCount))
                                   .value};
}

QSize sizeOf(const std::string& text) {
    const Origin origin = Origin::named("--size " + text);
    const std::size_t cross = text.find_first_of("xX");
    if (cross == std::string::npos) {
        throw BadInput{origin, "expected a width and a height, such as 1600x900"};
    }
    return {static_cast<int>(Token{text.substr(0, cross), origin}.integer("the width", 320, largestSide)),
            static_cast<int>(Token{text.substr(cross + 1), origin}.integer("the height", 200, largestSide))};
}

void goToMoment(Session& session, const Arguments& arguments) {
    const Setup& setup = session.playback().setup();
    if (!arguments.stop.empty()) {
        goToStop(session, Arguments::optionValue("--stop", arguments.stop));
    } else if (!arguments.at.empty()) {
        session.runUntil(setup.timeOf(Duration::parse({arguments.at, Origin::named("--at " + arguments.at)},
                                                      "the moment")),
                         Session::Halt::Never);
    } else if (const std::optional<Duration> limit = arguments.limit()) {
        session.runUntil(setup.timeOf(*limit), Session::Halt::Never);
    } else if (session.log() != nullptr) {
        session.runUntil(never, Session::Halt::Never);
    } else {
        session.runUntil(patienceOf(session), Session::Halt::AfterPause);
    }
}

} // namespace

int renderCommand(const Arguments& arguments) {
    Opened opened = arguments.open();
    Scenario scenario{opened.scenario};
    const Lesson& lesson = scenario.lesson();
    const std::optional<Pane> pane = paneOf(arguments);
    Session::View view = arguments.at.empty() && arguments.variant.empty() && arguments.stop.empty() &&
                                 !pane && !opened.solution && !opened.recorded
                             ? Session::viewOf(lesson)
                             : Session::View::Run;
    if (arguments.compare || arguments.sweep) {
        view = arguments.compare ? Session::View::Compare : Session::View::Sweep;
    }
    const bool comparing = view != Session::View::Run;
    const Assignments overrides = comparing ? arguments.settings() : arguments.assignments(lesson);
    const std::size_t round =
        arguments.round.empty() ? 0 : &arguments.chosenRound(lesson) - lesson.rounds.data();
    const PictureFormat format = formatOf(arguments);
    const QSize size = sizeOf(arguments.size);
    OutputFile output{arguments.output, arguments.file};

    Application::doWithoutDisplay();
    const Application application{arguments.chosenLanguage().value_or(Language::English),
                                  arguments.wantsDark().value_or(false)};
    Session session{std::move(scenario), overrides, opened.recorded};
    if (session.log() != nullptr &&
        (arguments.handout || (pane && pane != Pane::Threads && pane != Pane::TimeToSafepoint))) {
        throw BadInput{Origin::named(arguments.file),
                       "a log has no handout, and only the panes threads and time-to-safepoint"};
    }
    session.setCompareLimit(arguments.limit());
    session.setRound(round);
    if (session.view() != view) {
        session.setView(view);
    }
    if (opened.solution) {
        opened.solution->settings = opened.solution->settings + overrides;
        session.retrace(*opened.solution);
    }
    if (arguments.handout) {
        writeHandout(session, size, output.device(), [](std::size_t page, std::size_t most) {
            std::println(stderr, "page {} of {}", page, most);
        });
        output.commit();
        return 0;
    }
    if (opened.solution && arguments.at.empty() && arguments.stop.empty()) {
        session.runUntil(patienceOf(session), Session::Halt::Never);
    } else if (!comparing) {
        goToMoment(session, arguments);
    }
    Preferences preferences;
    MainWindow window{session, preferences};
    if (arguments.presenter) {
        window.present(true, size);
    }
    window.compareView().finish();
    if (session.lesson().challenge) {
        awaitBackground(); // for the verdict
        QCoreApplication::processEvents();
    }
    if (comparing && window.compareView().result() == nullptr) {
        throw BadInput{Origin::named(arguments.file), window.compareView().error().toStdString()};
    }
    if (pane) {
        RunView alone{session, preferences};
        alone.arrange({{*pane}, pane});
        alone.findChild<QWidget*>("diagnosisBar")->hide();
        writePicture(alone, size, format, output.device());
    } else {
        writePicture(window, size, format, output.device());
    }
    output.commit();
    return 0;
}

} // namespace stillpoint
