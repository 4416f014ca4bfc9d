#pragma once

#include "core/event/event.hpp"
#include "sim/scenario/names.hpp"

#include <map>
#include <optional>
#include <vector>

namespace stillpoint {

/// How one thread came to be safe.
struct Arrival {
    ThreadId thread = 0;
    Time after = 0;
    Time held = 0;                        ///< how long the pause kept it from running
    ThreadState state = ThreadState::New; ///< in which the VM thread found it safe
    Reason how = Reason::None;
    Site stoppedAt;
    Site during; ///< where it spent most of the wait
    Delay delay = Delay::Unknown;

    [[nodiscard]] bool wasAlreadySafe() const { return after == 0 && state != ThreadState::Stopped; }
};

/// A line of a method, whichever tier it runs in.
using Line = std::pair<MethodId, std::uint32_t>;

/// One safepoint or handshake, from the request to the release. What has not happened yet happens `never`.
struct Pause {
    std::int64_t number = 0; ///< from 1
    event::SafepointRequested request{};
    Time requestedAt = 0;
    Time reachedAt = never;
    Time releasedAt = never;
    std::int64_t signals = 0;
    std::int64_t misses = 0;
    std::map<Line, std::int64_t> missesOn;
    Time trapsPlantedAt = never;
    std::vector<Arrival> arrivals;           ///< in the order in which the VM thread saw them
    std::optional<CollectionKind> collected; ///< the greatest that began in it
    bool deferred = false;                   ///< a critical region put its collection off
    std::uint32_t monitorsDeflated = 0;
    std::uint32_t framesInvalidated = 0;
    std::vector<event::FrameDumped> dump;

    [[nodiscard]] bool isHandshake() const { return request.target != everyThread; }
    [[nodiscard]] bool targets(ThreadId thread) const { return !isHandshake() || request.target == thread; }
    [[nodiscard]] bool isForCollector() const { return request.operation <= Operation::Remark; }
    [[nodiscard]] bool trapsPlanted() const { return trapsPlantedAt != never; }
    /// The time for which it kept threads from running, summed over them.
    [[nodiscard]] Time held() const;

    [[nodiscard]] bool reached() const { return reachedAt != never; }
    [[nodiscard]] bool released() const { return releasedAt != never; }
    /// The time to safepoint, or as much of it as has passed.
    [[nodiscard]] Time reaching(Time now = never) const {
        return std::min({reachedAt, releasedAt, now}) - requestedAt;
    }
    [[nodiscard]] Time total() const { return releasedAt - requestedAt; }
    /// What was done, which can be more than what was asked for.
    [[nodiscard]] Operation operation() const {
        const bool full = collected == CollectionKind::Full && isCollection(request.operation);
        return full ? Operation::FullCollection : request.operation;
    }

    [[nodiscard]] const Arrival* arrivalOf(ThreadId thread) const;
    /// The last thread to arrive, unless all were safe already.
    [[nodiscard]] const Arrival* straggler() const;
};

/// Of values in ascending order, of which there is at least one.
[[nodiscard]] inline Time percentile(const std::vector<Time>& sorted, std::size_t percent) {
    return sorted[std::max<std::size_t>(((sorted.size() * percent) + 99) / 100, 1) - 1];
}

} // namespace stillpoint
