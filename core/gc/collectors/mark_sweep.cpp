#include "core/gc/collectors/mark_sweep.hpp"

#include "core/gc/marker.hpp"
#include "core/gc/sweeper.hpp"

namespace stillpoint {

Ref MarkSweep::allocate(Mutator& mutator, const NewObject& wanted) {
    const std::scoped_lock lock{gc().heap.allocationLock()};
    return allocateOld(mutator, wanted);
}

Effort MarkSweep::collect(Effort wanted) {
    const bool mayCompact = gc().options.fallsBackToCompaction;
    if (wanted >= Effort::Compacting && mayCompact) {
        compactor_.collect({SpaceId::Old}, wanted == Effort::ClearingSoft);
    } else {
        markAndSweep(wanted == Effort::ClearingSoft);
    }
    endCollection();
    return std::max(wanted, mayCompact ? Effort::Full : Effort::Compacting);
}

void MarkSweep::markAndSweep(bool clearsSoft) {
    gc().observer.began({CollectionKind::Full, Technique::MarkSweep, clearsSoft ? 1U : 0U});
    Marker{gc(), marks_, {.clearsSoft = clearsSoft}}.markReachableObjects();
    Sweeper{gc(), marks_}.sweep();
    marks_.clear(gc().heap.layout().young());
}

} // namespace stillpoint
