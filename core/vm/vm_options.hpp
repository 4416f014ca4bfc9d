#pragma once

#include "core/exec/stepped_machine.hpp"
#include "core/gc/collector.hpp"
#include "core/safepoint/suspension.hpp"

namespace stillpoint {

struct VmOptions {
    CompileOptions compile;
    SuspensionOptions suspension;
    HeapOptions heap;
    CollectorOptions collector;
    TickCosts costs;
    EventDetail detail;
    bool verify = false;
    /// A `gc` statement waits until this time before it asks. Compare uses it to move the request.
    Time requestsNotBefore = 0;
};

} // namespace stillpoint
