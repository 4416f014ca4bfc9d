#pragma once

#include "sim/trace/threads_state.hpp"

namespace stillpoint {

/// Where the profiler says that the time went, and where it did, as a fold over events.
struct ProfileState {
    struct Share {
        std::int64_t samples = 0; ///< taken at safepoints
        std::int64_t truth = 0;   ///< stepped, in ticks; live, in samples that stopped nobody
    };

    /// `threads` has not yet seen the event.
    void apply(const Event& event, const ThreadsState& threads);

    /// The line with the most of one or the other.
    [[nodiscard]] std::optional<Line> top(std::int64_t Share::* figure) const;

    [[nodiscard]] double fraction(const Line& line, std::int64_t Share::* figure) const;
    /// Those with the largest share of either, in the program's order.
    [[nodiscard]] std::vector<Line> busiest(std::size_t most) const;

    std::map<Line, Share> lines;
    Share total;

private:
    void add(Site site, std::int64_t Share::* figure, std::int64_t amount, const RunTables& tables);

    std::vector<Time> accountedUntil_;
};

} // namespace stillpoint
