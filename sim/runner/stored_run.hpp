// The events of a run that is over: a recording's, or those made from a JVM's log.
#pragma once

#include "sim/runner/run.hpp"

#include <span>

namespace stillpoint {

class StoredRun {
public:
    explicit StoredRun(std::shared_ptr<const RunTables> tables) : tables_{std::move(tables)} {}

    /// Hands its events out again, as fast as they are asked for.
    static std::unique_ptr<Run> replay(std::shared_ptr<const StoredRun> stored);

    /// At least one event, and the same as `pack` has them.
    void add(std::span<const Event> events, std::string packed);
    /// Unless the run's own end is there, it is stopped at that time, or at its last event.
    void close(Time at = 0);

    [[nodiscard]] const std::shared_ptr<const RunTables>& tables() const { return tables_; }
    [[nodiscard]] const std::vector<std::string>& batches() const { return batches_; }
    [[nodiscard]] Time duration() const { return last_.time; }

private:
    std::shared_ptr<const RunTables> tables_;
    std::vector<std::string> batches_;
    Event last_;
};

} // namespace stillpoint
