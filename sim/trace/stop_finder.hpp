#pragma once

#include "sim/scenario/lesson.hpp"
#include "sim/trace/history.hpp"
#include "sim/trace/world_state.hpp"

namespace stillpoint {

/// For every anchor but Start, Waiting and End, which take more than an event to tell.
[[nodiscard]] bool isOfKind(const Event& event, Anchor kind);

/// Finds the events at which a lesson stops. A stop whose event never comes, such as a miss under
/// a polling mode, is simply not found.
class StopFinder {
public:
    struct Found {
        EventIndex position = 0; ///< the number of events up to and including the stop's
        std::size_t stop = 0;
    };

    /// `tick` is a tick's length in the clock's unit.
    StopFinder(std::vector<Stop> stops, Time tick);

    /// `world` has already seen the event.
    void examine(const Event& event, EventIndex index, const WorldState& world);
    [[nodiscard]] const std::vector<Found>& found() const { return found_; }

private:
    [[nodiscard]] bool matches(const Stop& stop, const Event& event, const WorldState& world) const;

    [[nodiscard]] bool matchesInPause(const Stop& stop, const Event& event, const WorldState& world) const;

    std::vector<Stop> stops_; ///< each counts its `nth` down
    Time tick_;
    std::int64_t ownPauses_ = 0; ///< those that the user did not ask for
    std::vector<std::size_t> pending_;
    std::vector<Found> found_;
};

} // namespace stillpoint
