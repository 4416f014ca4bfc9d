#include "sim/scenario/scenario.hpp"

#include "sim/scenario/dealing.hpp"
#include "sim/scenario/parameters.hpp"
#include "sim/scenario/program_reader.hpp"

#include <filesystem>
#include <fstream>
#include <ranges>

namespace stillpoint {
namespace {

constexpr std::size_t largestFile = std::size_t{8} << 20;

std::string readFile(const std::string& path) {
    const Origin origin = Origin::named(path);
    std::ifstream file{path, std::ios::binary};
    std::string text;
    std::array<char, 65536> chunk{};
    while (text.size() <= largestFile && (file.read(chunk.data(), chunk.size()) || file.gcount() > 0)) {
        text.append(chunk.data(), file.gcount());
    }
    if (text.size() > largestFile) {
        throw BadInput{origin, std::format("a scenario may be {} at most", formatBytes(largestFile))};
    }
    if (!file.eof()) {
        throw BadInput{origin, std::format("cannot read it: {}", std::generic_category().message(errno))};
    }
    return text;
}

} // namespace

Scenario::Scenario(ScenarioText source)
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
    if (const Json* java = json_.find("java")) {
        java->key.reject("this version does not run Java programs; describe the program under \"threads\"");
    }
    json_.expectKeys("a scenario",
                     {"version",     "title", "vm",      "classes", "objects",   "statics",  "globalHandles",
                      "weakHandles", "roots", "methods", "threads", "params",    "variants", "rounds",
                      "stops",       "panes", "clocks",  "expect",  "challenge", "worksheet"});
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

ScenarioText ScenarioText::read(const std::string& pathOrLesson) {
    std::error_code error;
    const std::filesystem::file_status status = std::filesystem::status(pathOrLesson, error);
    const auto lesson = std::ranges::find(bundledLessons(), pathOrLesson, &BundledLesson::name);
    if (lesson != bundledLessons().end() && !std::filesystem::is_regular_file(status)) {
        return {std::string{lesson->text}, pathOrLesson};
    }
    if (status.type() == std::filesystem::file_type::not_found) {
        throw BadInput{Origin::named(pathOrLesson),
                       "no such file, and no such lesson" + suggest(pathOrLesson, namesOf(bundledLessons()))};
    }
    if (pathOrLesson.ends_with(".java") || pathOrLesson.ends_with(".class")) {
        throw BadInput{Origin::named(pathOrLesson),
                       "this version does not run Java programs; give it a JSON scenario"};
    }
    return {readFile(pathOrLesson), pathOrLesson, true};
}

Setup Scenario::setUp(const Assignments& overrides) const {
    const Parameters parameters{lesson_.parameters, overrides};
    Json filled = json_;
    for (Json& part : filled.items) {
        for (const char* key : {"vm", "classes", "objects", "statics", "globalHandles", "weakHandles",
                                "roots", "methods", "threads"}) {
            if (sameWord(part.key.text, key)) {
                parameters.fillIn(part);
            }
        }
    }
    Assignments assignments = readAssignments(filled.objectAt("vm"));
    assignments.append_range(overrides | std::views::filter([](const Assignment& assignment) {
                                 return isSetting(assignment.key.text);
                             }));
    const Settings settings{assignments};
    const auto program = std::make_shared<Program>(readProgram(filled, settings));
    if (settings.deal != 0) {
        dealReferences(*program, settings.deal, !settings.vm.collector.traits().traces);
    }
    return {program, settings, parameters.all()};
}

void Scenario::checkStops(const Program& program) const {
    for (const Stop& stop : lesson_.stops) {
        if (stop.thread) {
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
