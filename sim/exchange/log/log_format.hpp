// What there is to log, whatever the format. All times are in nanoseconds.
#pragma once

#include "core/gc/age_table.hpp"
#include "core/platform/clock.hpp"
#include "sim/exchange/log/heap_usage.hpp"
#include "sim/scenario/log_options.hpp"

#include <functional>

namespace stillpoint {

/// Takes a line, without its newline.
using LogSink = std::function<void(const LogTarget&, std::string_view)>;

/// What a young collection left in the survivor space, and what it concluded.
struct Tenuring {
    /// "Desired survivor size ...", up to the maximum, which JDK 8 and its successors word differently.
    [[nodiscard]] std::string conclusion() const;
    [[nodiscard]] std::vector<std::string> rows() const;

    AgeTable ages;
    Address desiredBytes = 0;
    std::uint32_t threshold = 0;
    std::uint32_t maxThreshold = 0;
};

/// A collection, a concurrent cycle, or one of a cycle's pauses.
struct LoggedCollection {
    enum class Kind : std::uint8_t { Young, Full, Cycle, InitialMark, Remark };

    std::int64_t number = 0; ///< from 0; a cycle's pauses have the cycle's
    Kind kind = Kind::Young;
    std::string_view cause;
    Time began = 0;
    HeapUsage before;
    // Once it has ended:
    Time ended = 0;
    HeapUsage after;
    bool promotionFailed = false;
    std::optional<Tenuring> tenuring;
};

/// One of a compaction's four.
struct LoggedPhase {
    std::int64_t collection = 0;
    std::string_view name;
    Time began = 0;
};

struct LoggedSafepoint {
    std::string_view operation;
    Time previousEnded = 0;
    Time requested = 0;
    Time reached = 0;
    Time released = 0;
};

class LogFormat : Pinned {
public:
    virtual ~LogFormat() = default;

    virtual void collectionBegan(const LoggedCollection& /*collection*/) {}
    virtual void phaseBegan(const LoggedPhase& /*phase*/) {}
    virtual void phaseEnded(const LoggedPhase& /*phase*/, Time /*now*/) {}
    virtual void collectionEnded(const LoggedCollection& collection) = 0;
    /// Only the times up to `requested` are known.
    virtual void safepointRequested(const LoggedSafepoint& /*safepoint*/) {}
    virtual void safepointEnded(const LoggedSafepoint& safepoint) = 0;
    virtual void runEnded(const HeapUsage& heap, Time now) = 0;
};

} // namespace stillpoint
