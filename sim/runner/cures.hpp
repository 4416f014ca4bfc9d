#pragma once

#include "core/vm/run_tables.hpp"
#include "sim/scenario/settings.hpp"
#include "sim/trace/pause.hpp"

namespace stillpoint {

/// Settings under which a late thread would be less late.
struct Cure {
    enum class Kind : std::uint8_t {
        StripMine,
        ShortenStrips,
        AddPoll,
        PollExceptionEdges,
        PollOften,
        StopInterpreterAnywhere,
        PreemptAnywhere,
        PlantTraps,
        PollInstead,
        InPieces,
        LockMemory,
        OwnCore,
    };

    Kind kind = Kind::AddPoll;
    Assignments assignments;
};

/// Whether a wait is long enough to be worth explaining.
[[nodiscard]] bool isLong(const Arrival& arrival, ClockKind clock);

/// Those that fit the reason for which the thread was late. Some reasons have none.
[[nodiscard]] std::vector<Cure> curesFor(const Arrival& arrival, const RunTables& tables,
                                         const Settings& settings);

/// What gives a line a poll, or takes its polls away.
[[nodiscard]] Assignments withPoll(const LineName& line, bool wanted, CompileOptions options);

} // namespace stillpoint
