// A run's events as the lines that HotSpot would log.
//
// 1. Give it every event, in order. A line goes to the sink during the event that completes it, so the
//    program's own output falls between the lines where it belongs.
// 2. It works out what happened (log_format.hpp), and each format words that.
//
// Under the stepped clock, a tick counts as the `tick` setting. What we do not measure, such as
// processor time and metaspace, is left out of the lines.
#pragma once

#include "sim/exchange/log/jdk8_log.hpp"
#include "sim/exchange/log/unified_log.hpp"
#include "sim/scenario/settings.hpp"
#include "sim/trace/collections_state.hpp"

namespace stillpoint {

class JvmLog : Pinned {
public:
    /// `tables` must outlive it. The sink may get a first line at once.
    JvmLog(const RunTables& tables, const Settings& settings, const LoggedProcess& process,
           const LogSink& sink);

    /// It costs nothing if the settings ask for no log.
    void add(const Event& event);

private:
    template <class... Facts>
    void tell(void (LogFormat::*what)(Facts...), const std::type_identity_t<Facts>&... facts) {
        (unified_.*what)(facts...);
        (jdk8_.*what)(facts...);
    }

    void watchForTimeout(Time now);
    void followSafepoint(const Event& event, const Pause& pause);
    void followCollection(const Event& event);
    void beginCollection(const event::CollectionBegan& began, Time now);
    void begin(std::optional<LoggedCollection>& slot, LoggedCollection::Kind kind, Time now);
    void end(std::optional<LoggedCollection>& slot, Time now);
    void enterPhase(std::string_view name, Time now);
    [[nodiscard]] Tenuring tenuring() const;
    [[nodiscard]] Time nanoseconds(Time time) const { return nanosecondsOf(time, unit_); }

    bool wanted_;
    Time unit_; ///< of the events' times, in nanoseconds
    Time timeout_;
    UnifiedLog unified_;
    Jdk8Log jdk8_;

    ThreadsState threads_;
    CollectionsState collections_;
    HeapUsage heap_;
    std::int64_t begun_ = 0;
    std::optional<LoggedCollection> cycle_;
    std::optional<LoggedCollection> collection_; ///< or a pause of the cycle
    bool compacting_ = false;
    std::optional<LoggedPhase> phase_;
    Time lastSafepointEnded_ = 0;
    std::int64_t lastTimedOut_ = 0; ///< the pause's number
};

} // namespace stillpoint
