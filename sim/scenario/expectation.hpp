// What must be true of a run: a lesson's expectation, or a part of a challenge's goal.
#pragma once

#include "core/event/counters.hpp"
#include "sim/scenario/settings.hpp"
#include "sim/scenario/text.hpp"

#include <variant>

namespace stillpoint {

struct Lesson;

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
    MapBytes,
};

inline constexpr std::array<Choice<Measure>, 21> measureNames{{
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
    {"worstWait", Measure::WorstWait},
    {"promoted", Measure::Promoted},
    {"mapBytes", Measure::MapBytes},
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
    Text label; ///< for a challenge's goal
    Assignments assignments;
    std::optional<Duration> duration;
    std::optional<Expected<Outcome>> outcome;
    std::vector<Expected<std::pair<Fact, std::vector<std::string>>>> facts;
    std::vector<Expected<Bounds>> bounds;
};

[[nodiscard]] Expectation readExpectation(const Json& json, const Lesson& lesson);

} // namespace stillpoint
