// What the engine's enumerations are called in scenarios and reports.
#pragma once

#include "core/safepoint/suspension.hpp"
#include "sim/scenario/quantities.hpp"

#include <array>

namespace stillpoint {

enum class Model : std::uint8_t { Jdk8, Jdk25 };

inline constexpr std::array<Choice<ClockKind>, 2> clockNames{
    {{"stepped", ClockKind::Stepped}, {"live", ClockKind::Live}}};
inline constexpr std::array<Choice<Model>, 2> modelNames{{{"jdk8", Model::Jdk8}, {"jdk25", Model::Jdk25}}};
inline constexpr std::array<Choice<Tier>, 3> tierNames{
    {{"interpreter", Tier::Interpreter}, {"c1", Tier::C1}, {"c2", Tier::C2}}};

inline constexpr std::array allModes{SuspensionMode::PollFlag, SuspensionMode::PollPage,
                                     SuspensionMode::Preempt, SuspensionMode::PreemptAnywhere};
inline constexpr std::array<Choice<SuspensionMode>, 6> modeNames{{
    {"poll-page", SuspensionMode::PollPage},
    {"poll-flag", SuspensionMode::PollFlag},
    {"preempt", SuspensionMode::Preempt},
    {"preempt-anywhere", SuspensionMode::PreemptAnywhere},
    {"voluntary", SuspensionMode::PollPage},
    {"preemptive", SuspensionMode::Preempt},
}};

inline constexpr std::array<Choice<CollectionKind>, 2> collectionNames{
    {{"young", CollectionKind::Young}, {"full", CollectionKind::Full}}};

inline constexpr std::array<Choice<Phase>, 7> phaseNames{{
    {"roots", Phase::Roots},
    {"cards", Phase::Cards},
    {"copy", Phase::Copy},
    {"mark", Phase::Mark},
    {"forward", Phase::Forward},
    {"adjust", Phase::Adjust},
    {"compact", Phase::Compact},
}};

inline constexpr std::array<Choice<Outcome>, 6> outcomeNames{{
    {"completed", Outcome::Completed},
    {"stopped", Outcome::Stopped},
    {"exception", Outcome::Exception},
    {"out-of-memory", Outcome::OutOfMemory},
    {"deadlock", Outcome::Deadlock},
    {"corrupted", Outcome::Corrupted},
}};

} // namespace stillpoint
