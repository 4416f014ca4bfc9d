// Concurrent mark-sweep. A thread of the VM's own does most of the work while the mutators run.
//
// 1. Initial mark, a short pause: shade the roots grey, and switch the barrier on.
// 2. Mark. An object would now be lost if a mutator stored it in a black object and cut every path to
//    it from a grey one. The barrier (barriers.hpp) tells us of the one or of the other.
// 3. Remark, a pause: finish marking with what the barrier noted, and settle the reference objects.
// 4. Sweep.
//
// New objects are born black. So those, and whatever dies after it has been marked, outlive the cycle:
// floating garbage. A mutator that finds no room waits for the cycle. If there is none to wait for, it
// stops the world for an ordinary mark-sweep. CMS would abandon the cycle and do that at once.

#pragma once

#include "core/gc/collectors/mark_sweep.hpp"
#include "core/gc/marker.hpp"
#include "core/gc/sweeper.hpp"

namespace stillpoint {

class ConcurrentMarkSweep final : public MarkSweep {
public:
    explicit ConcurrentMarkSweep(const GcParts& gc) : MarkSweep{gc} {}

    Ref allocate(Mutator& mutator, const NewObject& wanted) override;
    [[nodiscard]] bool wantsCycle() const;

    // At a safepoint.
    void initialMark();
    void remark();

    // On the marker's thread. It calls `yield` often, and gives up if that returns false.
    void mark(const std::function<bool()>& yield);
    void sweep(const std::function<bool()>& yield);

private:
    void traceLogged();
    void rescanDirtyCards();
    /// With the allocation lock held, or at a safepoint.
    void markNewborn();

    std::unique_ptr<Marker> marker_;
    std::unique_ptr<Sweeper> sweeper_;
    // Under the allocation lock. Only the collector writes the mark bits, so mutators leave their objects here.
    bool inCycle_ = false;
    std::vector<Ref> newborn_;
};

} // namespace stillpoint
