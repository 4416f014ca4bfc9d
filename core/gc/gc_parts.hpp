#pragma once

#include "core/gc/barriers.hpp"
#include "core/gc/observer.hpp"
#include "core/gc/references.hpp"

namespace stillpoint {

/// What every collector is assembled from.
struct GcParts {
    const CollectorOptions& options;
    Heap& heap;
    Roots& roots;
    References& references;
    Barriers& barriers;
    GcObserver& observer;
    Counters& counters; ///< of whichever thread is collecting
};

} // namespace stillpoint
