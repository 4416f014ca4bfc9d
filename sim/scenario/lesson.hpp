// What turns a scenario into a lesson: its words, controls, stops and expectations.
#pragma once

#include "sim/scenario/expectation.hpp"

namespace stillpoint {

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
    // The Code pane's views.
    Code,
    Bytecode,
    Instructions,
    MachineCode,
    // These share one place.
    Roots,
    States,
    Operations,
    Profile,
    Tiers,
    Output,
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

inline constexpr std::array<Choice<Pane>, 18> paneNames{{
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
    {"output", Pane::Output},
    {"bytecode", Pane::Bytecode},
    {"collector", Pane::Collector},
    {"object", Pane::Object},
    {"root-kinds", Pane::RootKinds},
    {"compare", Pane::Compare},
    {"sweep", Pane::Sweep},
}};

/// A goal, and the means that a student may use to reach it.
struct Challenge {
    Text task;
    Text hint;
    bool maySchedule = false;
    bool mayCollect = false;
    std::vector<std::string> mayChange; ///< settings and parameters
    std::int64_t mostMoves = never;
    std::vector<Expectation> goal;
};

struct WorksheetPlan {
    /// With it, each student's references are dealt from this and their name. Without, all get the heap as written.
    std::optional<std::int64_t> seed;
};

struct Lesson {
    /// Throws BadInput.
    static Lesson read(const Json& scenario);

    Text title;
    std::vector<Parameter> parameters;
    std::vector<Variant> variants;
    std::vector<Variant> rounds;
    std::vector<Stop> stops;
    std::vector<Expectation> expectations;
    std::optional<Challenge> challenge;
    std::optional<WorksheetPlan> worksheet;
    std::vector<Pane> panes;       ///< empty for all that show one run
    std::vector<ClockKind> clocks; ///< empty for both

    /// The first that it lists from `first` to `last`. With no pane of a run listed, all are shown.
    [[nodiscard]] std::optional<Pane> showsOneOf(Pane first, Pane last) const;
    [[nodiscard]] bool shows(Pane pane) const { return showsOneOf(pane, pane).has_value(); }
    [[nodiscard]] bool suits(ClockKind clock) const;
};

} // namespace stillpoint
