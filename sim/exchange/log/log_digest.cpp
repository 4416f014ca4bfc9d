#include "sim/exchange/log/log_digest.hpp"

#include <algorithm>
#include <ranges>

namespace stillpoint {

void PauseGroup::add(const PauseLog& log, std::size_t pause) {
    const auto took = static_cast<double>(log.pause(pause).total);
    name = log.pause(pause).name;
    ++count;
    total += took;
    worst = count == 1 || took > longest ? pause : worst;
    longest = std::max(longest, took);
    reaching += static_cast<double>(log.reachingOf(pause));
    split = split && log.reachingOf(pause) != PauseLog::unknown;
}

LogDigest::LogDigest(const PauseLog& log)
    : byOperation(log.names.size()), worst(std::min<std::size_t>(log.pauses(), 100)),
      findings{findingsIn(log)} {
    const auto pauses = std::views::iota(std::size_t{0}, log.pauses());
    for (const std::size_t pause : pauses) {
        all.add(log, pause);
        byOperation[log.pause(pause).name].add(log, pause);
    }
    std::erase_if(byOperation, [](const PauseGroup& group) { return group.count == 0; });
    std::ranges::stable_sort(byOperation, std::greater{}, &PauseGroup::total);
    const auto rank = [&](std::size_t pause) { return std::pair{-log.pause(pause).total, pause}; };
    std::ranges::partial_sort_copy(pauses, worst, {}, rank, rank);
}

} // namespace stillpoint
