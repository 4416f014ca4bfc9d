#include "sim/scenario/scenario.hpp"

#include "sim/scenario/dealing.hpp"
#include "sim/scenario/files.hpp"
#include "sim/scenario/parameters.hpp"
#include "sim/scenario/program_reader.hpp"

#include <filesystem>
#include <ranges>

namespace stillpoint {
namespace {

constexpr std::size_t largestFile = std::size_t{8} << 20;

void checkKeys(const Json& json) {
    if (json.find("java") != nullptr) {
        json.expectKeys("a Java scenario",
                        {"version", "title", "vm", "java", "args", "flags", "entry", "classPath", "encoding",
                         "params", "variants", "rounds", "stops", "panes", "clocks", "expect", "challenge"});
        return;
    }
    json.expectKeys("a scenario",
                    {"version",     "title", "vm",      "classes", "objects",   "statics",  "globalHandles",
                     "weakHandles", "roots", "methods", "threads", "params",    "variants", "rounds",
                     "stops",       "panes", "clocks",  "expect",  "challenge", "worksheet"});
}

} // namespace

Scenario::Scenario(ScenarioText source, const Scenario* earlier)
    : source_{std::move(source)}, json_{Json::parse(source_.text, source_.name)} {
    static_cast<void>(json_.object("a scenario"));
    if (const Json* solution = json_.find("solution")) {
        solution->key.reject(
            "this is a solution, not a scenario; open it in the window, or give it to run, render or grade");
    }
    // First, because a newer file is likely to have keys that we do not know.
    if (const std::int64_t version = json_.integerAt("version", 1, never, formatVersion);
        version > formatVersion) {
        json_.find("version")->reject(std::format(
            "this file has format version {}, and this Stillpoint reads up to {}; use a newer one", version,
            formatVersion));
    }
    checkKeys(json_);
    if (json_.find("java") != nullptr && source_.java) {
        java_ = earlier != nullptr && earlier->java_ && earlier->source_.java == source_.java
                    ? earlier->java_
                    : std::make_shared<JavaFiles>(*source_.java);
    } else if (json_.find("java") != nullptr) {
        const JavaSource program = readJavaSource(
            json_, source_.name,
            !source_.isFile && std::ranges::contains(bundledLessons(), source_.name, &BundledLesson::name));
        java_ = earlier != nullptr && earlier->java_ && earlier->java_->isCurrent(program)
                    ? earlier->java_
                    : std::make_shared<JavaFiles>(program);
    }
    lesson_ = Lesson::read(json_);
    if (lesson_.title.empty()) {
        lesson_.title = Text::plain(std::filesystem::path{source_.name}.stem().string());
    }

    checkStops(*setUp().program);
    for (const auto* variants : {&lesson_.variants, &lesson_.rounds}) {
        for (const Variant& variant : *variants) {
            static_cast<void>(setUp(variant.assignments));
        }
    }
    const auto check = [this](const Expectation& expectation) {
        static_cast<void>(setUp(expectation.assignments));
    };
    std::ranges::for_each(lesson_.expectations, check);
    if (lesson_.challenge) {
        std::ranges::for_each(lesson_.challenge->goal, check);
    }
}

ScenarioText ScenarioText::read(const std::string& pathOrLesson, const JavaOptions& java) {
    std::error_code error;
    const std::filesystem::file_status status = std::filesystem::status(pathOrLesson, error);
    const std::filesystem::path path{pathOrLesson};
    const bool isClassName = !java.classPath.empty() && !std::filesystem::is_regular_file(status);
    const std::string extension = path.extension().string();
    const bool isProgram = isJavaFile(pathOrLesson);
    if (!isProgram && !isClassName && (sameWord(extension, ".java") || sameWord(extension, ".class"))) {
        throw BadInput{Origin::named(pathOrLesson),
                       "Java wants .java and .class in lower case; rename the file"};
    }
    if (isClassName || (isProgram && std::filesystem::exists(status))) {
        return {scenarioFor(path.filename().string(), java), pathOrLesson};
    }
    if (java != JavaOptions{} && !isProgram) {
        throw BadInput{Origin::named(pathOrLesson),
                       R"(a scenario gives its own "classPath", "encoding", "entry" and "args"; )"
                       "on the command line, they go with a .java or .class file"};
    }
    const auto lesson = std::ranges::find(bundledLessons(), pathOrLesson, &BundledLesson::name);
    if (lesson != bundledLessons().end() && !std::filesystem::is_regular_file(status)) {
        return {std::string{lesson->text}, pathOrLesson};
    }
    if (status.type() == std::filesystem::file_type::not_found) {
        throw BadInput{Origin::named(pathOrLesson),
                       "no such file, and no such lesson" + suggest(pathOrLesson, namesOf(bundledLessons()))};
    }
    return {readFile(pathOrLesson, "a scenario", largestFile), pathOrLesson, true};
}

Json Scenario::filledIn(const Assignments& overrides) const {
    const Parameters parameters{lesson_.parameters, overrides};
    Json filled = json_;
    for (Json& part : filled.items) {
        for (const char* key : {"vm", "classes", "objects", "statics", "globalHandles", "weakHandles",
                                "roots", "methods", "threads", "args", "flags", "entry"}) {
            if (sameWord(part.key.text, key)) {
                parameters.fillIn(part);
            }
        }
    }
    return filled;
}

Setup Scenario::setUp(const Assignments& overrides) const {
    const Json filled = filledIn(overrides);
    Assignments assignments = readAssignments(filled.objectAt("vm")) + readJavaFlags(filled).settings;
    assignments.append_range(overrides | std::views::filter([](const Assignment& assignment) {
                                 return isSetting(assignment.key.text);
                             }));
    Settings settings = java_ ? javaSettings(assignments) : Settings{assignments};
    const auto program = std::make_shared<Program>(java_ ? readJavaProgram(filled, *java_, settings)
                                                         : readProgram(filled, settings));
    checkPollEdits(*program, settings);
    if (settings.vm.skipTo && !java_) {
        json_.reject("skipTo is for Java programs; in a script, set a breakpoint or go to a pause");
    }
    if (settings.deal != 0 && !java_) {
        dealReferences(*program, settings.deal, !settings.vm.collector.traits().traces);
    }
    return {program, settings, Parameters{lesson_.parameters, overrides}.all()};
}

std::vector<std::string> Scenario::warnings() const {
    return java_ ? readJavaFlags(filledIn({})).warnings : std::vector<std::string>{};
}

std::vector<std::string> Scenario::unmodelledFlags() const {
    std::vector<std::string> flags = readJavaFlags(filledIn({})).unmodelled;
    flags.append_range(source_.unmodelledFlags);
    return flags;
}

void Scenario::checkStops(const Program& program) const {
    for (const Stop& stop : lesson_.stops) {
        if (stop.thread && !program.java) {
            static_cast<void>(stop.thread->among("thread", program.threads));
        }
        if (stop.object && !std::ranges::contains(program.texts, stop.object->text)) {
            stop.object->reject(std::format("unknown object \"{}\"{}", stop.object->text,
                                            suggest(stop.object->text, program.texts)));
        }
    }
}

Lesson BundledLesson::read() const {
    return Lesson::read(Json::parse(text, std::string{name}));
}

const std::vector<BundledLesson>& bundledLessons() {
    static const std::vector<BundledLesson> lessons = [] {
        std::vector<BundledLesson> files{
#include "lessons.inc"
        };
        // A file's name starts with its place in the course: "02-first-safepoint".
        for (BundledLesson& file : files) {
            file.name.remove_prefix(file.name.find('-') + 1);
        }
        return files;
    }();
    return lessons;
}

} // namespace stillpoint
