#include "app/commands.hpp"
#include "app/flag_arguments.hpp"
#include "core/platform/check.hpp"
#include "sim/scenario/words.hpp"

#include <CLI/CLI.hpp>

#include <iostream>
#include <print>
#include <ranges>

namespace stillpoint {
namespace {

constexpr const char* anyFile = "A scenario, a .java or .class file, a recording, or the name of a lesson";

void addRepeatable(CLI::App& command, const std::string& name, std::vector<std::string>& values,
                   const std::string& form, const std::string& help) {
    command.add_option(name, values, help)->type_name(form)->allow_extra_args(false);
}

void addSet(CLI::App& command, Arguments& arguments) {
    addRepeatable(command, "--set", arguments.set, "KEY=VALUE",
                  "Change a setting or a parameter; `settings` lists the former");
    command.footer("It takes java's flags too, such as -Xmx20m, -XX:SurvivorRatio=8 and -Xlog:gc,safepoint.");
}

void addJava(CLI::App& command, JavaOptions& java) {
    command
        .add_option("ARGS", java.arguments,
                    "A Java program's arguments; put -- before them if any starts with -")
        ->type_name("");
    command.add_option("--class-path", java.classPath, "Or -cp: the folders and jars that hold its classes")
        ->type_name("A:B");
    command.add_option("--encoding", java.encoding, "Or -encoding: that of its source; UTF-8 by default")
        ->type_name("NAME");
    command.add_option("--entry", java.entry, "The method to call; main by default")->type_name("NAME");
}

void addDuration(CLI::App& command, Arguments& arguments) {
    command
        .add_option("--for", arguments.duration, "Stop the program after so many ticks, or a time such as 2s")
        ->type_name("DURATION");
}

CLI::App& addScenarioCommand(CLI::App& app, const std::string& name, const std::string& help,
                             Arguments& arguments) {
    CLI::App& command = *app.add_subcommand(name, help);
    command
        .add_option("FILE", arguments.file,
                    name == "explore" ? "A scenario, a .java or .class file, or the name of a lesson"
                                      : anyFile)
        ->required()
        ->type_name("");
    addJava(command, arguments.java);
    addSet(command, arguments);
    command.add_option("--round", arguments.round, "Use this one of the scenario's rounds")
        ->type_name("NAME");
    if (name == "compare" || name == "sweep") {
        command
            .add_option("--repeats", arguments.repeats,
                        "How often to measure each variant under the live clock; 5 by default")
            ->type_name("N");
    } else {
        command.add_option("--variant", arguments.variant, "Use this one of the scenario's variants")
            ->type_name("NAME");
    }
    if (name != "render" && name != "explore") {
        command.add_option("--report", arguments.report, "Write the results as JSON")->type_name("PATH");
    }
    addDuration(command, arguments);
    return command;
}

CLI::App& addExplore(CLI::App& app, Arguments& arguments) {
    CLI::App& command =
        addScenarioCommand(app, "explore", "Search a scenario's schedules for one that fails", arguments);
    command
        .add_option("--switches", arguments.switches,
                    "Try every schedule with up to so many forced context switches; 3 by default")
        ->type_name("N");
    command.add_option("--random", arguments.random, "Then so many at random, with more; 2000 by default")
        ->type_name("N");
    command.add_option("--within", arguments.within, "Give up after so long; 10s by default")
        ->type_name("TIME");
    command
        .add_option("-o,--output", arguments.output,
                    "Where to save a failing schedule; by default, NAME-schedule.json")
        ->type_name("PATH");
    return command;
}

CLI::App& addWorksheet(CLI::App& app, Arguments& arguments) {
    CLI::App& command = *app.add_subcommand(
        "worksheet", "Print a collection to trace by hand, for each student, and its key");
    command.add_option("FILE", arguments.file, "A scenario, or the name of a lesson")
        ->required()
        ->type_name("");
    command
        .add_option("-o,--output", arguments.output, "A .pdf file; the key goes beside it, in NAME-key.pdf")
        ->required()
        ->type_name("PATH");
    command.add_option("--students", arguments.roster, "A text file with a name on each line")
        ->type_name("PATH");
    addRepeatable(command, "--student", arguments.students, "NAME", "One student");
    command.add_option("--count", arguments.count, "So many students, whose names are 1, 2 and so on")
        ->type_name("N");
    command.add_option("--lang", arguments.language, "The language; English by default")->type_name("en|zh");
    return command;
}

CLI::App& addGrade(CLI::App& app, Arguments& arguments) {
    CLI::App& command = *app.add_subcommand("grade", "Mark the solutions to a challenge or a worksheet");
    command.add_option("FILE", arguments.file, "The assignment: a scenario, or the name of a lesson")
        ->required()
        ->type_name("");
    command.add_option("FOLDER", arguments.paths, "The submissions, or one of them")
        ->required()
        ->expected(1)
        ->type_name("");
    command.add_option("--csv", arguments.output, "Write the marks for a spreadsheet")->type_name("PATH");
    command.add_option("--report", arguments.report, "Write the marks as JSON")->type_name("PATH");
    command.add_option("--within", arguments.within, "How long one submission may take; 10s by default")
        ->type_name("TIME");
    return command;
}

void addCsv(CLI::App& command, Arguments& arguments) {
    command
        .add_option("--csv", arguments.csv,
                    "Write NAME-safepoints.csv, NAME-arrivals.csv and NAME-collections.csv")
        ->type_name("NAME");
}

CLI::App& addLog(CLI::App& app, Arguments& arguments) {
    CLI::App& command = *app.add_subcommand("log", "Summarise the pauses in a real JVM's log");
    command.add_option("FILE", arguments.file, "A safepoint or GC log from JDK 7 to 25")
        ->required()
        ->type_name("");
    command.add_option("--report", arguments.report, "Write the pauses as JSON")->type_name("PATH");
    addCsv(command, arguments);
    return command;
}

int listLessons(const Arguments& /*arguments*/) {
    for (const BundledLesson& lesson : bundledLessons()) {
        std::println("{:<26}{}", lesson.name, lesson.read().title.english);
    }
    return 0;
}

int listSettings(const Arguments& /*arguments*/) {
    std::cout << describeSettings();
    return 0;
}

int dispatch(int argc, char** argv) {
    Arguments arguments;
    CLI::App app{
        "Shows how a JVM stops its threads and collects garbage. With no subcommand, opens the window.",
        "stillpoint"};
    app.set_version_flag("--version", "Stillpoint " STILLPOINT_VERSION);
    app.require_subcommand(0, 1);
    app.add_option("FILE", arguments.file, anyFile)->type_name("");
    addJava(app, arguments.java);
    addSet(app, arguments);
    app.add_option("--lang", arguments.language, "The window's language")->type_name("en|zh");

    app.add_option("--theme", arguments.theme, "The window's colours")->type_name("light|dark");
    CLI::App& run = addScenarioCommand(
        app, "run", "Run a scenario, print its output, and summarise on standard error", arguments);
    addCsv(run, arguments);
    run.add_option("--trace", arguments.trace, "Write Chrome trace JSON, for Perfetto")->type_name("PATH");
    run.add_option("--record", arguments.record, "Write a recording, which opens like a scenario")
        ->type_name("PATH");
    CLI::App& compare = addScenarioCommand(
        app, "compare", "Run variants in turn, and tabulate their waits and costs", arguments);
    addRepeatable(compare, "--vary", arguments.vary, "KEY=A,B,...",
                  "What to compare; by default the scenario's variants, or the four modes");
    addRepeatable(compare, "--with", arguments.with, "PATH",
                  "Instead, set one run beside this JVM's log or recording");
    compare.add_flag(
        "--hotspot", arguments.hotSpot,
        "Instead, set one run beside one on your own java, where the program has your full rights");
    compare.get_option("--vary")->excludes("--with", "--hotspot");

    CLI::App& sweep = addScenarioCommand(
        app, "sweep", "Tabulate the wait against the cost of polling more or less often", arguments);
    sweep
        .add_option("--every", arguments.every,
                    "The spacings to try, in instructions; 1,2,4 and so on to 128 by default")
        ->type_name("A,B,...");
    CLI::App& check = *app.add_subcommand("check", "Validate scenarios, and test their expectations");
    check.add_option("PATH", arguments.paths, "Scenarios, lessons or folders")->required()->type_name("");
    addSet(check, arguments);
    addDuration(check, arguments);

    CLI::App& render =
        addScenarioCommand(app, "render", "Draw the window into a file, with no display", arguments);
    render.add_option("-o,--output", arguments.output, "A .png, .svg or .pdf file")
        ->required()
        ->type_name("PATH");
    CLI::Option* at =
        render.add_option("--at", arguments.at, "The moment to draw; by default, the end of the first pause")
            ->type_name("TICK");
    render.add_option("--size", arguments.size, "In pixels; 1600x900 by default")->type_name("WxH");
    render.add_option("--lang", arguments.language, "The language; English by default")->type_name("en|zh");
    CLI::Option* compareView = render.add_flag("--compare", arguments.compare, "Draw the Compare view");
    CLI::Option* sweepView =
        render.add_flag("--sweep", arguments.sweep, "Draw the sweep of poll spacings")->excludes(compareView);
    render.add_option("--theme", arguments.theme, "The colours; light by default")->type_name("light|dark");
    CLI::Option* stop =
        render
            .add_option("--stop", arguments.stop, "Draw the moment of this one of the lesson's stops, from 1")
            ->type_name("N")
            ->excludes(at, compareView, sweepView);
    CLI::Option* pane = render.add_option("--pane", arguments.pane, "Draw only this pane")
                            ->type_name("NAME")
                            ->excludes(compareView, sweepView);
    CLI::Option* handout = render
                               .add_flag("--handout", arguments.handout,
                                         "Write a PDF with a page for each of the lesson's stops")
                               ->excludes(at, stop, pane);
    render.add_flag("--presenter", arguments.presenter, "Draw the window in presenter mode")
        ->excludes(handout);

    // Those with no function need Qt's widgets.
    const std::array<std::pair<const CLI::App*, Command>, 11> commands{{
        {&run, runCommand},
        {&compare, compareCommand},
        {&sweep, sweepCommand},
        {&check, nullptr},
        {&render, nullptr},
        {&addLog(app, arguments), logCommand},
        {&addExplore(app, arguments), exploreCommand},
        {&addWorksheet(app, arguments), nullptr},
        {&addGrade(app, arguments), nullptr},
        {app.add_subcommand("lessons", "List the bundled lessons"), listLessons},
        {app.add_subcommand("settings", "List the settings"), listSettings},
    }};

    // "stillpoint rnu a.json" looks like a file followed by its argument.
    const auto refuseUnknownCommand = [&] {
        if (app.get_subcommands().empty() && isName(arguments.file) && !arguments.java.arguments.empty() &&
            arguments.java.classPath.empty()) {
            auto names = commands |
                         std::views::transform([](const auto& one) { return one.first->get_name(); }) |
                         std::ranges::to<std::vector<std::string>>();
            throw BadInput{
                {}, std::format("unknown command \"{}\"{}", arguments.file, suggest(arguments.file, names))};
        }
    };

    std::vector<std::string> words{argv + 1, argv + argc};
    const std::vector<Token> flags = takeJavaFlags(words, app);
    try {
        std::ranges::reverse(words); // as CLI11 wants them
        app.parse(words);
    } catch (const CLI::ParseError& error) {
        refuseUnknownCommand();
        return app.exit(error) == 0 ? 0 : badInputStatus;
    }
    refuseUnknownCommand();
    const auto* chosen = std::ranges::find_if(commands, [](const auto& one) { return one.first->parsed(); });
    const std::string name = chosen != commands.end() ? chosen->first->get_name() : "";
    const Command command =
        name.empty() || chosen->second == nullptr ? commandWithWidgets(name, argv) : chosen->second;
    const JavaFlags read = readFlags(flags, app);
    arguments.flags = read.settings;
    arguments.unmodelledFlags = read.unmodelled;
    return command(arguments);
}

} // namespace
} // namespace stillpoint

int main(int argc, char** argv) {
    try {
        return stillpoint::dispatch(argc, argv);
    } catch (const stillpoint::BadInput& mistake) {
        std::cerr << mistake.what() << '\n';
        return stillpoint::badInputStatus;
    } catch (const std::system_error& refusal) { // the input asks for more than the system will give
        std::cerr << "stillpoint: " << refusal.what() << '\n';
        return stillpoint::badInputStatus;
    } catch (const std::exception& error) {
        stillpoint::brokenInvariant(error.what());
    }
}
