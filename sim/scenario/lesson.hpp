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
    std::vector<Text> choiceLabels;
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
    End,
    // These need not be within a pause.
    Native,
    Vm,
    Blocked,
    Stalled,
    Queued,
    Dropped,
    Deferred,
    Compiled,
    Replaced,
    Deoptimized,
    Biased,
    Revoked,
    Cleared,
    Stale,
    Marked,
    Scanned,
    Freed,
    Promoted,
    Preserved,
    PromotionFailed,
    BoundaryMoved,
    Fragmented,
    FalseRoot,
    Logged,
    Cascade,
    Reference,
    Finalizable,
    Unloaded,
    Collected,
    Returned,
    Printed,
    Allocated,
    Stored,
};

enum class Pane : std::uint8_t {
    TimeToSafepoint,
    Heap,
    // These share the top.
    Threads,
    Collector,
    Object,
    RootKinds,
    // The Code pane's three views.
    Code,
    Instructions,
    MachineCode,
    // These share one place.
    Roots,
    States,
    Operations,
    Profile,
    Tiers,
    // These take the whole window.
    Compare,
    Sweep,
};

/// A caption for the first event that matches.
struct Stop {
    Anchor anchor = Anchor::Start;
    Phase phase = Phase::Roots;
    std::optional<std::int64_t> pause; ///< without it, the first; or for a phase or a move, any
    std::int64_t nth = 1;              ///< which of the events that match
    Ticks after = 0;                   ///< for Waiting: how long the wait has lasted
    std::optional<Token> thread;
    std::optional<Token> object;
    Text claim; ///< what is often said, for the caption or a later one to answer
    Text caption;
    Text question;
    Text toTry;
    std::vector<Pane> panes; ///< to bring forward
};

enum class Measure : std::uint8_t {
    Safepoints,
    Handshakes,
    YoungCollections,
    FullCollections,
    Reaching,
    MedianWait,
    Held,
    Duration,
    Polls,
    Signals,
    Misses,
    Dropped,
    Deferred,
    Replacements,
    Deoptimizations,
    Paused,
    Kept,
    Threshold,
    WorstWait,
    Promoted,
};

inline constexpr std::array<Choice<Measure>, 20> measureNames{{
    {"worstWait", Measure::WorstWait},
    {"promoted", Measure::Promoted},
    {"safepoints", Measure::Safepoints},
    {"handshakes", Measure::Handshakes},
    {"youngCollections", Measure::YoungCollections},
    {"fullCollections", Measure::FullCollections},
    {"reaching", Measure::Reaching},
    {"medianWait", Measure::MedianWait},
    {"held", Measure::Held},
    {"duration", Measure::Duration},
    {"polls", Measure::Polls},
    {"signals", Measure::Signals},
    {"misses", Measure::Misses},
    {"dropped", Measure::Dropped},
    {"deferred", Measure::Deferred},
    {"replacements", Measure::Replacements},
    {"deoptimizations", Measure::Deoptimizations},
    {"paused", Measure::Paused},
    {"kept", Measure::Kept},
    {"threshold", Measure::Threshold},
}};

/// What an expectation can say in words: one name, or a list of them.
enum class Fact : std::uint8_t {
    Straggler,
    Reason,
    Hottest,
    Blamed,
    WeakHypothesis,
    StrongHypothesis,
    Survivors,
    Output,
    Operations
};

inline constexpr std::array<Choice<Fact>, 9> factNames{{
    {"straggler", Fact::Straggler},
    {"reason", Fact::Reason},
    {"hottest", Fact::Hottest},
    {"blamed", Fact::Blamed},
    {"weakHypothesis", Fact::WeakHypothesis},
    {"strongHypothesis", Fact::StrongHypothesis},
    {"survivors", Fact::Survivors},
    {"output", Fact::Output},
    {"operations", Fact::Operations},
}};

constexpr bool isList(Fact fact) {
    return fact >= Fact::Survivors;
}

template <class Value> struct Expected {
    Value value;
    Origin origin;
};

struct Bounds {
    std::variant<Measure, Counter> measure;
    std::int64_t least = 0;
    std::int64_t most = never;
};

/// One run to make, and what must be true of it.
struct Expectation {
    Origin origin;
    Assignments assignments;
    std::optional<Duration> duration;
    std::optional<Expected<Outcome>> outcome;
    std::vector<Expected<std::pair<Fact, std::vector<std::string>>>> facts;
    std::vector<Expected<Bounds>> bounds;
};

inline constexpr std::array<Choice<Pane>, 16> paneNames{{
    {"threads", Pane::Threads},
    {"time-to-safepoint", Pane::TimeToSafepoint},
    {"code", Pane::Code},
    {"roots", Pane::Roots},
    {"heap", Pane::Heap},
    {"instructions", Pane::Instructions},
    {"machine-code", Pane::MachineCode},
    {"states", Pane::States},
    {"operations", Pane::Operations},
    {"profile", Pane::Profile},
    {"tiers", Pane::Tiers},
    {"collector", Pane::Collector},
    {"object", Pane::Object},
    {"root-kinds", Pane::RootKinds},
    {"compare", Pane::Compare},
    {"sweep", Pane::Sweep},
}};

struct Lesson {
    /// Throws BadInput.
    static Lesson read(const Json& scenario);

    Text title;
    std::vector<Parameter> parameters;
    std::vector<Variant> variants;
    std::vector<Variant> rounds;
    std::vector<Stop> stops;
    std::vector<Expectation> expectations;
    std::vector<Pane> panes;       ///< empty for all that show one run
    std::vector<ClockKind> clocks; ///< empty for both

    /// The first that it lists from `first` to `last`. With no pane of a run listed, all are shown.
    [[nodiscard]] std::optional<Pane> showsOneOf(Pane first, Pane last) const;
    [[nodiscard]] bool shows(Pane pane) const { return showsOneOf(pane, pane).has_value(); }
    [[nodiscard]] bool suits(ClockKind clock) const;
};

} // namespace stillpoint
