#pragma once

#include "core/gc/collector_options.hpp"
#include "sim/scenario/symbols.hpp"

namespace stillpoint {

/// Adds the finalizer thread if a class has a finalizer, and the marker's if the collector has one.
void addBuiltInThreads(const CollectorTraits& collector, Symbols& symbols);
void addMarkerThread(const CollectorTraits& collector, Program& program);

} // namespace stillpoint
