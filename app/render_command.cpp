#include "app/application.hpp"
#include "app/commands.hpp"
#include "app/output_file.hpp"
#include "ui/compare/compare_view.hpp"
#include "ui/main_window.hpp"
#include "ui/picture.hpp"

#include <QLoggingCategory>

#include <filesystem>

namespace stillpoint {
namespace {

constexpr std::array<Choice<PictureFormat>, 3> formatNames{
    {{".png", PictureFormat::Png}, {".svg", PictureFormat::Svg}, {".pdf", PictureFormat::Pdf}}};
constexpr int largestSide = 8000;

PictureFormat formatOf(const std::string& path) {
    const std::string extension = std::filesystem::path{path}.extension().string();
    const auto* format =
        std::ranges::find_if(formatNames, [&](const auto& known) { return sameWord(known.name, extension); });
    if (format == formatNames.end()) {
        throw BadInput{Origin::named(path), "the picture's name must end in .png, .svg or .pdf"};
    }
    return format->value;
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
    if (!arguments.at.empty()) {
        session.runUntil(setup.timeOf(Duration::parse({arguments.at, Origin::named("--at " + arguments.at)},
                                                      "the moment")),
                         Session::Halt::Never);
    } else if (const std::optional<Duration> limit = arguments.limit()) {
        session.runUntil(setup.timeOf(*limit), Session::Halt::Never);
    } else {
        session.runUntil(setup.settings.clock == ClockKind::Live ? 10 * second : 100'000,
                         Session::Halt::AfterPause);
    }
}

} // namespace

int renderCommand(const Arguments& arguments) {
    Scenario scenario = Scenario::open(arguments.file);
    const Lesson& lesson = scenario.lesson();
    Session::View view =
        arguments.at.empty() && arguments.variant.empty() ? Session::viewOf(lesson) : Session::View::Run;
    if (arguments.compare || arguments.sweep) {
        view = arguments.compare ? Session::View::Compare : Session::View::Sweep;
    }
    const bool comparing = view != Session::View::Run;
    const Assignments overrides = comparing ? arguments.settings() : arguments.assignments(lesson);
    const std::size_t round =
        arguments.round.empty() ? 0 : &arguments.chosenRound(lesson) - lesson.rounds.data();
    const PictureFormat format = formatOf(arguments.output);
    const QSize size = sizeOf(arguments.size);
    OutputFile output{arguments.output, arguments.file};

    // With no desktop, Qt warns about one thing or another that a picture does not need.
    QLoggingCategory::setFilterRules("*.warning=false");
    qputenv("QT_QPA_PLATFORM", "offscreen");
    const Application application{arguments.chosenLanguage().value_or(Language::English)};
    Session session{std::move(scenario), overrides};
    session.setCompareLimit(arguments.limit());
    session.setRound(round);
    if (session.view() != view) {
        session.setView(view);
    }
    if (!comparing) {
        goToMoment(session, arguments);
    }
    MainWindow window{session};
    window.compareView().finish();
    if (comparing && window.compareView().result() == nullptr) {
        throw BadInput{Origin::named(arguments.file), window.compareView().error().toStdString()};
    }
    writePicture(window, size, format, output.device());
    output.commit();
    return 0;
}

} // namespace stillpoint
