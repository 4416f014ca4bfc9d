#pragma once

#include "core/code/program.hpp"
#include "sim/scenario/lesson.hpp"

namespace stillpoint {

/// A scenario with every setting and parameter decided: all that a run needs.
struct Setup {
    std::shared_ptr<const Program> program;
    Settings settings;
    std::vector<Parameter> parameters;

    [[nodiscard]] Time timeOf(Duration duration) const { return duration.in(settings.clock, settings.tick); }
};

/// A scenario file. Everything here throws BadInput for a user's mistake.
class Scenario {
public:
    static constexpr std::int64_t formatVersion = 1;

    /// Checks it whole: under its own settings, and those of each variant, round and expectation.
    Scenario(std::string_view text, const std::string& fileName);
    /// A file, or failing that the bundled lesson of that name.
    static Scenario open(const std::string& pathOrLesson);

    [[nodiscard]] const Lesson& lesson() const { return lesson_; }
    [[nodiscard]] Setup setUp(const Assignments& overrides = {}) const;

private:
    void checkStops(const Program& program) const;

    Json json_;
    Lesson lesson_;
};

struct BundledLesson {
    std::string_view name;
    std::string_view text;

    [[nodiscard]] Text title() const;
};

/// In teaching order. The first is what the window opens with.
[[nodiscard]] const std::vector<BundledLesson>& bundledLessons();

} // namespace stillpoint
