// What turns a scenario into a lesson: its words, controls, stops and expectations.
#pragma once

#include "sim/scenario/settings.hpp"

namespace stillpoint {

enum class Language : std::uint8_t { English, Chinese };

/// Text in both languages. Where the file gives one, it serves for both.
struct Text {
    std::string english;
    std::string chinese;

    static Text plain(const std::string& text) { return {text, text}; }
    [[nodiscard]] const std::string& in(Language language) const {
        return language == Language::Chinese ? chinese : english;
    }
    [[nodiscard]] bool empty() const { return english.empty(); }
};

struct Parameter {
    std::string name;
    Text label;
    Token value;
    std::vector<std::string> choices;
    std::optional<std::pair<std::int64_t, std::int64_t>> range;
};

/// A named set of settings and parameters: a variant, or a round of a comparison.
struct Variant {
    std::string name;
    Text title;
    Text caption;
    Assignments assignments;
};

enum class Anchor : std::uint8_t {
    Start,
    Requested,
    Waiting,
    Missed,
    Traps,
    Stopped,
    Reached,
    Held,
    Phase,
    Moved,
    Released,
    End
};

/// A caption for the first event that matches.
struct Stop {
    Anchor anchor = Anchor::Start;
    Phase phase = Phase::Roots;
    std::int64_t pause = 1;
    Ticks after = 0; ///< for Waiting: how long the wait has lasted
    std::optional<Token> thread;
    std::optional<Token> object;
    Text caption;
    Text question;
};

enum class Measure : std::uint8_t {
    Safepoints,
    YoungCollections,
    FullCollections,
    Reaching,
    MedianWait,
    Polls,
    Signals,
    Misses
};

inline constexpr std::array<Choice<Measure>, 8> measureNames{{
    {"safepoints", Measure::Safepoints},
    {"youngCollections", Measure::YoungCollections},
    {"fullCollections", Measure::FullCollections},
    {"reaching", Measure::Reaching},
    {"medianWait", Measure::MedianWait},
    {"polls", Measure::Polls},
    {"signals", Measure::Signals},
    {"misses", Measure::Misses},
}};

template <class Value> struct Expected {
    Value value;
    Origin origin;
};

struct Bounds {
    Measure measure = Measure::Safepoints;
    std::int64_t least = 0;
    std::int64_t most = never;
};

/// One run to make, and what must be true of it.
struct Expectation {
    Origin origin;
    Assignments assignments;
    std::optional<Duration> duration;
    std::optional<Expected<Outcome>> outcome;
    std::optional<Expected<std::string>> straggler;
    std::optional<Expected<std::vector<std::string>>> survivors;
    std::optional<Expected<std::vector<std::string>>> output;
    std::vector<Expected<Bounds>> bounds;
};

enum class Pane : std::uint8_t { Threads, TimeToSafepoint, Code, Roots, Heap, Compare };

struct Lesson {
    /// Throws BadInput.
    static Lesson read(const Json& scenario);

    Text title;
    std::vector<Parameter> parameters;
    std::vector<Variant> variants;
    std::vector<Variant> rounds;
    std::vector<Stop> stops;
    std::vector<Expectation> expectations;
    std::vector<Pane> panes;       ///< empty for all but Compare
    std::vector<ClockKind> clocks; ///< empty for both

    [[nodiscard]] bool shows(Pane pane) const;
    [[nodiscard]] bool suits(ClockKind clock) const;
};

} // namespace stillpoint
