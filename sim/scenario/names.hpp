// What the engine's enumerations are called in scenarios and reports.
#pragma once

#include "core/gc/collector_options.hpp"
#include "core/safepoint/suspension.hpp"
#include "sim/scenario/quantities.hpp"

#include <array>

namespace stillpoint {

enum class Model : std::uint8_t { Jdk8, Jdk25 };

inline constexpr std::array<Choice<ClockKind>, 2> clockNames{
    {{"stepped", ClockKind::Stepped}, {"live", ClockKind::Live}}};
inline constexpr std::array<Choice<Model>, 2> modelNames{{{"jdk8", Model::Jdk8}, {"jdk25", Model::Jdk25}}};
inline constexpr std::array<Choice<Tier>, 4> tierNames{
    {{"interpreter", Tier::Interpreter}, {"c1", Tier::C1}, {"c2", Tier::C2}, {"tiered", Tier::Tiered}}};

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

inline constexpr std::array<Choice<CollectorKind>, 6> collectorNames{{
    {"generational", CollectorKind::Generational},
    {"mark-sweep", CollectorKind::MarkSweep},
    {"mark-compact", CollectorKind::MarkCompact},
    {"copying", CollectorKind::Copying},
    {"refcount", CollectorKind::RefCount},
    {"concurrent", CollectorKind::Concurrent},
}};

inline constexpr std::array<Choice<Technique>, 4> techniqueNames{{{"copying", Technique::Copying},
                                                                  {"mark-sweep", Technique::MarkSweep},
                                                                  {"mark-compact", Technique::MarkCompact},
                                                                  {"concurrent", Technique::Concurrent}}};

inline constexpr std::array<Choice<Counter>, counterCount> counterNames{{
    {"allocated", Counter::Allocated},
    {"searches", Counter::Searches},
    {"chunksSearched", Counter::ChunksSearched},
    {"longestSearch", Counter::LongestSearch},
    {"fragmentationFailures", Counter::FragmentationFailures},
    {"promotionFailures", Counter::PromotionFailures},
    {"preservedMarks", Counter::PreservedMarks},
    {"stackWords", Counter::StackWords},
    {"falseRoots", Counter::FalseRoots},
    {"clearedReferences", Counter::ClearedReferences},
    {"finalizable", Counter::Finalizable},
    {"unloadedClasses", Counter::UnloadedClasses},
    {"countUpdates", Counter::CountUpdates},
    {"contendedUpdates", Counter::ContendedUpdates},
    {"longestCascade", Counter::LongestCascade},
    {"leaked", Counter::Leaked},
}};

inline constexpr std::array<Choice<Operation>, 12> operationNames{{
    {"InitialMark", Operation::InitialMark},
    {"Remark", Operation::Remark},
    {"YoungCollection", Operation::YoungCollection},
    {"FullCollection", Operation::FullCollection},
    {"ThreadDump", Operation::ThreadDump},
    {"Deoptimize", Operation::Deoptimize},
    {"RevokeBias", Operation::RevokeBias},
    {"BulkRebias", Operation::BulkRebias},
    {"BulkRevoke", Operation::BulkRevoke},
    {"Cleanup", Operation::Cleanup},
    {"ProfileSample", Operation::ProfileSample},
    {"Exit", Operation::Exit},
}};

/// Why a thread took as long as it did to become safe.
enum class Delay : std::uint8_t {
    Unknown, ///< live, it was over before anyone looked
    NextPoll,
    CountedLoop,
    ExceptionLoop,
    RemovedPoll,
    Misses,
    ArrayCopy,
    Zeroing,
    PageFault,
    Descheduled,
    VmCode,
    NoYield,
};

inline constexpr std::array<Choice<Delay>, 12> delayNames{{
    {"unknown", Delay::Unknown},
    {"next-poll", Delay::NextPoll},
    {"counted-loop", Delay::CountedLoop},
    {"exception-loop", Delay::ExceptionLoop},
    {"removed-poll", Delay::RemovedPoll},
    {"misses", Delay::Misses},
    {"array-copy", Delay::ArrayCopy},
    {"zeroing", Delay::Zeroing},
    {"page-fault", Delay::PageFault},
    {"descheduled", Delay::Descheduled},
    {"vm-code", Delay::VmCode},
    {"no-yield", Delay::NoYield},
}};

inline constexpr std::array<Choice<Phase>, 10> phaseNames{{
    {"roots", Phase::Roots},
    {"cards", Phase::Cards},
    {"copy", Phase::Copy},
    {"mark", Phase::Mark},
    {"remark", Phase::Remark},
    {"references", Phase::References},
    {"sweep", Phase::Sweep},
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
