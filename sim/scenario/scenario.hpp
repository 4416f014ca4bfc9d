#pragma once

#include "core/code/program.hpp"
#include "core/vm/hand_store.hpp"
#include "sim/scenario/java_reader.hpp"
#include "sim/scenario/lesson.hpp"

namespace stillpoint {

/// Something that the user does to a stepped run, once the tick `at` is over.
struct Intervention {
    Steering how = Steering::Collect;
    ThreadId thread = vmThreadId;
    HandStore store;
    Time at = 0;
};

class StoredRun;

/// A scenario with every setting and parameter decided: all that a run needs.
struct Setup {
    std::shared_ptr<const Program> program;
    Settings settings;
    std::vector<Parameter> parameters;
    /// In order of time. Each Revise takes the next of the settings' revisions.
    std::vector<Intervention> interventions;
    /// If there is one, its events are played, and nothing is run.
    std::shared_ptr<const StoredRun> stored;

    [[nodiscard]] Time timeOf(Duration duration) const { return duration.in(settings.clock, settings.tick); }
};

/// A scenario's text, which may have any mistake in it.
struct ScenarioText {
    /// A file, or failing that the bundled lesson of that name. For a Java program, it is a scenario that
    /// names the program. Throws BadInput.
    static ScenarioText read(const std::string& pathOrLesson, const JavaOptions& java = {});

    std::string text;
    std::string name;
    bool isFile = false;
    /// From a recording: what stands for the files that it names.
    std::shared_ptr<const JavaSnapshot> java;
    /// From the command line: flags that only the real `java` has a use for.
    std::vector<std::string> unmodelledFlags;
};

/// A scenario file. Everything here throws BadInput for a user's mistake.
class Scenario {
public:
    static constexpr std::int64_t formatVersion = 1;

    /// Checks it whole: under its own settings, and those of each variant, round and expectation.
    /// If the `earlier` one has compiled the same Java program, that is not done again.
    explicit Scenario(ScenarioText source, const Scenario* earlier = nullptr);
    Scenario(std::string_view text, const std::string& fileName)
        : Scenario{ScenarioText{std::string{text}, fileName}} {}
    static Scenario open(const std::string& pathOrLesson, const JavaOptions& java = {}) {
        return Scenario{ScenarioText::read(pathOrLesson, java)};
    }

    [[nodiscard]] const ScenarioText& source() const { return source_; }

    [[nodiscard]] const Lesson& lesson() const { return lesson_; }
    [[nodiscard]] bool isJava() const { return java_ != nullptr; }
    /// Empty unless it runs a Java program that is in a file of the user's.
    [[nodiscard]] std::filesystem::path javaFile() const { return java_ ? java_->file() : ""; }
    /// Null unless it runs a Java program.
    [[nodiscard]] const JavaFiles* javaFiles() const { return java_.get(); }
    /// The program's entry and arguments.
    [[nodiscard]] JavaOptions launch(const Assignments& overrides) const {
        return readLaunch(filledIn(overrides));
    }
    [[nodiscard]] std::vector<std::string> unmodelledFlags() const;
    /// About those of its flags that we do not model.
    [[nodiscard]] std::vector<std::string> warnings() const;
    [[nodiscard]] Setup setUp(const Assignments& overrides = {}) const;

private:
    /// With the parameters' values in place of their names.
    [[nodiscard]] Json filledIn(const Assignments& overrides) const;
    void checkStops(const Program& program) const;

    ScenarioText source_;
    Json json_;
    Lesson lesson_;
    std::shared_ptr<JavaFiles> java_;
};

struct BundledLesson {
    std::string_view name;
    std::string_view text;

    [[nodiscard]] Lesson read() const;
};

/// In teaching order. The first is what the window opens with.
[[nodiscard]] const std::vector<BundledLesson>& bundledLessons();

} // namespace stillpoint
