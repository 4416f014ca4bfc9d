// Reference counting. There is no collection, and nobody is ever stopped.
//
// 1. Each object has a count of the references to it: from fields, statics, handles and locals.
// 2. Making a reference raises the count, and dropping one lowers it. Threads may do so at once, so
//    each is an atomic instruction, and slow if another core had the count last.
// 3. At zero the object is freed, which drops its own references in turn: a cascade. The thread that
//    began it is paused for all of it.
//
// The objects of a cycle keep one another's counts above zero, and so are never freed: they leak.
//
// Reading a shared slot and raising the count must be one step, or another thread could free the object
// in between. A lock does that. Real systems keep the count in the header; ours is beside the heap.

#pragma once

#include "core/gc/collector.hpp"

#include <unordered_map>

namespace stillpoint {

class ReferenceCounting final : public Collector {
public:
    explicit ReferenceCounting(const GcParts& gc);

    /// Its count is 0, until the caller retains it.
    Ref allocate(Mutator& mutator, const NewObject& wanted) override {
        const std::scoped_lock lock{gc().heap.allocationLock()};
        return allocateOld(mutator, wanted);
    }
    Effort collect(Effort /*wanted*/) override { return Effort::ClearingSoft; }

    // On a mutator. Any reference may be null.
    void retain(Mutator& mutator, Ref object);
    /// It takes effect at `settle`.
    void drop(const Mutator& mutator, Ref object);
    /// After each instruction: lowers the counts of what it dropped, and frees.
    void settle(Mutator& mutator, Clock& clock);
    /// To be held while reading or writing that slot.
    [[nodiscard]] std::mutex& lockFor(const Ref& slot) {
        return locks_[reinterpret_cast<std::uintptr_t>(&slot) / sizeof(Ref) % locks_.size()].mutex;
    }

    /// Between two ticks: the user has put the one reference in the other's place. Any cascade takes no time.
    void replace(Ref was, Ref now);
    /// Before any thread starts: counts the declared objects' references, and frees those that have none.
    void countInitialHeap();
    /// Once they have all ended: how many objects are kept only by cycles. It spoils the counts.
    [[nodiscard]] std::int64_t countLeaked();

private:
    struct alignas(64) Lock {
        std::mutex mutex;
    };
    struct alignas(64) Dropped {
        std::vector<Ref> objects;
    };

    [[nodiscard]] std::atomic_ref<std::uint32_t> countOf(Ref object) const {
        return std::atomic_ref{counts_.as<std::uint32_t>()[addressOf(object) / smallestObject]};
    }
    void account(Mutator& mutator, Ref object, std::int32_t by);
    // While no mutator is at work.
    [[nodiscard]] std::uint32_t change(Ref object, std::int32_t by) const;
    void dropAll(std::vector<Ref> dropped) const;
    void reclaim(Ref object, std::vector<Ref>& dropped, EventWriter* log) const;

    Pages counts_;
    std::array<Lock, 64> locks_;
    std::vector<Dropped> dropped_;               ///< by thread
    std::unordered_map<Ref, ThreadId> lastUser_; ///< stepped: whose core has the count
};

} // namespace stillpoint
