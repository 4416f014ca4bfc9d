#include "sim/runner/heap_figures.hpp"

#include <algorithm>

namespace stillpoint {

HeapFigures::HeapFigures(const Tally& tally)
    : pauses{tally.collectorPauses}, paused{std::ranges::fold_left(pauses, Time{0}, std::plus{})},
      peak{tally.heap.peak}, kept{tally.heap.kept}, reserve{tally.tables->layout.reserve()},
      fragmentation{tally.heap.fragmentation} {
    std::ranges::sort(pauses);
    const Counters& totals = tally.heap.totals;
    const double unit = tally.tables->clock == ClockKind::Live ? static_cast<double>(second) : 1000;
    throughput = static_cast<double>(totals[Counter::Allocated]) * unit /
                 static_cast<double>(std::max<Time>(tally.duration, 1));
    if (totals[Counter::Searches] > 0) {
        searchLength = static_cast<double>(totals[Counter::ChunksSearched]) /
                       static_cast<double>(totals[Counter::Searches]);
    }
}

} // namespace stillpoint
