#include "sim/trace/pause.hpp"

#include <algorithm>

namespace stillpoint {

const Arrival* Pause::arrivalOf(ThreadId thread) const {
    const auto found = std::ranges::find(arrivals, thread, &Arrival::thread);
    return found != arrivals.end() ? &*found : nullptr;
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
