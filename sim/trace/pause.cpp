#include "sim/trace/pause.hpp"

#include <algorithm>
#include <numeric>

namespace stillpoint {

const Arrival* Pause::arrivalOf(ThreadId thread) const {
    const auto found = std::ranges::find(arrivals, thread, &Arrival::thread);
    return found != arrivals.end() ? &*found : nullptr;
}

Time Pause::held() const {
    return std::accumulate(arrivals.begin(), arrivals.end(), Time{0},
                           [](Time sum, const Arrival& arrival) { return sum + arrival.held; });
}

const Arrival* Pause::straggler() const {
    const Arrival* last = nullptr;
    for (const Arrival& arrival : arrivals) {
        if (!arrival.wasAlreadySafe() && (last == nullptr || arrival.after >= last->after)) {
            last = &arrival;
        }
    }
    return last;
}

} // namespace stillpoint
