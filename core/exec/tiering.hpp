// Moving between tiers.
//
// 1. A tiered method starts in the interpreter, which counts its calls and back edges. So does C1.
// 2. When the count passes a threshold, the next tier's code is installed, and new calls enter that.
// 3. A frame that is already in a loop would never see it. So at a back edge its variables move to
//    where the new code keeps them, and it goes on there: on-stack replacement.
// 4. Deoptimization is the way back. At a safepoint the VM thread only marks the frames. Each is
//    rebuilt, from its debug information, when its thread comes back to it.
//
// When the user moves a poll in the middle of a stepped run, each frame goes over to the revised code as in 3.
//
// HotSpot compiles on other threads while the method runs on. We compile every tier before the run.
#pragma once

#include "core/code/code_cache.hpp"
#include "core/thread/mutator.hpp"

namespace stillpoint {

class Tiering : Pinned {
public:
    explicit Tiering(const CodeCache& code);

    /// What a call enters. Generated code reads this, and the counters, directly.
    [[nodiscard]] std::atomic<CodeId>& installed(FamilyId family) { return installed_[family]; }
    [[nodiscard]] std::atomic<std::uint32_t>& counter(CodeId code) { return counters_[code]; }

    [[nodiscard]] const CompiledMethod& entryOf(FamilyId family) const { return current(installed_[family]); }

    /// Stepped. From now on, code is that of the cache's next revision.
    void revise() { ++revision_; }
    /// Between two instructions of Java code.
    void keepUp(Mutator& mutator) const {
        if (revision_ > 0) [[unlikely]] {
            goOverToRevision(mutator);
        }
    }

    /// Counts a call or a back edge, unless that would make the method hot. Returns whether it has.
    bool countWhileCold(CodeId code, std::int64_t threshold) {
        // As in HotSpot, threads race on the counter: a lost count does no harm.
        const std::uint32_t count = counters_[code].load(std::memory_order_relaxed) + 1;
        const bool cold = std::cmp_less(count, threshold);
        if (cold) {
            counters_[code].store(count, std::memory_order_relaxed);
        }
        return cold;
    }
    /// Performs the Count that the innermost frame is at, which may leave that frame in other code.
    void count(Mutator& mutator);

    /// At a global safepoint: marks the compiled frames of a method, or of `everySubject`, and sends
    /// it back to the interpreter if it is tiered. Returns how many frames there were.
    std::uint32_t invalidate(MethodId method, const Mutators& mutators);
    /// If the innermost frame, which is invalid, has debug information where it is.
    void deoptimize(Mutator& mutator) const;

private:
    [[nodiscard]] const CompiledMethod& current(CodeId code) const {
        return revision_ == 0 ? code_[code] : code_.revised(code_[code], revision_);
    }
    void goOverToRevision(Mutator& mutator) const;

    const CodeCache& code_;
    std::size_t revision_ = 0;
    std::vector<std::atomic<CodeId>> installed_;
    std::vector<std::atomic<std::uint32_t>> counters_;
};

} // namespace stillpoint
