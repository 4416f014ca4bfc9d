#include "sim/exchange/log/hotspot_names.hpp"

#include "sim/scenario/names.hpp"

namespace stillpoint::hotspot {

std::string_view causeOf(const event::SafepointRequested& request) {
    switch (request.cause) {
    case Cause::AllocationFailure: return "Allocation Failure";
    case Cause::GcLocker: return "GCLocker Initiated GC";
    case Cause::User: return "Diagnostic Command";
    default: break;
    }
    // Only HotSpot's own tests can ask it for a young collection.
    return request.operation == Operation::YoungCollection ? "WhiteBox Initiated Young GC" : "System.gc()";
}

std::string_view operationOf(const event::SafepointRequested& request) {
    switch (request.operation) {
    case Operation::YoungCollection:
    case Operation::FullCollection:
        return request.cause == Cause::AllocationFailure ? "GenCollectForAllocation" : "GenCollectFull";
    case Operation::InitialMark: return "CMS_Initial_Mark";
    case Operation::Remark: return "CMS_Final_Remark";
    case Operation::BulkRebias:
    case Operation::BulkRevoke: return "BulkRevokeBias";
    case Operation::ProfileSample: return "GetAllStackTraces";
    default: return nameOf(operationNames, request.operation);
    }
}

std::string_view phaseOf(Phase phase) {
    switch (phase) {
    case Phase::Roots: return "Phase 1: Mark live objects";
    case Phase::Forward: return "Phase 2: Compute new object addresses";
    case Phase::Adjust: return "Phase 3: Adjust pointers";
    case Phase::Compact: return "Phase 4: Move objects";
    default: return {};
    }
}

} // namespace stillpoint::hotspot
